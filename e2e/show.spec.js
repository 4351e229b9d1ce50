// The show: results told in order on every screen, sound, buzzing, and the replay of a draw.

import * as bingo from "./support/bingo.js";
import * as deal from "./support/deal.js";
import { expect, follow, move, online, PHONE, told } from "./support/index.js";
import { expectAccessible, expectFits } from "./support/screens.js";
import { hiddenSetup } from "./support/setup.js";
import { inspect, Table, test } from "./support/table.js";

/** Notes when each of `signs`, a selector or some words, is first in sight or read out. */
function watchFor(page, signs) {
  const watch = (signs) => {
    window.firstSeen = {};
    const isShown = (sign) =>
      sign.words
        ? // biome-ignore lint/performance/useDomNodeTextContent: only what is on show counts
          `${document.body.innerText} ${document.getElementById("announcer").textContent}`.includes(sign.words)
        : [...document.querySelectorAll(sign)].some((it) => it.checkVisibility({ visibilityProperty: true }));
    const look = () => {
      for (const [name, sign] of Object.entries(signs)) if (isShown(sign)) window.firstSeen[name] ??= performance.now();
    };
    new MutationObserver(look).observe(document, { attributes: true, childList: true, subtree: true });
  };
  return page.evaluate(watch, signs);
}

/** Each came in a moment of its own, after the one before. */
async function expectOrder(page, ...names) {
  await page.waitForFunction((last) => last in window.firstSeen, names.at(-1));
  const seen = await page.evaluate(() => window.firstSeen);
  for (const [index, name] of names.slice(1).entries()) {
    expect(seen[name] - seen[names[index]], `${name} after ${names[index]}`).toBeGreaterThan(500);
  }
}

function noteBuzzes() {
  window.buzzes = 0;
  navigator.vibrate = () => ++window.buzzes;
}

for (const motion of [true, false]) {
  test(`a bingo is the roll, the ball and then the words on every screen, ${motion ? "with" : "without"} motion`, async ({
    device,
    hall,
  }) => {
    const table = await Table.create(hall, "bingo");
    await table.planBingo({ real_drum: true });
    const [phone, tv] = [await table.phone(device, "Ana", { motion }), await table.tv(device, { motion })];
    const remote = await device({ host: true, size: PHONE, motion });
    await table.remote(remote);
    await phone.evaluate(noteBuzzes);
    await phone.locator(".me").click();
    await table.start();
    const line = hiddenSetup(hall, table.code).cards[0][0];
    await expect(phone.locator(".hand")).toBeVisible();
    await table.enter(...line.slice(0, 4));
    await expect(phone.locator(".needed")).toHaveText(String(line[4]));
    await expect(phone.getByText("¡Falta una!")).toBeVisible();
    expect(await phone.evaluate(() => window.buzzes)).toBe(1);
    await inspect(phone, "one-away", [PHONE]);

    const signs = { roll: ".rolling", ball: `.last-ball [data-fresh="${line[4]}"]`, words: { words: "Ganó Ana" } };
    await watchFor(tv, { ...signs, card: ".winning-card .card" });
    await watchFor(phone, { ...signs, own: { words: "Ganaste" } });
    await watchFor(remote, { ...signs, void: { words: "Anular el premio" } });
    await table.enter(line[4]);
    for (const [page, own] of [
      [tv, "card"],
      [phone, "own"],
      [remote, "void"],
    ]) {
      await expectOrder(page, "roll", "ball", "words");
      await expectOrder(page, "ball", own);
    }
    await expect(tv.locator(".winning-card td.winning")).toHaveText(line.map((ball) => `${ball} marcado`));
    expect(await phone.evaluate(() => window.buzzes)).toBe(2);
  });
}

test("the case opens before the verdict", async ({ page, hall }) => {
  await deal.start(page, hall);
  await deal.skip(page, [1, 2, 3, 4, 5, 6, 7]);
  await deal.hearOffer(page);
  await watchFor(page, { roll: ".rolling", case: ".case.own.open", words: { words: "que la oferta" } });
  await deal.yes(page);
  await expectOrder(page, "roll", "case", "words");
});

