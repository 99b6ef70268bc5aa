// The page never gives the wrong thing in silence.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { BUILT, link, ROOT, settled } from "./site";
import {
  box,
  button,
  clipboard,
  copied,
  DROP,
  fill,
  header,
  LOOT,
  open,
  report,
  savedName,
  shows,
  site,
  spec,
  type,
} from "./visitor";

const LRU = '[selectors.target]\nkind = "lru"\nitems = 12\nwindow = 1\n';
const RARE = '[selectors.drop]\nkind = "pity"\npercent = 5\ncap = 60\n';
const recipe = (name: string): string =>
  readFileSync(join(ROOT, `examples/specs/${name}.toml`), "utf8");

async function givesNothing(page: Page, reason: RegExp): Promise<void> {
  await page.evaluate(() => navigator.clipboard.writeText("kept"));
  for (const id of ["download-all", "download", "copy"])
    await page.click(`#${id}`, { force: true });
  await settled(page);
  assert.match(await page.locator("#download-all + #refusal").innerText(), reason);
  assert.equal(await page.locator("#code").innerText(), "");
  // Any download that was begun comes before this one.
  assert.match(await savedName(page), /toml$/);
  assert.equal(await page.locator("#copy").innerText(), "Copy");
  assert.equal(await clipboard(page), "kept");
}

test("a click straight after typing gives the new list's code", async () => {
  // The board makes it slow enough for the click to come first.
  const page = await site.visit(
    link(`${LRU}[selectors.cell]\nkind = "free-cells"\nwidth = 4\nheight = 3\n`),
  );
  await fill(box(page, "Items"), "bat, rat");
  assert.match(await header(page), /target_bat/);
  await page.getByRole("radio", { name: "nespick.h" }).check();
  await fill(box(page, "Items"), "elf, orc");
  assert.match(await copied(page, "copy"), /target_elf/);
});

test("a mistake gives no download and no copy, and says why beside the button", async () => {
  let page = await site.visit(link(LRU));
  await page.getByRole("radio", { name: "nespick.h" }).check();
  await box(page, "Window").press("End");
  await page.keyboard.type("6");
  await givesNothing(page, /found 16.* 1 to 12/);

  page = await site.visit();
  await open(page, "bad.toml", Buffer.from(LRU.replace("= 1\n", "= 16\n")));
  await box(page, "Window").waitFor();
  await givesNothing(page, /Line 4/);

  await givesNothing(await site.visit(link("nonsense")), /Line 1/);

  page = await site.visit(link(LOOT));
  await fill(box(page, "Name of row 1"), "coin");
  await givesNothing(page, /two rows are named coin/);
});

test("a link cut at any position is called damaged", async () => {
  let page = await site.visit(`?seed=77&language=asm6${link(RARE)}`);
  const ending = (await copied(page, "share")).slice(site.url.length);
  page = await site.visit(ending.slice(0, -4));
  assert.match(await page.locator("#notice").innerText(), /link is damaged/);
  assert.doesNotMatch(await spec(page), /cap = 6/);

  const opened = await page.evaluate((ending) => {
    // Each cut is opened as Back would open it, at a pace that browsers allow.
    const notice = document.getElementById("notice");
    return (async function each(): Promise<number[]> {
      const lengths: number[] = [];
      for (let length = 1; length <= ending.length; length++) {
        await new Promise((rested) => setTimeout(rested, 55));
        history.replaceState(null, "", location.pathname + ending.slice(0, length));
        dispatchEvent(new PopStateEvent("popstate"));
        if (notice?.hidden) lengths.push(length);
      }
      return lengths;
    })();
  }, ending);
  assert.deepEqual(opened, [ending.length]);
  await shows(page, RARE);
});

test("a released link, which has no check, opens whole", async () => {
  const page = await site.visit(
    "?seed=7&language=asm6#spec=generator%20%3D%20%22galois16%22%0A%5Bselectors.die%5D%0Akind%20%3D%20%22range%22%0Acount%20%3D%206",
  );
  assert.equal(
    await spec(page),
    'generator = "galois16"\n[selectors.die]\nkind = "range"\ncount = 6',
  );
  assert.match(await report(page), /from seed 7\b/);
  assert.ok(await page.getByRole("radio", { name: "asm6" }).isChecked());
  assert.ok(await page.locator("#notice").isHidden());
});

test("a spec is saved under its own name", async () => {
  const page = await site.visit();
  await open(page, "a.toml", Buffer.from(DROP));
  await shows(page, DROP);
  await open(page, "b.toml", Buffer.from(LRU));
  await shows(page, LRU);
  assert.equal(await savedName(page), "b.toml");
  await page.evaluate(() => history.back());
  await shows(page, DROP);
  assert.equal(await savedName(page), "a.toml");
  await button(page, "Pills").click();
  assert.equal(await savedName(page), "pick.toml");
  await button(page, "Undo").click();
  assert.equal(await savedName(page), "a.toml");
});

test("pills have no gap of 0", async () => {
  const page = await site.visit(link(recipe("pills")));
  const figure = page.locator("figure", { hasText: "Gaps between two alike" });
  const bars = async (whose: string): Promise<number[]> => {
    const outline = (await figure.locator(`.bars.${whose}`).getAttribute("d")) ?? "";
    return [...outline.matchAll(/M(\d+)/g)].map(([, bar]) => Number(bar));
  };
  assert.doesNotMatch(await figure.innerText(), /to a bar/);
  assert.equal(await figure.locator(".along span").first().innerText(), "0");
  assert.deepEqual([(await bars("ours"))[0], (await bars("memoryless"))[0]], [1, 0]);
});

test("a rare item's wait does not depend on its place, and nothing is compared with itself", async () => {
  const page = await site.visit();
  const waits = new Set<string | undefined>();
  for (const weights of ["gem = 1, coin = 299, heart = 100", "coin = 299, heart = 100, gem = 1"]) {
    await type(page, `[selectors.loot]\nkind = "weighted"\nweights = { ${weights} }`);
    const text = await report(page);
    waits.add(text.match(/95% by try ([\d,]+)/)?.[1]);
    assert.equal(await page.locator('#see .memoryless:not([d=""])').count(), 0);
  }
  // The least n for which 1 - (1 - 164 / 65536) ** n is 0.95.
  assert.deepEqual([...waits], ["1,196"]);
});

test("a file in Windows-1252 gets a notice", async () => {
  const page = await site.visit();
  await open(page, "café.toml", Buffer.from(`# Café\n${DROP}`, "latin1"));
  await page.locator("#notice", { hasText: /not in UTF-8.*Save would/ }).waitFor();
  await open(page, "café.toml", Buffer.from(`# Café\n${DROP}`));
  await shows(page, `# Café\n${DROP}`);
  assert.ok(await page.locator("#notice").isHidden());
});

test("the licences cover the script's packages and the Rust crates", () => {
  const users =
    readFileSync(join(BUILT, "licences.txt"), "utf8")
      .match(/^== .*/gm)
      ?.join() ?? "";
  for (const name of [
    "@codemirror/view",
    "preact",
    "toml_edit",
    "serde_json",
    "standard library",
  ]) {
    assert.ok(users.includes(name), name);
  }
});
