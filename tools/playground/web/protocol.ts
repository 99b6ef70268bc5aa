// What the script and src/lib.rs say to each other.

/** Keys and list indices, from the top of the spec down to one value. */
export type Path = (string | number)[];

export interface Recipe {
  title: string;
  problem: string;
  kind: string;
  spec: string;
}

export interface Catalog {
  recipes: Recipe[];
  kinds: { name: string; help: string }[];
  languages: { id: string; label: string }[];
  seed: number;
  draws: number;
  most_bytes: number;
}

export type Control =
  | { type: "number"; min: number; max: number; whole: boolean }
  | { type: "flag" }
  | { type: "choice"; options: string[] }
  | { type: "text"; quoted: boolean };

export interface Field {
  label: string;
  help: string;
  path: Path;
  /** As the control shows it: TOML, but a string has no quotes. Null if the spec leaves it out. */
  value: string | null;
  /** A value in TOML, for when someone adds the key. For a flag it is not the default. */
  example: string;
  /** Whether it is folded away until asked for. */
  extra: boolean;
  control: Control;
}

export interface Form {
  selectors: { name: string; kind: string; help: string; fields: Field[] }[];
  settings: Field[];
}

export type Edit =
  | { action: "set"; path: Path; value: string | null }
  | { action: "add"; kind: string }
  | { action: "change"; name: string; kind: string };

export interface Job {
  spec: string;
  seed: number;
  draws: number;
}

export interface Code {
  language: string;
  calls: string;
  files: { name: string; text: string }[];
  /** Why there are no files in this language. */
  refusal: string | null;
}

export interface Feel {
  selectors: string[];
  notices: string[];
  html: string;
}

export interface Findings extends Feel {
  code: Code[];
}

export interface Deal {
  count: number;
  html: string;
  last: string;
}

export interface Mistake {
  line: number | null;
  message: string;
}

export type Answer<T> = { Ok: T } | { Err: Mistake };

/** Each request's arguments and result. */
export interface Requests {
  catalog: [Record<string, never>, Catalog];
  form: [{ spec: string }, Form];
  edit: [{ spec: string; edit: Edit }, string];
  deal: [Job & { selector: string; count: number | null }, Deal];
  preview: [Job, Feel | null];
  run: [Job, Findings];
}

export type ToWorker = { module: WebAssembly.Module } | { job: Job };
export type FromWorker =
  { done: number; total: number } | { preview: Feel } | { answer: Answer<Findings> };
