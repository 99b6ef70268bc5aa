// A designer never needs TOML.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { link, settled } from "./site";
import { box, button, fill, header, LOOT, menu, site, slider, spec, type, works } from "./visitor";

const LRU = '[selectors.target]\nkind = "lru"\nitems = 12\nwindow = 8\n';

function focused(page: Page): Promise<string> {
  return page.evaluate(() => {
    const { activeElement } = document;
    return activeElement === document.body
      ? ""
      : (activeElement?.ariaLabel ?? activeElement?.textContent ?? "");
  });
}

test("a named bag is built with rows, which can be added, renamed, moved and removed", async () => {
  const page = await site.visit(link('[selectors.piece]\nkind = "bag"\nitems = 2\n'));
  const items = async (): Promise<string | undefined> =>
    (await spec(page)).match(/items = (.*)/)?.[1];
  await button(page, "Name the items").click();
  await fill(box(page, "Name of row 0"), "coin");
  await fill(box(page, "Name of row 1"), "Big Bomb");
  await button(page, "Add a row").click();
  await page.keyboard.type("key");
  assert.equal(await items(), '["coin", "Big Bomb", "key"]');
  await fill(box(page, "Copies of row 0"), "6");
  await button(page, "Move row 2 up").click();
  assert.equal(await items(), '{ coin = 6, key = 1, "Big Bomb" = 1 }');
  await button(page, "Remove row 0").click();
  assert.match(await header(page), /piece_Big_Bomb +1/);

  await fill(box(page, "Items"), "");
  await page.keyboard.type("I, J, L");
  await page.keyboard.press("Tab");
  assert.equal(await items(), '["I", "J", "L"]');
  assert.equal(await box(page, "Name of row 2").inputValue(), "L");
});

test("two columns are pasted from a spreadsheet", async () => {
  const page = await site.visit(link(LOOT));
  const cells = "Item\tOdds\r\nBig Bomb\t9.77\r\nÉpée\t30\r\nkey\t1\r\nmap\t2\r\n";
  await page.evaluate((text) => navigator.clipboard.writeText(text), cells);
  await box(page, "Name of row 0").press("ControlOrMeta+v");
  await box(page, "Name of row 3").waitFor();
  assert.match(await spec(page), /weights = { "Big Bomb" = 9.77, "Épée" = 30, key = 1, map = 2 }/);
  await works(page);
});

test("the settings, the game's own parts and a selector's name have controls", async () => {
  const page = await site.visit(link(LRU.replace("lru", "LRU")));
  assert.equal(await menu(page, "Kind").inputValue(), "lru");
  await page.getByText("More options").click();
  await menu(page, "Stream").selectOption({ label: "own" });
  await page.getByText("Generator and output").click();
  await menu(page, "Routines keep").selectOption({ label: "X and Y" });
  await menu(page, "Generator").selectOption({ label: "the game's own" });
  await menu(page, "It changes").selectOption({ label: "Y" });
  const typed = {
    "Its routine": "rand8",
    "Leave out": "target_init",
    Prefix: "p_",
    "Code segment": "BANK2",
    Name: "foe",
    Window: "3",
  };
  for (const [label, text] of Object.entries(typed)) await fill(box(page, label), text);
  await works(page);
  const text = await spec(page);
  for (const part of [
    'preserve = ["x", "y"]',
    /generator = { call = "rand8" ?, changes = \["y"\] }/,
    'omit = ["foe_init"]',
    'prefix = "p_"',
    'segments = { code = "BANK2" }',
    '[selectors.foe]\nkind = "LRU"\nitems = 12\nwindow = 3\nstream = "own"',
  ]) {
    assert.ok(
      typeof part === "string" ? text.includes(part) : part.test(text),
      `${part} in ${text}`,
    );
  }
});

test("a mistake shows beside its control, and no control moves", async () => {
  const page = await site.visit(link(LRU));
  const places = (): Promise<number[]> =>
    page
      .locator("#controls :is(input, select, button)")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top + scrollY));
  const before = await places();
  for (const [text, said] of Object.entries({
    16: /found 16.*1 to 12/,
    five: /found "five"/,
    "": /missing/,
  })) {
    await fill(box(page, "Window"), text);
    await settled(page);
    assert.match(
      await page
        .locator(".field:has([aria-invalid=true]):has-text('Window') .complaint")
        .innerText(),
      said,
    );
    assert.deepEqual(await places(), before);
  }
});

test("both ends of every slider are valid", async () => {
  const page = await site.visit();
  for (const text of [
    LRU,
    '[selectors.a]\nkind = "pity"\npercent = 5',
    '[selectors.a]\nkind = "weighted"\nweights = [5, 0]',
  ]) {
    await type(page, text);
    for (const each of await page.getByRole("slider", { disabled: false }).all()) {
      for (const key of ["Home", "End"]) {
        await each.press(key);
        await works(page);
      }
    }
  }
});

test("mistakes in the text are put plainly, at their own line", async () => {
  const page = await site.visit();
  const said = async (text: string): Promise<string> => {
    await type(page, text);
    await settled(page);
    return page.locator("#mistake-text").innerText();
  };
  assert.match(await said(LRU.replace("12", "[1, 2")), /^Line 3: .*never closed/);
  assert.match(await said(LRU.replace("8", "five")), /^Line 4: .*`window` takes a whole number/);
});

test("arrows on the menu of kinds add nothing until Add is pressed", async () => {
  const page = await site.visit(link(LRU));
  await menu(page, "Add a selector").press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  assert.equal(await spec(page), LRU);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.match(await spec(page), /\[selectors.chance\]/);
  assert.equal(await focused(page), "Add");
});

test("the gallery is one stop, and the keyboard never loses its place", async () => {
  const page = await site.visit(link(LOOT));
  await button(page, "Show all").press("Tab");
  assert.ok(
    await page
      .locator("#gallery button")
      .first()
      .evaluate((it) => it === document.activeElement),
  );
  await page.keyboard.press("Tab");
  assert.equal(await focused(page), "Undo");

  await fill(box(page, "Name"), "drop");
  await settled(page);
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "kind-0");
  await button(page, "Move row 0 down").press("Enter");
  assert.equal(await focused(page), "Move row 1 down");
  for (const name of ["Remove row 2", "Remove piece", "Undo"]) {
    await button(page, name).press("Enter");
    await settled(page);
    assert.notEqual(await focused(page), "", name);
  }
  // A new report comes while the keyboard is in the old one.
  await page
    .locator("#report summary")
    .first()
    .evaluate((summary: HTMLElement) => {
      document.getElementById("redo")?.click();
      summary.focus();
    });
  await settled(page);
  assert.ok(await page.locator("#report").evaluate((it) => it.contains(document.activeElement)));
});

test("on a phone, results and warnings are in view beside what is touched", async () => {
  const text = '[selectors.deck]\nkind = "bag"\nitems = 7\n';
  const page = await site.visit(link(`generator = "fair16"\n${text}`), { width: 375, height: 667 });
  const gist = page.locator("#gist");
  const before = await gist.innerText();
  await slider(page, "Items").press("End");
  await settled(page);
  assert.notEqual(await gist.innerText(), before);
  assert.ok((await gist.locator(".warning").count()) > 0);
  const [control, results] = [
    await box(page, "Items").boundingBox(),
    await page.locator("#glance").boundingBox(),
  ];
  assert.ok(control && results && control.y >= 0 && control.y + control.height <= results.y);
  assert.ok(results.y + results.height <= 667);
});
