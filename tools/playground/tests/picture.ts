// Rewrites the README's screenshot.

import { join } from "node:path";
import { ROOT, settled, start } from "./site";

const site = await start();
try {
  const page = await site.visit("", { width: 1360, height: 906 });
  await page.getByRole("button", { name: "Loot" }).click();
  await settled(page);
  await page.screenshot({ path: join(ROOT, "docs/images/playground.png") });
} finally {
  await site.close();
}
