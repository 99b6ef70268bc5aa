// The page's address, which holds all that a reload or a link must keep.

const PREFIX = "#spec=";
/** It comes first, so that no link can be cut short and lose it unseen. */
const CHECK = "check";
/** Browsers refuse more than some ten changes of address a second. */
const INTERVAL_MS = 150;

export type Link = { spec: string; name: string | null } | "none" | "damaged";

let wanted: URL | undefined;
/** The name of the spec's file, which the history keeps and a link does not. */
let fileName: string | null = null;
let resting = false;

/** Links of earlier releases have no check. */
export function readLink(): Link {
  const check = readOption(CHECK);
  if (location.hash === "") {
    const query = location.href.match(/\?.*/)?.[0];
    return check !== null || (query && `?${CHECK}`.startsWith(query)) ? "damaged" : "none";
  }
  if (!location.hash.startsWith(PREFIX)) return "damaged";
  try {
    const spec = decodeURIComponent(location.hash.slice(PREFIX.length));
    return check === null || check === checkOf(spec) ? { spec, name: history.state } : "damaged";
  } catch {
    return "damaged";
  }
}

/** FNV-1a of the UTF-8 bytes, in eight hexadecimal digits. */
function checkOf(spec: string): string {
  const step = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193) >>> 0;
  return new TextEncoder().encode(spec).reduce(step, 0x811c9dc5).toString(16).padStart(8, "0");
}

export function readOption(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

export function writeSpec(spec: string, name: string): void {
  fileName = name;
  write((address) => {
    const options = [...address.searchParams].filter(([option]) => option !== CHECK);
    address.search = String(new URLSearchParams([[CHECK, checkOf(spec)], ...options]));
    // Chat programs take a closing bracket or quote for the end of a link.
    const escaped = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
    address.hash = PREFIX + encodeURIComponent(spec).replace(/[!'()*]/g, escaped);
  });
}

/** Options go in the query, so that all after `#spec=` is the spec. Null removes one. */
export function writeOption(name: string, value: string | null): void {
  write(({ searchParams }) =>
    value === null ? searchParams.delete(name) : searchParams.set(name, value),
  );
}

/** Lets the browser's Back button return to what is shown now. */
export function remember(): void {
  history.pushState(fileName, "", current());
}

export function current(): string {
  if (wanted) history.replaceState(fileName, "", wanted);
  wanted = undefined;
  return location.href;
}

export function watch(moved: () => void): void {
  addEventListener("beforeunload", () => void current());
  addEventListener("popstate", () => {
    wanted = undefined;
    moved();
  });
}

function write(change: (address: URL) => void): void {
  wanted ??= new URL(location.href);
  change(wanted);
  if (!resting) flush();
}

function flush(): void {
  resting = wanted !== undefined;
  if (resting) setTimeout(flush, INTERVAL_MS);
  current();
}
