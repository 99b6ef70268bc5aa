// Writes licences.txt, for all of other people's code that the site holds.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";

interface Crate {
  name: string;
  version: string;
  license: string;
  manifest_path: string;
  source: string | null;
}

function run(command: string): string {
  const [program = "", ...words] = command.split(" ");
  return execFileSync(program, words, { encoding: "utf8", maxBuffer: 1 << 26 }).trim();
}

/** Each text once, with those who use it. */
const users = new Map<string, string[]>();

function add(name: string, folder: string, declared?: string): void {
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|copyright)/i.test(file))
    .map((file) => join(folder, file))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, "utf8").trim());
  if (texts.length === 0 && !declared) throw new Error(`${name} has no licence`);
  for (const text of texts.length > 0 ? texts : [`Under ${declared}, as given above.`]) {
    users.set(text, [...(users.get(text) ?? []), name]);
  }
}

add("nespick", "../..");
for (const folder of run("npm ls --omit=dev --all --parseable --loglevel=warn")
  .split("\n")
  .slice(1)) {
  add(folder.replace(/.*node_modules./, ""), folder);
}
const tree = run(`cargo tree --locked -e normal,no-proc-macro --prefix none --target ${TARGET}`);
const crates: Crate[] = JSON.parse(
  run(`cargo metadata --locked --format-version 1 --filter-platform ${TARGET}`),
).packages;
for (const { name, version, license, manifest_path, source } of crates) {
  const isLinked = `\n${tree}`.includes(`\n${name} v${version}`);
  if (source && isLinked) add(name, dirname(manifest_path), license);
}
users.set("Under MIT OR Apache-2.0, as given above. Copyright The Rust Project Developers.", [
  "Rust's standard library",
]);

const parts = [...users].map(([text, names]) => `== ${names.join(", ")}\n\n${text}\n`);
writeFileSync("../../build/playground/licences.txt", parts.join("\n"));
