// The recipes to start from: one row that scrolls, or all at once.

import { byId, make } from "./dom";
import type { Recipe } from "./protocol";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class Gallery {
  private readonly cards = new Map<string, HTMLElement>();

  constructor(recipes: Recipe[], pick: (spec: string) => void) {
    for (const { title, kind, problem, spec } of recipes) {
      const heading = make("b", {}, title, " ", make("code", {}, kind));
      const card = make("button", { type: "button" }, heading, make("span", {}, problem));
      card.onclick = (): void => pick(spec);
      this.cards.set(spec, card);
    }
    const [gallery, cards] = [byId("gallery", HTMLElement), [...this.cards.values()]];
    gallery.append(...cards);

    // Tab stops at one card, and the arrows move among them.
    const stopAt = (stop: unknown): void => {
      for (const card of cards) card.tabIndex = card === stop ? 0 : -1;
    };
    stopAt(cards[0]);
    for (const [index, card] of cards.entries()) {
      card.onfocus = (): void => stopAt(card);
      card.onkeydown = (event): void => {
        const ends: Record<string, number> = { Home: -index, End: cards.length - 1 - index };
        const step = ARROWS[event.key] ?? ends[event.key];
        if (step === undefined || event.altKey) return;
        event.preventDefault();
        cards[index + step]?.focus();
      };
    }

    const toggle = byId("unfold", HTMLButtonElement);
    const unfold = (isUnfolded: boolean): void => {
      toggle.ariaExpanded = String(isUnfolded);
      toggle.textContent = isUnfolded ? "Show fewer" : `Show all ${recipes.length}`;
    };
    toggle.onclick = (): void => unfold(toggle.ariaExpanded !== "true");
    unfold(false);
  }

  /** Highlights the recipe that has this very text, if one does. */
  mark(spec: string): void {
    for (const [text, card] of this.cards) card.ariaPressed = String(text === spec);
  }
}
