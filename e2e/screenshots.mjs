// Draws the README's pictures again, in docs/images/.
// Usage: KERMES_CHROMIUM=/path/to/chromium [KERMES_BIN=target/debug/kermes] node e2e/screenshots.mjs

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import * as bingo from "./support/bingo.js";
import * as deal from "./support/deal.js";
import { LAUNCH, openDevice } from "./support/devices.js";
import { Hall } from "./support/hall.js";
import * as memory from "./support/memory.js";
import { refresh } from "./support/pages.js";

const SCENES = {
  async hall() {},

  async memory(page, hall) {
    const { pairs, miss } = await memory.start(page, hall);
    await memory.uncover(page, ...pairs[1]);
    await memory.miss(page, miss);
    // Clears the greeting.
    await refresh(page);
    await memory.uncover(page, ...pairs[2], ...pairs[3], ...miss);
  },

  async deal(page, hall) {
    const { cases } = await deal.start(page, hall);
    const [own, ...others] = [12, 0, 3, 22, 7, 15, 9, 24, 1, 18, 5, 13, 20, 10, 4, 16].map((rank) => cases[rank]);
    await deal.choose(page, own);
    for (const count of deal.ROUNDS.slice(0, 3)) {
      await deal.choose(page, ...others.splice(0, count));
      await deal.hearOffer(page);
      if (others.length > 0) await deal.no(page);
    }
  },

  async bingo(page, hall) {
    const { length } = await bingo.start(page, hall, { pattern: "x" });
    await bingo.draw(page, Math.min(30, length - 1));
  },
};

const [hall, faults] = [new Hall(), []];
const browser = await chromium.launch(LAUNCH);
try {
  await hall.start();
  const page = await openDevice(browser, hall, faults, { host: true, size: { width: 1280, height: 720 } });
  for (const [name, stage] of Object.entries(SCENES)) {
    await stage(page, hall);
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.activeElement.blur());
    await page.screenshot({ path: fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url)) });
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
} finally {
  await browser.close();
  await hall.remove();
}
