// The built playground, used as a visitor would use it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import type { Locator } from "playwright-core";
import { link, nespick, ROOT, settled } from "./site";
import {
  box,
  button,
  clipboard,
  copied,
  DROP,
  downloaded,
  fill,
  folder,
  LOOT,
  open,
  report,
  shows,
  site,
  spec,
  type,
} from "./visitor";
import "./controls";
import "./keeping";
import "./trust";

test("every example spec is a recipe that works, and Back undoes picking one", async () => {
  const page = await site.visit();
  assert.match(await report(page), /Mean cycles/);
  await button(page, "Show all").click();
  const shown: string[] = [];
  for (const card of await page.locator("#gallery button").all()) {
    await card.click();
    shown.push(await spec(page));
    assert.ok((await report(page)).includes(await card.locator("code").innerText()));
    assert.equal(await card.getAttribute("aria-pressed"), "true");
    assert.ok(await page.locator("#mistake").isHidden());
  }
  await page.evaluate(() => history.back());
  await shows(page, shown.at(-2) ?? "");

  const examples = join(ROOT, "examples/specs");
  const specs = readdirSync(examples).map((name) => readFileSync(join(examples, name), "utf8"));
  assert.deepEqual(shown.sort(), specs.sort());
});

test("a control changes the text and keeps its comments, and the text moves the control", async () => {
  const page = await site.visit(link(DROP));
  const before = await report(page);
  await page.getByRole("slider").first().press("ArrowRight");
  assert.equal(await spec(page), DROP.replace("= 5", "= 6"));
  assert.notEqual(await report(page), before);

  await type(page, DROP.replace("= 5", "= 30"));
  assert.equal(await box(page, "Percent").inputValue(), "30");
  assert.match(await report(page), /percent = 30/);
});

test("a drag goes on when it adds a key to the spec", async () => {
  const page = await site.visit(link(DROP));
  await page.getByText("More options").click();
  const slider = page.getByRole("slider", { name: "Certain on try" });
  await slider.hover({ position: { x: 20, y: 10 } });
  await page.mouse.down();
  const first = await box(page, "Certain on try").inputValue();
  await slider.hover({ position: { x: 60, y: 10 } });
  await page.mouse.up();
  assert.ok(Number((await spec(page)).match(/cap = (\d+)/)?.[1]) > Number(first));
});

test("a mistake is shown at its line, the last result stays, and mending clears it", async () => {
  const page = await site.visit(link(DROP));
  const good = await report(page);
  await type(page, DROP.replace("= 5", "= 5%"));
  assert.equal(await report(page), good);
  assert.match(await page.locator("#mistake").innerText(), /Line 4: .*"5%"/);
  assert.match(await page.locator(".cm-line:has(.cm-lintRange-error)").innerText(), /^percent/);

  await type(page, DROP.replace("= 5", "= 500"));
  await fill(box(page, "Percent"), "7");
  assert.match(await report(page), /percent = 7/);
  assert.ok(await page.locator("#mistake").isHidden());

  await type(page, "nonsense");
  await button(page, "Go back to what worked").click();
  assert.equal(await spec(page), DROP.replace("= 5", "= 7"));
});

test("a slow selector's feel comes before its costs, and goes if the spec is then refused", async () => {
  const page = await site.visit(link(DROP));
  const good = await report(page);
  await type(page, '[selectors.cell]\nkind = "free-cells"\nwidth = 6\nheight = 6\nmax_cycles = 20');
  await page.locator("#report", { hasText: /6 by 6.*counting/s }).waitFor();
  assert.equal(await report(page), good);
  assert.match(await page.locator("#mistake").innerText(), /Line 5: .*cycles/);
});

