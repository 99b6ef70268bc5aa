// Serves the built playground on this machine, and opens it in headless Chromium or Firefox.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, firefox, type Page, type ViewportSize } from "playwright-core";

export const ROOT = resolve("../..");
export const BUILT = join(ROOT, "build/playground");

const IS_FIREFOX = process.env.TEST_BROWSER === "firefox";

/** Not the top, since the page must work under any path. */
const FOLDER = "/some/where/";
/** There is none for .wasm, as on the plainest hosts. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const PATIENCE_MS = 60_000;
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];

export interface Site {
  url: string;
  /** Script errors, and requests for anything but the site's files. */
  faults: string[];
  /** Loads the page afresh, at the address with this ending. */
  visit(ending?: string, viewport?: ViewportSize): Promise<Page>;
  /** The next download that no call has given yet. */
  download(): Promise<{ name: string; bytes: Buffer }>;
  close(): Promise<void>;
}

export async function start(): Promise<Site> {
  const faults: string[] = [];
  const files = readdirSync(BUILT);
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0];
    const name = path === FOLDER ? "index.html" : files.find((file) => path === FOLDER + file);
    if (name === undefined) faults.push(`no file at ${path}`);
    response.writeHead(name ? 200 : 404, {
      "content-type": TYPES[extname(name ?? "")] ?? "application/octet-stream",
    });
    response.end(name && readFileSync(join(BUILT, name)));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;
  const downloads = mkdtempSync(join(tmpdir(), "downloads-"));
  const browser = await launch(downloads);
  const page = await browser.newPage({
    permissions: IS_FIREFOX ? [] : ["clipboard-read", "clipboard-write"],
  });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  page.on(
    "request",
    (sent) =>
      sent.url().replace("blob:", "").startsWith(new URL(url).origin) || faults.push(sent.url()),
  );
  // Playwright does not hear of Firefox's downloads, so both browsers' are found in a folder.
  page.on("download", (it) => void it.saveAs(join(downloads, it.suggestedFilename())));

  return {
    url,
    faults,
    async visit(ending = "", viewport = { width: 1280, height: 900 }): Promise<Page> {
      await page.setViewportSize(viewport);
      await page.goto("about:blank");
      await page.goto(url + ending);
      await settled(page);
      return page;
    },
    async download(): Promise<{ name: string; bytes: Buffer }> {
      for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
        const names = readdirSync(downloads);
        const name = names.find((name) => /\.\w+$/.test(name));
        if (!name || names.some((name) => /\.(part|crdownload)$/.test(name))) continue;
        const bytes = readFileSync(join(downloads, name));
        if (bytes.length === 0) continue;
        rmSync(join(downloads, name));
        return { name, bytes };
      }
      throw new Error("nothing was downloaded");
    },
    async close(): Promise<void> {
      await browser.close();
      server.close();
      rmSync(downloads, { recursive: true, force: true });
    },
  };
}

export async function settled(page: Page): Promise<void> {
  await page.locator('#results[aria-busy="false"]').waitFor({ timeout: 90_000 });
}

export function link(spec: string): string {
  return `#spec=${encodeURIComponent(spec)}`;
}

/** Runs the command that `make tools` built, and gives what it printed. */
export function nespick(folder: string, ...words: string[]): string {
  const command = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/nespick");
  return execFileSync(command, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

function launch(downloadsPath: string): Promise<Browser> {
  if (!IS_FIREFOX) {
    const executablePath = find("CHROMIUM", ["google-chrome", "chromium", "chromium-browser"]);
    return chromium.launch({ executablePath, args: QUIET });
  }
  return firefox.launch({
    // This channel drives an ordinary Firefox, not Playwright's own build.
    channel: "moz-firefox",
    downloadsPath,
    executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
    firefoxUserPrefs: {
      "browser.download.alwaysOpenPanel": false,
      "dom.events.testing.asyncClipboard": true,
    },
  });
}

function find(variable: string, names: string[]): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? places.find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return found;
}
