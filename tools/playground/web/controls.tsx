// The form beside the spec. It knows no kind: the engine says which controls there are.

import { type ComponentChildren, type JSX, render } from "preact";
import { blame } from "./blame";
import { keepingFocus } from "./dom";
import { FieldRow, fieldId } from "./field";
import { type Hand, Labelled } from "./hand";
import type { Answer, Catalog, Edit, Edited, Field, Form, Mistake, Selector } from "./protocol";

/** More selectors than this start folded. */
const MOST_OPEN = 4;

export interface Owner {
  /** Null if the text is not TOML. */
  form(shown: number[]): Form | null;
  /** `source` is the control that asks. */
  edit(edit: Edit, source: string): Answer<Edited>;
}

export class Controls implements Hand {
  /** The name of the selector that was last changed. */
  touched: string | undefined;
  private form: Form = { selectors: [], settings: [] };
  private mistake: Mistake | null = null;
  private blamed: { id: string; message: string } | undefined;
  /** The control last used, what was typed in it, and what came of that. */
  private last: { id: string; draft: unknown; answer?: Answer<Edited> } | undefined;
  private readonly folds = new Map<string, boolean>();
  /** A control must not move in or out of its fold because of another's edit, or its own. */
  private readonly wasExtra = new Map<string, boolean>();
  private adding = "";

  constructor(
    private readonly parent: HTMLFieldSetElement,
    private readonly kinds: Catalog["kinds"],
    private readonly owner: Owner,
  ) {}

  /** Follows a change to the text. */
  follow(): void {
    const isOwnDoing = this.last !== undefined && this.last.answer === undefined;
    if (isOwnDoing) return;
    this.last = undefined;
    this.wasExtra.clear();
    this.refresh();
  }

  mark(mistake: Mistake | null): void {
    if (mistake === null && this.mistake === null) return;
    this.mistake = mistake;
    const index = blame(this.form, mistake, this.last?.id)?.index;
    if (index !== undefined) this.folds.set(`selector-${index}`, true);
    this.refresh();
  }

  draft<T>(id: string): T | undefined {
    return this.last?.id === id ? (this.last.draft as T) : undefined;
  }

  complaint(id: string): string | undefined {
    const answer = this.last?.id === id ? this.last.answer : undefined;
    if (answer && "Err" in answer) return answer.Err.message;
    return this.blamed?.id === id ? this.blamed.message : undefined;
  }

  send(id: string, edit: Edit, draft?: unknown): void {
    if (["change", "remove", "add-table", "remove-table"].includes(edit.action)) {
      this.wasExtra.clear();
    }
    if ("path" in edit && edit.path[0] === "selectors") this.touched = String(edit.path[1]);
    if ("name" in edit) this.touched = "to" in edit ? edit.to : edit.name;
    this.last = { id, draft };
    this.last.answer = this.owner.edit(edit, id);
    this.refresh();
  }

  private refresh(): void {
    const opened = [...this.folds.keys()].map((id) => Number(id.replace("selector-", "")));
    const form = this.owner.form([...Array(MOST_OPEN).keys(), ...opened.filter(Number.isInteger)]);
    this.parent.disabled = form === null;
    this.form = form ?? this.form;
    this.blamed = blame(this.form, this.mistake, this.last?.id);
    keepingFocus(this.parent, () => render(this.whole(), this.parent));
  }

  private whole(): JSX.Element {
    const { selectors, settings } = this.form;
    const choose = (event: { currentTarget: HTMLSelectElement }): void => {
      this.adding = event.currentTarget.value;
      this.refresh();
    };
    const add = (): void => {
      if (this.adding === "") document.getElementById("add")?.focus();
      else this.send("add", { action: "add", kind: this.adding });
    };
    return (
      <>
        <div>{selectors.map((selector, index) => this.selector(selector, index))}</div>
        {this.fieldFold("settings", "Generator and output", settings, undefined)}
        <div class="adder">
          <select id="add" aria-label="Add a selector" value={this.adding} onChange={choose}>
            <option value="">Add a selector…</option>
            {this.kinds.map(({ name, help }) => (
              <option value={name}>{`${name}: ${help}`}</option>
            ))}
          </select>
          <button type="button" onClick={add}>
            Add
          </button>
        </div>
      </>
    );
  }

  private selector({ name, kind, fields }: Selector, index: number): JSX.Element {
    const isExtra = (field: Field): boolean => {
      const id = fieldId(field, index);
      if (!this.wasExtra.has(id)) this.wasExtra.set(id, field.extra);
      return this.wasExtra.get(id) === true;
    };
    const [nameId, kindId] = [`name-${index}`, `kind-${index}`];
    const rename = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void =>
      this.send(nameId, { action: "rename", name, to: value.trim() }, value);
    const change = ({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }): void =>
      this.send(kindId, { action: "change", name, kind: value });
    const isOpen = this.form.selectors.length <= MOST_OPEN;
    return this.fold(`selector-${index}`, <b>{name}</b>, isOpen, () => (
      <>
        <Labelled id={nameId} label="Name" help={`The game calls ${name}_next.`} hand={this}>
          <input type="text" id={nameId} value={this.draft(nameId) ?? name} onInput={rename} />
        </Labelled>
        <Labelled id={kindId} label="Kind" help={this.kindHelp(kindId, kind)} hand={this}>
          <select id={kindId} value={kind} onChange={change}>
            {this.kinds.map(({ name, help }) => (
              <option title={help}>{name}</option>
            ))}
          </select>
        </Labelled>
        {this.fields(
          fields.filter((field) => !isExtra(field)),
          index,
        )}
        {this.fieldFold(`more-${index}`, "More options", fields.filter(isExtra), index)}
        <button
          type="button"
          class="quiet"
          onClick={() => this.send("", { action: "remove", name })}
        >
          Remove {name}
        </button>
      </>
    ));
  }

  private kindHelp(id: string, kind: string): string {
    const answer = this.last?.id === id ? this.last.answer : undefined;
    const dropped = answer && "Ok" in answer ? answer.Ok.dropped : [];
    if (dropped.length > 0) return `It cannot keep ${dropped.join(", ")}. Undo brings that back.`;
    const help = this.kinds.find(({ name }) => name === kind)?.help;
    return help ? `Picks ${help}.` : "";
  }

  private fields(fields: Field[], index: number | undefined): JSX.Element[] {
    return fields.map((field) => {
      const id = fieldId(field, index);
      return <FieldRow key={id} id={id} field={field} hand={this} />;
    });
  }

  private fieldFold(id: string, title: string, fields: Field[], index?: number): JSX.Element {
    if (fields.some((field) => fieldId(field, index) === this.blamed?.id)) this.folds.set(id, true);
    return this.fold(id, title, false, () => this.fields(fields, index));
  }

  private fold(
    id: string,
    title: ComponentChildren,
    startsOpen: boolean,
    contents: () => ComponentChildren,
  ): JSX.Element {
    const open = this.folds.get(id) ?? startsOpen;
    const toggle = (event: Event): void => {
      event.preventDefault();
      this.folds.set(id, !open);
      this.refresh();
    };
    return (
      <details key={id} open={open}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
        <summary onClick={toggle}>{title}</summary>
        {open && contents()}
      </details>
    );
  }
}
