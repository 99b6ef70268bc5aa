// Joins the parts. The editor's text is the one copy of the spec, and all else follows from it.

import * as address from "./address";
import { Controls, type Owner } from "./controls";
import { byId, copy, download, notify, onClick, reason } from "./dom";
import { Editor } from "./editor";
import { compile, Engine } from "./engine";
import { watchFiles } from "./files";
import { Gallery } from "./gallery";
import type { Answer, Catalog, Edit, Edited, Form } from "./protocol";
import { Results } from "./results";
import { Runner } from "./runner";

const OPTIONS = ["seed", "draws"] as const;
const UNNAMED = "pick.toml";
const DAMAGED =
  "This link is damaged, perhaps cut short, so it was not opened. Ask for it again, or go on " +
  "from the spec below.";

class Playground implements Owner {
  private readonly editor = new Editor(byId("editor", HTMLElement), () => this.changed());
  private readonly controls: Controls;
  private readonly results: Results;
  private readonly runner: Runner;
  private readonly gallery: Gallery;
  private readonly example: string;
  private readonly options = { seed: 0, draws: 0 };
  /** The control that made the latest changes, and the text before the first of them. */
  private streak: { source: string; from: string } | undefined;

  /** `engine` is this thread's, and gets only quick requests. */
  constructor(
    module: WebAssembly.Module,
    private readonly engine: Engine,
    private readonly catalog: Catalog,
  ) {
    this.controls = new Controls(byId("controls", HTMLFieldSetElement), catalog.kinds, this);
    this.results = new Results(engine, catalog, this.editor, this.controls);
    this.runner = new Runner(module, this.results);
    this.example = catalog.recipes[0]?.spec ?? "";
    this.gallery = new Gallery(catalog.recipes, (spec) => this.replace(spec, UNNAMED));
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
    notify(link === "damaged" ? DAMAGED : null);
    if (typeof link === "object") this.editor.open(link.spec, link.name ?? UNNAMED);
    else this.editor.open(this.editor.text || this.example, this.editor.name || UNNAMED);
  }

  form(shown: number[]): Form | null {
    const form = this.engine.ask("form", { spec: this.editor.text, shown });
    return "Ok" in form ? form.Ok : null;
  }

  edit(edit: Edit, source: string): Answer<Edited> {
    const goesOn = this.streak?.source === source;
    const streak = (goesOn && this.streak) || { source, from: this.editor.text };
    // Arrows pass through other kinds, each of which would drop what it cannot take.
    const spec = edit.action === "change" ? streak.from : this.editor.text;
    const answer = this.engine.ask("edit", { spec, edit });
    const isTyping =
      goesOn && !("rows" in edit && !(document.activeElement instanceof HTMLInputElement));
    if ("Ok" in answer) this.editor.change(answer.Ok.spec, isTyping && edit.action !== "remove");
    this.results.take.withhold(
      "Err" in answer ? `Mend the controls: ${answer.Err.message}.` : null,
    );
    this.streak = streak;
    return answer;
  }

  private listen(): void {
    watchFiles(this.catalog.most_bytes, (text, name) => this.replace(text, name));
    onClick("save", () => download(this.editor.name, this.editor.text));
    onClick("share", (button) => void copy(address.current(), button));
    onClick("dismiss", () => {
      notify(null);
      byId("to-code", HTMLElement).focus();
    });
    onClick("revert", () => {
      const { lastGood } = this.results;
      this.replace(lastGood?.spec ?? this.example, lastGood?.name ?? UNNAMED);
      this.editor.focus();
    });
    for (const [button, place] of Object.entries({ "to-code": "take", "to-report": "see" })) {
      onClick(button, () => {
        byId(place, HTMLElement).scrollIntoView();
        byId(`${place}-title`, HTMLElement).focus();
      });
    }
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
    const { text, name } = this.editor;
    this.streak = undefined;
    byId("replaced", HTMLElement).hidden = true;
    address.writeSpec(text, name);
    this.results.take.withhold(null);
    this.run();
    this.controls.follow();
    this.gallery.mark(text);
  }

  private run(): void {
    const { text, name } = this.editor;
    this.results.begin();
    this.runner.run({ spec: text, name, ...this.options });
  }

  private replace(spec: string, name: string): void {
    notify(null);
    const isOther = spec !== this.editor.text;
    if (isOther) address.remember();
    this.editor.open(spec, name);
    byId("replaced", HTMLElement).hidden = !isOther;
  }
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
