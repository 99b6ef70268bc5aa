// The spec's text and the name of its file, which are undone together.

import {
  defaultKeymap,
  history,
  historyKeymap,
  invertedEffects,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, StateEffect, StateField, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { byId, onClick } from "./dom";
import type { Mistake } from "./protocol";

const naming = StateEffect.define<string>();
const namedIn = ({ effects }: Transaction): string | undefined =>
  effects.findLast((effect) => effect.is(naming))?.value;
const fileName = StateField.define<string>({
  create: () => "",
  update: (name, transaction) => namedIn(transaction) ?? name,
});

export class Editor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, changed: () => void) {
    this.view = new EditorView({
      parent,
      extensions: [
        lineNumbers(),
        history(),
        fileName,
        invertedEffects.of((it) => (namedIn(it) ? [naming.of(it.startState.field(fileName))] : [])),
        // Tab is left to the browser, so that the keyboard can leave the editor.
        keymap.of([...defaultKeymap, ...historyKeymap]),
        StreamLanguage.define(toml),
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "The spec, in TOML" }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (!docChanged && !transactions.some(namedIn)) return;
          byId("file-name", HTMLElement).textContent = this.name;
          byId("undo", HTMLElement).ariaDisabled = String(undoDepth(state) === 0);
          byId("redo", HTMLElement).ariaDisabled = String(redoDepth(state) === 0);
          changed();
        }),
      ],
    });
    onClick("undo", () => undo(this.view));
    onClick("redo", () => redo(this.view));
  }

  get name(): string {
    return this.view.state.field(fileName);
  }

  get text(): string {
    return this.view.state.doc.toString().toWellFormed();
  }

  /** Unless it `goesOn` from the last change, it is a step of its own to undo. */
  change(text: string, goesOn: boolean): void {
    if (text === this.text) return;
    const annotations = goesOn ? [] : isolateHistory.of("before");
    this.view.dispatch({ changes: this.changesTo(text), annotations });
  }

  open(text: string, name: string): void {
    const isNews = this.name !== "" && (text !== this.text || name !== this.name);
    this.view.dispatch({
      changes: this.changesTo(text),
      effects: naming.of(name),
      annotations: [isolateHistory.of("full"), Transaction.addToHistory.of(isNews)],
    });
  }

  /** Only what differs, so that the cursor and the scroll stay put. */
  private changesTo(text: string): ChangeSpec {
    const [before, after] = [this.text, text.replace(/\r\n?/g, "\n")];
    const most = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < most && before[head] === after[head]) head++;
    while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
  }

  focus(): void {
    this.view.focus();
  }

  mark(mistake: Mistake | null): void {
    const { state } = this.view;
    const diagnostics: Diagnostic[] = [];
    if (mistake?.line) {
      const { from, to } = state.doc.line(Math.min(mistake.line, state.doc.lines));
      diagnostics.push({ from, to, severity: "error", message: mistake.message });
    }
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }
}
