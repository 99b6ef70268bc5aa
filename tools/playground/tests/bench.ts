// Measures the site's size, and the time from moving a control to seeing the result.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { BUILT, settled, start } from "./site";

const MOST_BYTES = 1_500_000;
const MOST_MS = 300;
const CHANGES = 5;

/**
 * Runs in the page: moves the first slider by a notch, or with none changes the seed. Gives the
 * times until the new report is drawn, and until its costs and files are there too.
 */
async function timeChange(): Promise<number[]> {
  const input = document.querySelector<HTMLInputElement>("#controls [type=range]:enabled, #seed");
  const [report, results] = ["report", "results"].map((id) => document.getElementById(id));
  if (!input || !report || !results) throw new Error("this is not the playground");
  const began = performance.now();
  const drawn = (element: Element, changes: MutationObserverInit, isDone: () => boolean) =>
    new Promise<number>((timed) => {
      const watcher = new MutationObserver(() => {
        if (!isDone()) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => timed(performance.now() - began)));
      });
      watcher.observe(element, changes);
    });
  const first = drawn(report, { childList: true }, () => true);
  const whole = drawn(results, { attributes: true }, () => results.ariaBusy === "false");
  input.dataset.step ??= input.valueAsNumber < Number(input.max) / 2 ? "1" : "-1";
  input.valueAsNumber += Number(input.dataset.step);
  input.dispatchEvent(new Event("input", { bubbles: true }));
  // Back and forth, so that it stays near the recipe. Only the last change is ever remembered.
  input.dataset.step = String(-Number(input.dataset.step));
  await whole;
  if (results.matches(".stale")) throw new Error("the change made a mistake");
  return Promise.all([first, whole]);
}

function show(what: string, figure: number, unit: string, most: number, aside = ""): void {
  const verdict = figure > most ? `  OVER ${most}` : "";
  console.log(`${what.padEnd(32)}${figure.toFixed(0).padStart(8)} ${unit}${aside}${verdict}`);
  if (figure > most) process.exitCode = 1;
}

const sizes = readdirSync(BUILT).map((name) => gzipSync(readFileSync(join(BUILT, name))).length);
const total = sizes.reduce((sum, size) => sum + size);
show("The site, by gzip", total, "bytes", MOST_BYTES);

const site = await start();
try {
  const page = await site.visit();
  for (const card of await page.locator("#gallery button").all()) {
    await card.click();
    await settled(page);
    const times: number[][] = [];
    while (times.length < CHANGES) times.push(await page.evaluate(timeChange));
    const median = (stage: number): number =>
      times.map((time) => time[stage] ?? 0).sort((a, b) => a - b)[(CHANGES - 1) / 2] ?? 0;
    const aside = `, and ${median(1).toFixed(0)} with costs and files`;
    show(await card.locator("b").innerText(), median(0), "ms", MOST_MS, aside);
  }
} finally {
  await site.close();
}
