// The page loses no work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { link, settled } from "./site";
import {
  box,
  button,
  DROP,
  editor,
  fill,
  LOOT,
  menu,
  report,
  shows,
  site,
  slider,
  spec,
  works,
} from "./visitor";

test("arrows on Kind keep a table of names, for each kind that can take it", async () => {
  const page = await site.visit(link(LOOT));
  await menu(page, "Kind").press("ArrowUp");
  assert.match(await spec(page), /kind = "history"\ncount = 3/);
  assert.match(await page.locator("#kind-0-note").innerText(), /cannot keep weights\. Undo/);
  await page.keyboard.press("ArrowUp");
  assert.match(await spec(page), /kind = "bag"\nitems = { coin = 40, heart = 25, star = 1 }/);
  await works(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  assert.equal(await spec(page), LOOT);
});

test("an emptied weight keeps its item", async () => {
  const page = await site.visit(link(LOOT));
  await fill(box(page, "Weight of row 1"), "");
  await page.keyboard.press("Tab");
  await page.locator(".complaint", { hasText: "heart" }).waitFor();
  await fill(box(page, "Weight of row 1"), "5");
  assert.equal(await spec(page), LOOT.replace("25", "5"));
});

test("removing the first selector keeps the file's heading", async () => {
  const page = await site.visit(link(`# Level 3.\n${LOOT}`));
  await button(page, "Remove loot").click();
  assert.equal(await spec(page), `# Level 3.\n${LOOT.slice(LOOT.indexOf("[selectors.piece"))}`);
});

test("Undo is in view, takes back one control at a time, and is offered after a recipe", async () => {
  const page = await site.visit(link(DROP));
  assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "true");
  await slider(page, "Percent").press("ArrowRight");
  await fill(box(page, "Name"), "gem");
  await button(page, "Pills").click();
  assert.match(await page.locator("#replaced").innerText(), /Undo.*Back/);
  const tuned = DROP.replace("= 5", "= 6");
  for (const text of [tuned.replace(".drop", ".gem"), tuned, DROP]) {
    await button(page, "Undo").click();
    await shows(page, text);
  }
  await button(page, "Redo").click();
  await shows(page, tuned);
  assert.equal(await box(page, "Percent").inputValue(), "6");
});

test("dealt picks are counted, scroll, show the preview, and outlast a comment", async () => {
  const page = await site.visit(link('[selectors.piece]\nkind = "bag"\nitems = 7\npreview = 3\n'));
  const picks = (hand: string): Promise<string[]> =>
    page.locator(`.hand.${hand} li`).allInnerTexts();
  const coming = await picks("preview");
  await button(page, "Deal one").focus();
  for (let presses = 0; presses < 30; presses++) await page.keyboard.press("Space");
  assert.equal(await page.locator("#count").innerText(), "42 dealt");
  const dealt = await picks("ours");
  assert.deepEqual([dealt.length, coming.length, dealt.slice(12, 15)], [42, 3, coming]);
  const scrolled = await page.locator(".hand.ours ol").evaluate((list) => {
    const end = list.scrollLeft;
    list.scrollLeft = 0;
    return end > 0 && getComputedStyle(list).overflowX === "auto";
  });
  assert.ok(scrolled);
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type("# Note");
  await settled(page);
  assert.deepEqual(await picks("ours"), dealt);
});

test("a dropped file is opened, even on the editor", async () => {
  const page = await site.visit();
  await editor(page).evaluate((target, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.toml"));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, DROP);
  await shows(page, DROP);
  assert.match(await report(page), /pity/);
  assert.equal(await page.locator("#file-name").innerText(), "dropped.toml");
});
