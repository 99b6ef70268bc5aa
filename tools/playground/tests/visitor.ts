// What a visitor does on the page.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import type { Locator, Page } from "playwright-core";
import { settled, start } from "./site";

export const DROP = `# Tuned on level 3: 100% sure & "final" (really).
[selectors.drop]
kind = "pity"
percent = 5 # Was 4.
`;
export const LOOT = `[selectors.loot]
kind = "weighted"
weights = { coin = 40, heart = 25, star = 1 }
[selectors.piece]
kind = "bag"
items = ["I", "J", "L"]
`;

export const site = await start();
export const folder = mkdtempSync(join(tmpdir(), "playground-"));
afterEach(() => assert.deepEqual(site.faults.splice(0), []));
after(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

export const button = (page: Page, name: string): Locator =>
  page.getByRole("button", { name }).first();
export const editor = (page: Page): Locator => page.getByRole("textbox", { name: "The spec" });
export const box = (page: Page, name: string): Locator =>
  page.getByRole("textbox", { name, exact: true }).first();

export async function spec(page: Page): Promise<string> {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

export async function report(page: Page): Promise<string> {
  await settled(page);
  return page.locator("#report").innerText();
}

/** Playwright only pretends to insert text in Firefox, so these two paste it. */
export async function fill(field: Locator, text: string): Promise<void> {
  await field.evaluate((_, text) => navigator.clipboard.writeText(text), text);
  await field.press("ControlOrMeta+a");
  await field.page().keyboard.press(text === "" ? "Delete" : "ControlOrMeta+v");
}

export function type(page: Page, text: string): Promise<void> {
  return fill(editor(page), text);
}

export async function downloaded(page: Page, id: string): Promise<Buffer> {
  await page.click(`#${id}`);
  return (await site.download()).bytes;
}

export async function open(page: Page, name: string, buffer: Buffer): Promise<void> {
  await page.setInputFiles("#file", { name, buffer, mimeType: "application/octet-stream" });
}

export const menu = (page: Page, name: string): Locator =>
  page.getByRole("combobox", { name, exact: true }).first();
export const slider = (page: Page, name: string): Locator =>
  page.getByRole("slider", { name, exact: true }).first();

export function clipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function copied(page: Page, id: string): Promise<string> {
  await page.click(`#${id}`);
  await page.locator(`#${id}`, { hasText: "Copied" }).waitFor();
  return clipboard(page);
}

export async function header(page: Page): Promise<string> {
  return strFromU8(unzipSync(await downloaded(page, "download-all"))["nespick.h"] ?? assert.fail());
}

export async function savedName(page: Page): Promise<string> {
  await page.click("#save");
  return (await site.download()).name;
}

/** Waits until the editor has `text`. */
export async function shows(page: Page, text: string): Promise<void> {
  const has = (text: string): boolean =>
    [...document.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n") === text;
  await page.waitForFunction(has, text).catch(() => {});
  assert.equal(await spec(page), text);
}

export async function works(page: Page): Promise<void> {
  await settled(page);
  assert.equal(await page.locator("#refusal").textContent(), "");
}
