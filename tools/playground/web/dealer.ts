// Deals one pick at a time.

import { byId, keepingFocus, onClick } from "./dom";
import type { Engine } from "./engine";
import type { Deal, Job } from "./protocol";

const NOTHING: Deal = { count: 0, html: "", last: "" };

export class Dealer {
  private readonly menu = byId("dealt", HTMLSelectElement);
  private readonly hands = byId("hands", HTMLElement);
  private job: Job | undefined;
  private dealt = NOTHING;
  /** How many the visitor has asked for. With null, as many as make a telling opening. */
  private wanted: number | null = null;

  constructor(private readonly engine: Engine) {
    onClick("deal", () => {
      this.deal(this.dealt.count + 1);
      byId("last-pick", HTMLElement).textContent = this.dealt.last;
    });
    onClick("restart", () => this.deal(0));
    this.menu.onchange = (): void => this.deal(null);
  }

  show(job: Job, selectors: string[]): void {
    const chosen = this.menu.value;
    this.job = job;
    this.menu.replaceChildren(...selectors.map((name) => new Option(name)));
    if (selectors.includes(chosen)) this.menu.value = chosen;
    this.menu.hidden = selectors.length < 2;
    byId("deal", HTMLButtonElement).disabled = selectors.length === 0;
    this.deal(this.menu.value === chosen ? this.wanted : null);
  }

  private deal(count: number | null): void {
    const before = this.dealt.html;
    this.wanted = count;
    const selector = this.menu.value;
    const answer = this.job && this.engine.ask("deal", { ...this.job, selector, count });
    this.dealt = answer && "Ok" in answer ? answer.Ok : NOTHING;
    byId("count", HTMLElement).textContent = `${this.dealt.count} dealt`;
    if (this.dealt.html === before) return;
    keepingFocus(this.hands, () => {
      // The engine's renderer escapes all that comes from the spec.
      this.hands.innerHTML = this.dealt.html;
    });
    for (const hand of this.hands.querySelectorAll(":not(.preview) > ol"))
      hand.scrollLeft = hand.scrollWidth;
  }
}
