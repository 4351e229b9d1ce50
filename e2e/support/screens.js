// What must hold of any screen: it fits, and it can be used without sight or a mouse.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { SIZES } from "./devices.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const SHOTS = fileURLToPath(new URL("../shots", import.meta.url));

/**
 * At each size, a game must fit the screen and no page may scroll sideways or cut text off.
 * With KERMES_SHOTS set, each is also saved in `e2e/shots/`, to be looked at, and checked in the other language too.
 */
export async function expectFits(page, name, sizes = SIZES) {
  await expectEachSizeFits(page, name, sizes);
  if (process.env.KERMES_SHOTS) await checkInOtherLanguage(page, name, sizes);
}

/** In a second browser with the same cookies. What only the first one holds, such as a refusal, is not there. */
async function checkInOtherLanguage(page, name, sizes) {
  const locale = (await page.getAttribute("html", "lang")) === "es" ? "en" : "es";
  const options = { locale, viewport: page.viewportSize(), reducedMotion: "reduce" };
  const context = await page.context().browser().newContext(options);
  await context.addCookies((await page.context().cookies()).filter(({ name }) => !name.endsWith("lang")));
  const twin = await context.newPage();
  // The hall may be down on purpose.
  if ((await twin.goto(page.url()).catch(() => undefined))?.ok()) {
    await twin.locator("[data-online], html:not(:has([data-socket]))").waitFor();
    await expectEachSizeFits(twin, `${name}-again`, sizes);
    await expectAccessible(twin, `${name} in ${locale}`);
  }
  await context.close();
}

async function expectEachSizeFits(page, name, sizes) {
  const [usual, lang] = [page.viewportSize(), await page.getAttribute("html", "lang")];
  // The usual size comes last, which saves going back to it.
  const isUsual = (size) => size.width === usual.width && size.height === usual.height;
  for (const size of sizes.toSorted((a, b) => isUsual(a) - isUsual(b))) {
    await page.setViewportSize(size);
    await page.evaluate(entrancesEnded);
    const label = `${name}-${lang}-${size.width}`;
    expect.soft(await page.evaluate(layoutFaults), label).toEqual([]);
    if (process.env.KERMES_SHOTS) {
      await page.screenshot({ path: join(SHOTS, `${label}.png`), fullPage: true });
    }
  }
  if (!sizes.some(isUsual)) await page.setViewportSize(usual);
}

export async function expectAccessible(page, name) {
  // A game's page is checked many times over, and keeps axe from the first.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ["violations"] })).violations,
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const faults = serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect.soft(faults, name).toEqual([]);
}

/** Runs in the page. A ball that is still rolling in is partly off the screen. */
async function entrancesEnded() {
  // Texts are fitted to a new size in the next frame, before it is painted.
  if (document.querySelector(".fit")) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const isEntrance = (it) => it.playState === "running" && it.effect.getComputedTiming().endTime <= 1500;
  const entrances = document.getAnimations().filter(isEntrance);
  return Promise.allSettled(entrances.map((it) => it.finished)).then(() => {});
}

/** Runs in the page. Text may be shortened with an ellipsis, or be in a box that scrolls. */
function layoutFaults() {
  const [root, faults] = [document.documentElement, []];
  if (root.scrollWidth > innerWidth) faults.push("The page scrolls sideways");
  if (root.matches(".fits") && root.scrollHeight > innerHeight) faults.push("The game scrolls");

  const cutBy = (text) => {
    const range = document.createRange();
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    if (box.width === 0) return null;
    // A line's box is taller than its letters.
    const slack = 0.25 * Number.parseFloat(getComputedStyle(text.parentElement).fontSize);
    let across = true;
    for (let frame = text.parentElement; frame; frame = frame.parentElement) {
      const style = getComputedStyle(frame);
      if (style.clipPath !== "none" || style.visibility === "hidden" || style.overflowY === "auto") return null;
      if (style.webkitLineClamp !== "none") return null;
      if (style.textOverflow === "ellipsis") across = false;
      if (style.overflowY !== "hidden") continue;
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      if (across && (box.left < left - 1 || box.right > right + 1)) return frame;
      if (box.top < top - slack || box.bottom > bottom + slack) return frame;
    }
    return null;
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const frame = texts.currentNode.data.trim() && cutBy(texts.currentNode);
    if (frame) faults.push(`"${texts.currentNode.data}" is cut off by ${frame.localName}.${frame.className}`);
  }
  return faults;
}
