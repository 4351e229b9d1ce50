// Waiting on, and reading, what any page has.

import { expect } from "@playwright/test";
import { record } from "./devices.js";

/** Waits until a live page's socket has had its first frame. */
export function online(page) {
  return page.locator("[data-online]").waitFor();
}

export function offline(page) {
  return page.locator("#offline").waitFor();
}

export async function refresh(page) {
  await page.reload();
  await online(page);
}

/** `record`, for a live page that is already open: it is loaded again, so that its socket is heard too. */
export async function recordAfresh(page) {
  const heard = record(page);
  await refresh(page);
  return heard;
}

/** Does something that loads another page, and waits until that page's scripts have run. */
export async function navigate(page, action) {
  await Promise.all([page.waitForEvent("load"), action()]);
}

/** Follows the link or presses the button with these words, to another page. */
export function follow(page, name) {
  const target = page.getByRole("link", { name }).or(page.getByRole("button", { name }));
  return navigate(page, () => target.click());
}

/** Waits until a result has been told to its end. */
export function told(page) {
  return until(page, "html:not(:has([aria-busy]))");
}

/** Unfolds "Más opciones" inside `scope`, which is by default the remote's first tab. */
export async function moreOptions(page, scope = "#stage") {
  const fold = page.locator(`${scope} .more-options`).first();
  if ((await fold.getAttribute("open")) === null) await fold.locator("summary").click();
}

/** Opens one of the remote's tabs, on a screen too narrow to show them all. */
export async function openTab(page, tab) {
  const link = page.locator(`.remote-tabs [href="#${tab}"]`);
  if (await link.isVisible()) await link.click();
}

/** Waits until every control is past its first moment. A click waits for that by itself, but a key does not. */
export function ready(page) {
  return until(page, "html:not(:has([aria-disabled], [aria-busy]))");
}

/** Presses a key that leads to another page. */
export async function pressOn(page, key) {
  await ready(page);
  return navigate(page, () => page.keyboard.press(key));
}

/** Fills in a form's fields, by their names, and sends it. */
export async function submit(form, fields) {
  for (const [name, value] of Object.entries(fields)) await form.locator(`[name="${name}"]`).fill(value);
  await navigate(form.page(), () => form.locator("button").last().click());
}

/** Makes a move on a live page, and waits until the screen shows that the game has moved on. */
export async function move(page, action) {
  await ready(page);
  const before = await page.evaluate(() => ({ ...document.getElementById("stage").dataset }));
  await action();
  await until(page, `#stage:not([data-seen="${before.seen}"][data-cue="${before.cue}"])`);
  await told(page);
}

/**
 * Presses what each selector finds, one move after another, from inside the page. It is for getting to a position, at
 * a fraction of the cost of real clicks. `thenPause` stops the table's clock there, so that a passing moment stays.
 */
export async function hurry(page, selectors, { thenPause = false } = {}) {
  const play = async ([selectors, thenPause]) => {
    const live = document.querySelector("[data-socket]");
    const moment = () => JSON.stringify(document.getElementById("stage").dataset);
    for (const selector of selectors) {
      const before = moment();
      document.querySelector(selector).removeAttribute("aria-disabled");
      document.querySelector(selector).click();
      while (moment() === before) await new Promise((next) => live.addEventListener("updated", next, { once: true }));
      if (live.matches("[aria-busy]")) await new Promise((next) => live.addEventListener("told", next, { once: true }));
    }
    if (!thenPause) return;
    const pause = live.appendChild(document.createElement("button"));
    pause.dataset.order = '"pause"';
    pause.click();
    pause.remove();
  };
  await page.evaluate(play, [selectors, thenPause]);
  if (thenPause) await until(page, ".interruption");
}

export async function resume(page) {
  await page.locator(".interruption button").click();
  await until(page, "#stage:not(:has(.interruption))");
}

/** Waits for an element. Playwright's own waits poll, which over hundreds of moves would be most of the suite's time. */
export async function until(page, selector) {
  const found = (selector) =>
    new Promise((resolve, reject) => {
      const look = () => document.querySelector(selector) && resolve(observer.disconnect());
      const observer = new MutationObserver(look);
      observer.observe(document, { attributes: true, childList: true, subtree: true });
      setTimeout(() => reject(new Error(`Nothing came to match ${selector}`)), 30_000);
      look();
    });
  await page.evaluate(found, selector);
}

/** A real click on a card or a case, without the frames that Playwright would spend seeing that it stands still. */
export function pressPiece(piece) {
  return move(piece.page(), () => piece.click({ force: true }));
}

export function expectRefusal(page, words) {
  return expect(page.getByRole("alert")).toContainText(words);
}

/** The text of each cell in the body of the tables of figures inside `scope`. */
export function figures(scope) {
  return scope
    .locator(".figures tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}
