// Reading, copying and downloading the exported files.

import { strToU8, zipSync } from "fflate";
import { readOption, writeOption } from "./address";
import { byId, copy, download, keepingFocus, make, onClick } from "./dom";
import type { Catalog, Code } from "./protocol";

const CALLS = "How to call it";

export class Take {
  private code: Code[] = [];
  /** Why the spec has no code. */
  private mistake: string | null = null;
  /** Why the spec is not what a control shows. */
  private unsent: string | null = null;
  private isWorking = true;
  /** What was asked for before its code was ready. */
  private wish: (() => void) | undefined;
  private language = "";
  private file = CALLS;

  constructor(private readonly languages: Catalog["languages"]) {
    this.readAddress();
    this.offer("copy", (button) => void copy(this.text, button));
    this.offer("download", () => {
      if (this.file !== CALLS) download(this.file, this.text);
    });
    this.offer("download-all", () => {
      const files = this.chosen?.files.map(({ name, text }) => [name, strToU8(text)]) ?? [];
      download("nespick.zip", new Uint8Array(zipSync(Object.fromEntries(files))));
    });
  }

  readAddress(): void {
    const ids = this.languages.map(({ id }) => id);
    this.language = ids.find((id) => id === readOption("language")) ?? ids[0] ?? "";
    radios("languages", this.languages, this.language, (id) => {
      this.language = id;
      writeOption("language", id === ids[0] ? null : id);
      this.draw();
    });
    this.draw();
  }

  /** The code at hand is no longer that of the spec. */
  begin(): void {
    this.isWorking = true;
  }

  /** Takes the code of the spec that is shown, or why it has none. */
  finish(result: Code[] | string): void {
    this.isWorking = false;
    this.mistake = typeof result === "string" ? result : null;
    if (typeof result !== "string") this.code = result;
    this.draw();
    this.grant();
  }

  withhold(reason: string | null): void {
    if (reason === this.unsent) return;
    this.unsent = reason;
    this.draw();
  }

  private offer(id: string, action: (button: HTMLButtonElement) => void): void {
    onClick(id, (button) => {
      this.wish = (): void => action(button);
      if (!this.isWorking) this.grant();
    });
  }

  private grant(): void {
    if (this.refusal === null) this.wish?.();
    this.wish = undefined;
  }

  private draw(): void {
    const names = [CALLS, ...(this.chosen?.files.map(({ name }) => name) ?? [])];
    if (!names.includes(this.file)) this.file = CALLS;
    const tabs = names.map((name) => ({ id: name, label: name }));
    radios("files", tabs, this.file, (name) => {
      this.file = name;
      this.draw();
    });
    const isRefused = this.refusal !== null;
    byId("refusal", HTMLElement).textContent = isRefused ? `No code yet. ${this.refusal}` : "";
    byId("code", HTMLElement).textContent = isRefused ? "" : this.text;
    // Not `disabled`, which would drop the keyboard's place.
    for (const id of ["download-all", "copy", "download"]) {
      const isIdle = isRefused || (id === "download" && this.file === CALLS);
      byId(id, HTMLElement).ariaDisabled = String(isIdle);
    }
  }

  private get refusal(): string | null {
    return this.unsent ?? this.mistake ?? this.chosen?.refusal ?? null;
  }

  private get chosen(): Code | undefined {
    return this.code.find(({ language }) => language === this.language);
  }

  private get text(): string {
    const file = this.chosen?.files.find(({ name }) => name === this.file);
    return file?.text ?? this.chosen?.calls ?? "";
  }
}

function radios(
  name: string,
  options: { id: string; label: string }[],
  chosen: string,
  choose: (id: string) => void,
): void {
  const group = byId(name, HTMLElement);
  const labels = options.map(({ label }) => label);
  // A click that straddles a redraw would be lost.
  if (group.textContent !== labels.join("")) {
    const tabs = labels.map((label) =>
      make("label", {}, make("input", { type: "radio", name }), label),
    );
    keepingFocus(group, () => group.replaceChildren(...tabs));
  }
  for (const [index, radio] of group.querySelectorAll("input").entries()) {
    const id = options[index]?.id ?? "";
    radio.checked = id === chosen;
    radio.onchange = (): void => choose(id);
  }
}
