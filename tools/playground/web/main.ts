// Joins the parts. The editor's text is the one copy of the spec, and all else follows from it.

import * as address from "./address";
import { Controls } from "./controls";
import { byId, copy, download, notify, onClick } from "./dom";
import { Editor } from "./editor";
import { compile, Engine } from "./engine";
import { Gallery } from "./gallery";
import type { Catalog, Edit } from "./protocol";
import { Results } from "./results";
import { Runner } from "./runner";

const OPTIONS = ["seed", "draws"] as const;

class Playground {
  private readonly editor = new Editor(byId("editor", HTMLElement), () => this.changed());
  private readonly controls: Controls;
  private readonly results: Results;
  private readonly runner: Runner;
  private readonly gallery: Gallery;
  private readonly example: string;
  private readonly options = { seed: 0, draws: 0 };
  private fileName = "pick.toml";

  /** `engine` is this thread's, and gets only quick requests. */
  constructor(
    module: WebAssembly.Module,
    private readonly engine: Engine,
    private readonly catalog: Catalog,
  ) {
    const form = byId("controls", HTMLFieldSetElement);
    this.controls = new Controls(form, catalog.kinds, (edit) => this.edit(edit));
    this.results = new Results(engine, catalog, this.editor);
    this.runner = new Runner(module, this.results);
    this.example = catalog.recipes[0]?.spec ?? "";
    this.gallery = new Gallery(catalog.recipes, (spec) => this.replace(spec));
    this.listen();
  }

  followLink(): void {
    for (const name of OPTIONS) {
      const box = byId(name, HTMLInputElement);
      box.value = address.readOption(name) ?? "";
      if (!box.validity.valid) box.valueAsNumber = this.catalog[name];
      this.options[name] = box.valueAsNumber;
    }
    this.results.take.readAddress();
    const link = address.readLink();
    const spec = typeof link === "object" ? link.spec : (this.results.lastGood ?? this.example);
    notify(
      link === "damaged"
        ? "This link is damaged, perhaps cut short, so it was not opened. Ask for it again, " +
            "or go on from the spec below."
        : null,
    );
    if (spec === this.editor.text) this.changed();
    else this.editor.text = spec;
  }

  private listen(): void {
    const picker = byId("file", HTMLInputElement);
    picker.onchange = (): void => {
      void this.open(picker.files?.[0]);
      picker.value = "";
    };
    onClick("open", () => picker.click());
    onClick("save", () => download(this.fileName, this.editor.text));
    onClick("share", (button) => void copy(address.current(), button));
    onClick("dismiss", () => notify(null));
    onClick("revert", () => {
      this.replace(this.results.lastGood ?? this.example);
      this.editor.focus();
    });
    onClick("to-code", () => {
      byId("take", HTMLElement).scrollIntoView();
      byId("take-title", HTMLElement).focus();
    });
    for (const name of OPTIONS) {
      const box = byId(name, HTMLInputElement);
      box.oninput = (): void => {
        if (!box.validity.valid) return;
        const value = box.valueAsNumber;
        this.options[name] = value;
        address.writeOption(name, value === this.catalog[name] ? null : String(value));
        this.run();
      };
      box.onchange = (): void => void box.reportValidity();
    }
    address.watch(() => this.followLink());
  }

  private changed(): void {
    const spec = this.editor.text;
    address.writeSpec(spec);
    this.run();
    const form = this.engine.ask("form", { spec });
    this.controls.show("Ok" in form ? form.Ok : null);
    this.gallery.mark(spec);
  }

  private run(): void {
    this.results.begin();
    this.runner.run({ spec: this.editor.text, ...this.options });
  }

  private edit(edit: Edit): void {
    const answer = this.engine.ask("edit", { spec: this.editor.text, edit });
    notify("Err" in answer ? answer.Err.message : null);
    if ("Ok" in answer) this.editor.text = answer.Ok;
  }

  private replace(spec: string): void {
    notify(null);
    if (spec === this.editor.text) return;
    address.remember();
    this.editor.text = spec;
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      if (file.size > this.catalog.most_bytes) throw new Error("it is over 1 MiB, which is too big for a spec");
      // Unlike `file.text()`, this honours a byte-order mark.
      const reader = new FileReader();
      reader.readAsText(file);
      await new Promise((resolve) => reader.addEventListener("loadend", resolve));
      if (typeof reader.result !== "string") throw reader.error;
      if (reader.result.includes("\0")) throw new Error("it is not text, and a spec is a text file such as pick.toml");
      this.fileName = file.name;
      this.replace(reader.result);
    } catch (cause) {
      notify(`${file.name} was not opened: ${reason(cause)}. Your spec is as it was.`);
    }
  }
}

function reason(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

try {
  const module = await compile();
  const engine = new Engine(module);
  const catalog = engine.ask("catalog", {});
  if ("Err" in catalog) throw new Error(catalog.Err.message);
  new Playground(module, engine, catalog.Ok).followLink();
  for (const id of ["app", "actions"]) byId(id, HTMLElement).inert = false;
} catch (cause) {
  byId("status", HTMLElement).textContent = "";
  notify(`The playground could not start: ${reason(cause)}. Reload the page to try again.`);
}
