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

export type Reading = "name" | "one" | "one-or-list" | "list" | "items" | "toml";

export interface Row {
  name: string;
  amount: string;
  value: string;
}

export type Control =
  | { type: "box"; text: string; reading: Reading; example: string; stops: number[] | null }
  | { type: "flag"; on: boolean }
  | { type: "choice"; options: [label: string, toml: string][]; chosen: string }
  | { type: "rows"; rows: Row[]; of_items: boolean; values: Path | null; stops: number[][] }
  | { type: "button"; edit: Edit };

export interface Field {
  label: string;
  help: string;
  path: Path;
  extra: boolean;
  control: Control;
}

export interface Selector {
  name: string;
  kind: string;
  fields: Field[];
}

export interface Form {
  selectors: Selector[];
  settings: Field[];
}

export type Edit =
  | { action: "set"; path: Path; text: string; reading: Reading }
  | { action: "rows"; path: Path; rows: Row[]; values: Path | null }
  | { action: "add"; kind: string }
  | { action: "change"; name: string; kind: string }
  | { action: "rename"; name: string; to: string }
  | { action: "remove" | "add-table"; name: string }
  | { action: "remove-table"; name: string; index: number };

export interface Edited {
  spec: string;
  dropped: string[];
}

export interface Job {
  spec: string;
  /** Of its file. */
  name: string;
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
  form: [{ spec: string; shown: number[] }, Form];
  edit: [{ spec: string; edit: Edit }, Edited];
  deal: [Job & { selector: string; count: number | null }, Deal];
  preview: [Job, Feel | null];
  run: [Job, Findings];
}

export type ToWorker = { module: WebAssembly.Module } | { job: Job };
export type FromWorker =
  { done: number; total: number } | { preview: Feel } | { answer: Answer<Findings> };
