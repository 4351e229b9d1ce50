// Using the hall with no mouse, where it matters that one can see which thing has the focus.

import { expect } from "@playwright/test";
import { pressOn } from "./pages.js";

/** More than any screen has things to focus. */
const MOST_STOPS = 50;

/** Presses keys that move the focus, which must be in sight after each. */
export async function steer(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    expect(await page.evaluate(focusFault), `after ${key}`).toBeNull();
  }
}

export async function tabTo(target) {
  for (let stops = 0; !(await target.evaluate((target) => target === document.activeElement)); stops++) {
    expect(stops, `Tab never reaches ${target}`).toBeLessThan(MOST_STOPS);
    await steer(target.page(), "Tab");
  }
}

/** Fills in the form that has the focus, tabbing from field to field, and sends it. */
export async function typeForm(page, first, ...others) {
  await expect(page.locator("input:focus")).toBeVisible();
  await page.keyboard.type(first);
  for (const value of others) {
    await steer(page, "Tab");
    await page.keyboard.type(value);
  }
  await pressOn(page, "Enter");
}

/** Runs in the page. */
function focusFault() {
  const focused = document.activeElement;
  if (focused === document.body) return "Nothing has the focus";
  // A radio button is unseen, and its tile is drawn instead.
  const drawn = focused.matches(".choice input") ? focused.nextElementSibling : focused;
  const { outlineStyle, outlineWidth } = getComputedStyle(drawn);
  const { top, bottom } = drawn.getBoundingClientRect();
  if (!drawn.checkVisibility({ opacityProperty: true }) || bottom < 0 || top > innerHeight) {
    return `${drawn.outerHTML} is out of sight`;
  }
  return outlineStyle === "none" || Number.parseFloat(outlineWidth) < 2 ? `${drawn.outerHTML} has no ring` : null;
}