test("a reload and a copied link lose nothing", async () => {
  const page = await site.visit();
  const text = `${DROP}# ½ of 🎲, #1 at 50%+\n`;
  await type(page, text);
  await fill(page.getByLabel("Seed"), "77");
  await fill(page.getByLabel("Draws in a play"), "50");
  await page.getByRole("radio", { name: "asm6" }).check();
  const before = await report(page);
  assert.match(before, /from seed 77/);
  await page.reload();
  assert.equal(await report(page), before);

  const address = await copied(page, "share");
  assert.equal(decodeURIComponent(address.split("#spec=")[1] ?? ""), text);
  const other = await site.visit(address.slice(site.url.length));
  assert.equal(await spec(other), text);
  assert.equal(await report(other), before);
  assert.ok(await other.getByRole("radio", { name: "asm6" }).isChecked());

  await other.goto(site.url + link(LOOT));
  await other.getByRole("slider", { name: "heart" }).waitFor();
});

test("the files and the report are the command's, byte for byte", async () => {
  const page = await site.visit(link(LOOT));
  writeFileSync(join(folder, "pick.toml"), await downloaded(page, "save"));
  assert.equal(readFileSync(join(folder, "pick.toml"), "utf8"), LOOT);
  const offered = await page.locator("#languages label").allInnerTexts();
  const syntaxes = offered.map((name) =>
    name.toLowerCase().replace("c for ", "").replace("cc65", "ca65"),
  );
  const known = nespick(folder, "export", "-h")
    .match(/possible values: ([^\]]*)/)?.[1]
    ?.split(/,\s+/);
  assert.deepEqual([...new Set(syntaxes)].sort(), known?.sort());
  for (const [index, name] of offered.entries()) {
    const syntax = syntaxes[index] ?? "";
    nespick(folder, "export", "pick.toml", "--syntax", syntax, "--out", name);
    const written = (file: string): Buffer => readFileSync(join(folder, name, file));
    await page.getByRole("radio", { name, exact: true }).check();
    await page.getByRole("radio", { name: "How to call it" }).check();
    assert.match(
      await page.locator("#code").innerText(),
      /^C |Fab/.test(name) ? /loot_next\(/ : /jsr loot/,
    );

    const zipped = unzipSync(await downloaded(page, "download-all"));
    assert.deepEqual(Object.keys(zipped).sort(), readdirSync(join(folder, name)).sort());
    for (const [file, bytes] of Object.entries(zipped))
      assert.ok(written(file).equals(bytes), file);

    const [file, bytes] = Object.entries(zipped)[0] ?? assert.fail();
    await page.getByRole("radio", { name: file, exact: true }).check();
    assert.ok(written(file).equals(await downloaded(page, "download")));
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await page.click("#copy");
    await page.waitForFunction(
      async (text) => (await navigator.clipboard.readText()) === text,
      strFromU8(bytes),
    );
    assert.equal(await clipboard(page), strFromU8(bytes));
  }

  nespick(folder, "explain", "pick.toml", "--html", "page.html");
  const sections = await page.evaluate(
    (html) =>
      [new DOMParser().parseFromString(html, "text/html"), document].map((root) =>
        [...root.querySelectorAll(".report section")].map((section) => section.outerHTML),
      ),
    readFileSync(join(folder, "page.html"), "utf8"),
  );
  assert.equal(sections[0]?.length, 2);
  assert.deepEqual(sections[1], sections[0]);
});

test("dealing gives the command's picks by name, one at a time", async () => {
  const page = await site.visit(`?seed=9${link(LOOT)}`);
  writeFileSync(join(folder, "deal.toml"), LOOT);
  const { selectors } = JSON.parse(
    nespick(folder, "explain", "deal.toml", "--json", "--seed", "9"),
  );
  const wanted = selectors[1].observed.first_draws.map((value: number) => "IJL"[value]);
  await page.getByLabel("Selector to deal from").selectOption("piece");
  await button(page, "Start over").click();
  for (let count = 1; count <= 7; count++) {
    await button(page, "Deal one").click();
    assert.deepEqual(await page.locator(".hand.ours li").allInnerTexts(), wanted.slice(0, count));
  }
});

