// On a phone the report is far below the controls, so its gist stays in view beside them.

import { byId, make } from "./dom";

export function showGlance(selector: string | undefined, mistake?: string): void {
  const gist = byId("gist", HTMLElement);
  if (mistake) {
    gist.replaceChildren(make("p", { className: "wrong" }, mistake));
    return;
  }
  const section =
    document.getElementById(`selector-${selector}`) ?? document.querySelector("#report section");
  const within = (css: string): Element[] => [...(section?.querySelectorAll(css) ?? [])];
  const warnings = [...within(".warning"), ...document.querySelectorAll("#notices .warning")];
  const figure = (tile: Element): HTMLElement => {
    const [label, number] = ["dt", "b"].map((tag) => tile.querySelector(tag)?.textContent ?? "");
    return make("span", {}, make("b", {}, number ?? ""), label ?? "");
  };
  gist.replaceChildren(
    make("div", { className: "figures" }, ...within(".tiles > div").slice(0, 3).map(figure)),
    ...(warnings.length > 0 ? warnings : within(".answer")).map((it) => it.cloneNode(true)),
  );
}