test("the podium fills from its third step, and phones wait for it", async ({ page, hall, device }) => {
  const host = (await Table.create(hall, "bingo")).host;
  const table = await Table.at(host, await host.post("/evening", {}));
  const plan = { options: { bingo: { format: 30, drum: "real", outside: true } } };
  await table.order({ programme: { rounds: [plan, plan, plan] } });
  const phone = await table.phone(device, "Ana");
  await page.goto(table.path("tv"));
  await online(page);
  for (const [round, names] of [["Ana", "Beto", "Eva"], ["Ana", "Beto"], ["Ana"]].entries()) {
    if (round > 0) await table.order("leave");
    await table.start();
    await table.enter(1);
    for (const [index, name] of names.entries()) await table.order({ accept: { card: index + 1, name } });
    await table.order({ play: { bingo: "confirm" } });
  }
  await expect(page.locator("#stage")).toHaveAttribute("data-result", /^3\./);
  await Promise.all([told(page), told(phone)]);
  const steps = Object.fromEntries([3, 2, 1].map((place) => [place, `.place-${place} .who`]));
  await watchFor(page, { roll: ".rolling", ...steps, words: { words: "¡Ganó Ana!" } });
  await watchFor(phone, { roll: ".rolling", last: "[data-veil='1']", words: { words: "lugar 1" } });
  await table.order("leave");
  await expectOrder(page, "roll", 3, 2, 1, "words");
  await expectOrder(phone, "roll", "last", "words");
  await inspect(page, "podium-of-three");
});

test("a phone buzzes when its turn comes, and at no other", async ({ device, hall }) => {
  const table = await Table.create(hall, "memory");
  const phones = [await table.phone(device, "Ana"), await table.phone(device, "Beto")];
  for (const phone of phones) {
    await phone.evaluate(noteBuzzes);
    await phone.locator(".me").click();
  }
  await table.start();
  const { digits, first } = hiddenSetup(hall, table.code);
  const buzzes = () => Promise.all([first, 1 - first].map((index) => phones[index].evaluate(() => window.buzzes)));
  await expect(phones[first].locator(".me")).toContainText("¡Te toca!");
  expect(await buzzes()).toEqual([1, 0]);
  for (const cell of [0, digits.findIndex((digit) => digit !== digits[0])]) {
    await move(phones[first], () => phones[first].locator(".tile").nth(cell).click());
  }
  await table.skipWait();
  await expect.poll(buzzes).toEqual([1, 1]);
});

test("every tune is heard, none clips, and the volume turns them down", async ({ page, hall }) => {
  const peaks = await page.evaluate(async () => {
    const { play, TUNES } = await import("/assets/tunes.js");
    const peak = async (name, volume) => {
      const audio = new OfflineAudioContext(1, 16000 * 4, 16000);
      play(name, audio, volume);
      return (await audio.startRendering()).getChannelData(0).reduce((most, it) => Math.max(most, Math.abs(it)), 0);
    };
    const all = { quiet: await peak("good", 0.25) };
    for (const name of Object.keys(TUNES)) all[name] = await peak(name, 1);
    return all;
  });
  for (const [name, peak] of Object.entries(peaks)) expect(peak > 0.02 && peak < 1, `${name}: ${peak}`).toBe(true);
  expect(peaks.quiet / peaks.good).toBeCloseTo(0.25, 1);

  await bingo.start(page, hall);
  await page.getByRole("slider", { name: "Volumen" }).fill("50");
  await bingo.draw(page);
  await page.reload();
  expect(await page.evaluate(async () => (await import("/assets/sound.js")).volume())).toBe(0.25);
});

test("Bingo's review replays the draw, and names the winner at the winning ball", async ({ page, hall }) => {
  const { balls, length, winners } = await bingo.start(page, hall);
  await bingo.skip(page, length);
  await follow(page, "Repaso");
  const [slider, out] = [page.getByRole("slider"), page.locator(".replay .ball-board .out")];
  await expect(out).toHaveCount(length);
  await expectFits(page, "replay");
  await expectAccessible(page, "replay");
  await slider.fill(String(length - 1));
  await expect(page.locator(".replay .ball-board .latest")).toHaveText(String(balls[length - 2]));
  await expect(page.locator(".milestones li")).toBeHidden();
  await page.getByRole("button", { name: "Reproducir" }).click();
  await expect(page.locator(".milestones li")).toBeVisible();
  await expect(page.locator(".milestones")).toContainText(winners[0]);
  await expect(page.getByRole("button", { name: "Reproducir" })).toHaveAttribute("aria-pressed", "false");
});
