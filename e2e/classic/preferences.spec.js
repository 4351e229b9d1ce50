// Language and sound.

import * as bingo from "../support/bingo.js";
import { expect, expectRefusal, follow, online, refresh, test } from "../support/index.js";
import * as memory from "../support/memory.js";

test("the language follows the browser, and falls back to Spanish", async ({ device, hall }) => {
  for (const [lang, title] of Object.entries({ "en-GB": "Deal or No Deal", "fr-FR": "Trato o no trato" })) {
    await expect((await device({ host: true, lang })).getByRole("link", { name: title })).toBeVisible();
  }
  for (const [accepted, lang] of Object.entries({
    "fr, en;q=0.8, es;q=0.5": "en",
    "en;q=0.2, es-VE": "es",
    "": "es",
  })) {
    const { body } = await hall.request("/", { headers: { "accept-language": accepted } });
    expect(body, accepted).toContain(`<html lang="${lang}"`);
  }
});

test("the switch changes the language in mid-game, refusals included, and is remembered", async ({ page, hall }) => {
  const { pairs } = await memory.start(page, hall);
  await memory.uncover(page, pairs[0][0]);
  await follow(page, "English");
  await online(page);
  await memory.uncover(page, pairs[0][1]);
  await expect(page.locator(".caption")).toContainText("Congratulations");
  await page.keyboard.type("99");
  await expectRefusal(page, "off the board");
  await page.goto("/nowhere");
  await expectRefusal(page, "That page does not exist.");
  await follow(page, "Español");
  await expectRefusal(page, "Esa página no existe.");
});

test("moves make a sound until it is muted, which is remembered", async ({ page, hall }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notesOfABall = async () => {
    const before = await page.evaluate(() => window.notes);
    await bingo.draw(page);
    return (await page.evaluate(() => window.notes)) - before;
  };
  const mute = page.getByRole("button", { name: "Silenciar" });
  await bingo.start(page, hall, { pattern: "full" });
  // The first key only wakes the sound.
  await expect.poll(notesOfABall).toBeGreaterThan(0);
  await mute.click();
  // Space still draws a ball, though the button was the last thing clicked.
  expect(await notesOfABall()).toBe(0);
  await refresh(page);
  await expect(mute).toHaveAttribute("aria-pressed", "true");
  await mute.click();
  await expect.poll(notesOfABall).toBeGreaterThan(0);
});