test("a file is opened however it was saved, and a damaged one changes nothing", async () => {
  const page = await site.visit();
  await open(page, "drop.toml", Buffer.from(`\ufeff${DROP.replaceAll("\n", "\r\n")}`, "utf16le"));
  await box(page, "Percent").waitFor();
  assert.equal(await spec(page), DROP);

  await open(page, "title.png", readFileSync(join(ROOT, "docs/images/title.png")));
  await page.getByText("title.png was not opened: it is not text").waitFor();
  await open(page, "huge.toml", Buffer.alloc(2 << 20, "#"));
  await page.getByText("huge.toml was not opened: it is over 1 MiB").waitFor();
  assert.equal(await spec(page), DROP);
});

test("a damaged link gets a message and a way back", async () => {
  let page = await site.visit("?seed=x&draws=0#spec=%5Bselectors%2");
  assert.match(await page.locator("#notice").innerText(), /link is damaged/);
  assert.match(await report(page), /from seed 1\b/);

  page = await site.visit(link(DROP.slice(0, -20)));
  assert.match(await page.locator("#mistake").innerText(), /Line \d/);
  await button(page, "Start from an example").click();
  assert.match(await report(page), /Mean cycles/);
});

test("markup in a spec stays text", async () => {
  const markup = "<img id=planted src=icon.svg>";
  const page = await site.visit(link(`# ${markup}\n${DROP}`));
  for (const text of [
    `[selectors."${markup}"]\nkind = "${markup}"`,
    LOOT.replace("coin", `"${markup}"`),
    LOOT.replace('"I"', `"${markup}"`),
  ]) {
    await type(page, text);
    await settled(page);
    assert.match(await page.locator("#mistake").innerText(), /<img/);
    assert.equal(await page.locator("#planted").count(), 0);
  }
});

test("a slow spec shows progress, and typing goes on and replaces it", async () => {
  const page = await site.visit(link(DROP));
  const sweep = (index: number): string =>
    `s${index} = { kind = "sweep", count = ${65535 - index} }`;
  await type(page, `[selectors]\n${Array.from({ length: 100 }, (_, it) => sweep(it)).join("\n")}`);
  await page.getByRole("progressbar").waitFor();
  await page.keyboard.type(" # still typing");
  assert.match(await spec(page), /still typing$/);
  assert.equal(await page.locator("#results").getAttribute("aria-busy"), "true");

  await type(page, LOOT);
  assert.match(await report(page), /heart/);
  assert.ok(await page.getByRole("progressbar").isHidden());
});

test("the keyboard alone goes from a recipe to a download", async () => {
  const page = await site.visit();
  const tabTo = async (target: Locator): Promise<void> => {
    for (let presses = 0; presses < 80; presses++) {
      await page.keyboard.press("Tab");
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    assert.fail(`Tab never reaches ${target}`);
  };
  await tabTo(page.locator("#gallery button").first());
  const pills = (await page.locator("#gallery b").allInnerTexts()).findIndex((it) =>
    it.startsWith("Pills"),
  );
  for (let presses = 0; presses < pills; presses++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("slider").first());
  await page.keyboard.press("ArrowLeft");
  assert.match(await report(page), /count = 8/);
  await tabTo(button(page, "Deal one"));
  await page.keyboard.press("Space");
  assert.match((await page.locator("#last-pick").textContent()) ?? "", /^Draw 13: \d$/);
  await tabTo(page.getByRole("radio", { name: "ca65", exact: true }));
  await page.keyboard.press("ArrowRight");
  await tabTo(button(page, "Download all"));
  await page.keyboard.press("Enter");
  assert.ok("nespick_zp.asm" in unzipSync((await site.download()).bytes));
});

test("it fits 375 pixels, in light and in dark", async () => {
  const page = await site.visit(link(LOOT), { width: 375, height: 700 });
  const backgrounds = new Set<string>();
  for (const colorScheme of ["light", "dark"] as const) {
    await page.evaluate(
      (it) => document.documentElement.style.setProperty("color-scheme", it),
      colorScheme,
    );
    backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  assert.equal(backgrounds.size, 2);
  const widths = await page.evaluate(() =>
    [...document.querySelectorAll("html, .card")].map((it) => it.scrollWidth - it.clientWidth),
  );
  assert.deepEqual(widths, [0, 0, 0, 0]);
});
