// What the worker found, or how far it has come.

import type { Controls } from "./controls";
import { Dealer } from "./dealer";
import { byId, keepingFocus, make } from "./dom";
import type { Editor } from "./editor";
import type { Engine } from "./engine";
import { showGlance } from "./glance";
import type { Answer, Catalog, Feel, Findings, Job, Mistake } from "./protocol";
import type { Listener } from "./runner";
import { Take } from "./take";

/** Quicker work would only make the progress bar flicker. */
const SLOW_MS = 350;
/** A preview is shown only if the whole answer is this far behind it. */
const PREVIEW_MS = 100;

export class Results implements Listener {
  readonly take: Take;
  private good: { job: Job; findings: Findings } | undefined;
  private readonly openFolds = new Set<string | undefined>();
  private previewing: number | undefined;
  private showsPreview = false;
  private readonly dealer: Dealer;
  private readonly area = byId("results", HTMLElement);
  private readonly status = byId("status", HTMLElement);
  private readonly bar = byId("progress", HTMLProgressElement);
  private slow: number | undefined;

  constructor(
    engine: Engine,
    catalog: Catalog,
    private readonly editor: Editor,
    private readonly controls: Controls,
  ) {
    this.dealer = new Dealer(engine);
    this.take = new Take(catalog.languages);
  }

  /** The last spec that worked. */
  get lastGood(): Job | undefined {
    return this.good?.job;
  }

  preview(job: Job, feel: Feel): void {
    clearTimeout(this.previewing);
    this.previewing = window.setTimeout(() => {
      this.show(job, feel);
      this.showsPreview = true;
    }, PREVIEW_MS);
  }

  begin(): void {
    this.area.ariaBusy = "true";
    this.take.begin();
    this.slow ??= window.setTimeout(() => {
      this.bar.hidden = false;
      this.status.textContent = "Working…";
    }, SLOW_MS);
  }

  progress(done: number, total: number): void {
    this.bar.max = total;
    if (done === 0) this.bar.removeAttribute("value");
    else this.bar.value = done;
  }

  answer(job: Job, answer: Answer<Findings>, isLatest: boolean): void {
    clearTimeout(this.slow);
    this.slow = undefined;
    clearTimeout(this.previewing);
    if ("Ok" in answer) this.good = { job, findings: answer.Ok };
    if (this.good && ("Ok" in answer || this.showsPreview)) {
      this.show(this.good.job, this.good.findings);
    }
    this.showsPreview = false;
    if (!isLatest) {
      this.begin();
      return;
    }
    const mistake = "Err" in answer ? answer.Err : null;
    const isStale = mistake !== null && this.lastGood !== undefined;
    this.area.ariaBusy = "false";
    this.area.classList.toggle("stale", isStale);
    this.bar.hidden = true;
    this.status.textContent = isStale ? "Showing the last spec that worked" : "";
    this.showMistake(mistake);
    this.take.finish("Ok" in answer ? answer.Ok.code : located(answer.Err));
  }

  private show(job: Job, { selectors, notices, html }: Feel): void {
    const report = byId("report", HTMLElement);
    for (const { open, parentElement } of report.querySelectorAll("details")) {
      this.openFolds[open ? "add" : "delete"](parentElement?.id);
    }
    keepingFocus(report, () => {
      // The engine's renderer escapes all that comes from the spec.
      report.innerHTML = html;
      for (const fold of report.querySelectorAll("details")) {
        fold.open = this.openFolds.has(fold.parentElement?.id);
      }
    });
    const notice = (text: string): HTMLElement =>
      make("p", { className: "warning" }, make("b", {}, "Note: "), text);
    byId("notices", HTMLElement).replaceChildren(...notices.map(notice));
    this.dealer.show(job, selectors);
    showGlance(this.controls.touched);
  }

  private showMistake(mistake: Mistake | null): void {
    this.editor.mark(mistake);
    this.controls.mark(mistake);
    if (mistake) showGlance(undefined, mistake.message);
    byId("mistake", HTMLElement).hidden = mistake === null;
    byId("mistake-text", HTMLElement).textContent = mistake && located(mistake);
    byId("revert", HTMLElement).textContent =
      this.lastGood === undefined ? "Start from an example" : "Go back to what worked";
  }
}

function located({ line, message }: Mistake): string {
  return line ? `Line ${line}: ${message}` : message;
}
