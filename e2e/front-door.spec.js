// The hall's menu, quick games and "Otra vez".

import * as bingo from "./support/bingo.js";
import * as deal from "./support/deal.js";
import { expect, follow, move, online, pressOn, SIDEWAYS, SIZES, told } from "./support/index.js";
import * as memory from "./support/memory.js";
import { expectAccessible, expectFits } from "./support/screens.js";
import { hiddenSetup } from "./support/setup.js";
import { Client, caption, press, restart, test } from "./support/table.js";

/** Counts what a person does in a tab, from page to page. It gives a function that reads the count. */
async function countEffort(page) {
  const effort = { clicks: 0, keys: 0 };
  await page.exposeFunction("count", (kind) => effort[kind]++);
  await page.addInitScript(() => {
    addEventListener("pointerdown", () => window.count("clicks"), true);
    addEventListener("keydown", () => window.count("keys"), true);
    addEventListener("input", () => window.count("keys"), true);
  });
  await page.goto("/");
  return () => effort;
}

test("the first ball is two clicks from the hall", async ({ page }) => {
  const effort = await countEffort(page);
  await follow(page, /Cantar bingo/);
  await online(page);
  await move(page, () => press(page, "Sacar bola"));
  await expect(page.locator(".ball-board .out")).toHaveCount(1);
  expect(effort()).toEqual({ clicks: 2, keys: 0 });
});

test("the QR code is one click from the hall, and going back and forth makes one table", async ({ page }) => {
  const effort = await countEffort(page);
  await follow(page, /Jugar en familia/);
  await expect(page.locator("#invitation .qr")).toBeVisible();
  expect(effort()).toEqual({ clicks: 1, keys: 0 });
  const table = page.url();
  await follow(page, "Volver");
  await follow(page, /^Jugar en familia/);
  expect(page.url()).toBe(table);
});

test("a quick Memoria is two clicks and no typing, comes again, and touches no record", async ({ page, hall }) => {
  const [effort, records] = [await countEffort(page), await hall.records()];
  await follow(page, "Juego de Memoria");
  await follow(page, "Partida rápida");
  const game = await memory.dealt(page, hall, [{ name: "Jugador 1" }, { name: "Jugador 2" }], "practice");
  await expect(page.locator(".scores .name")).toHaveText(["Jugador 1", "Jugador 2"]);
  expect(effort()).toEqual({ clicks: 2, keys: 0 });

  await memory.skip(page, game.pairs.flat());
  await expect(caption(page)).toContainText(`¡Ganó ${game.first}!`);
  await move(page, () => page.keyboard.press("o"));
  await expect(page.locator(".grid .covered")).toHaveCount(12);
  await expect(page.locator(".scores .name")).toHaveText(["Jugador 1", "Jugador 2"]);
  expect(await hall.records()).toEqual(records);

  await page.goto("/memory/menu");
  await expect(page.locator(".menu > *")).toHaveCount(5);
  await follow(page, "4 jugadores");
  await expect(page.getByRole("alert")).toContainText("¿Abandonarla y empezar otra?");
  await follow(page, "Sí, confirmar");
  await expect(page.locator(".scores .name")).toHaveCount(4);
});

test("a quick Deal against the computer is a game each, and it is never called you", async ({ page, hall }) => {
  await page.goto("/deal");
  await follow(page, "Contra la computadora");
  await online(page);
  await deal.skip(page, [1, 2, 3, 4, 5]);
  const offer = await deal.hearOffer(page);
  await deal.yes(page);
  await expectFits(page, "quick-deal-sold", [...SIZES, SIDEWAYS]);
  await page.goto("/");
  await expect(page.locator(".unfinished")).toContainText("Le toca a Robot");
  await follow(page, /Continuar/);
  await online(page);
  await page.evaluate(() => {
    window.captions = new Set();
    const live = document.querySelector("[data-socket]");
    live.addEventListener("updated", () => window.captions.add(live.querySelector(".caption").textContent));
  });
  await move(page, () => press(page, "Le toca a Robot"));

  // The host can cut the computer's thinking short, which keeps the test quick.
  const line = await (await Client.host(hall)).open("quick-deal", "shared");
  while (!line.stage.includes("data-result")) await line.ask("advance");
  await expect(caption(page)).toContainText(/gana la partida|empatan/);
  await told(page);
  const text = await caption(page).textContent();
  const own = deal.amountOf(text.match(/(?:se lleva|gana) (\$\s[\d.,]*\d)/)[1]);
  expect(text).toContain(`con ${deal.money(Math.max(offer, own))}!`);
  const captions = (await page.evaluate(() => [...window.captions])).join(" ");
  expect(captions).toContain("Robot elige su maletín");
  expect(captions).not.toMatch(/\b(tu|te|tuyo)\b/i);
  expect(hiddenSetup(hall, "quick-deal").ranks).toHaveLength(12);
});

test("a classic game comes again with no password, but only for those who played it", async ({ page, hall }) => {
  const game = await memory.start(page, hall);
  await memory.skip(page, game.pairs.flat());
  await move(page, () => press(page, "Otra vez"));
  await page.reload();
  const second = await memory.dealt(page, hall);
  await memory.skip(page, second.pairs.flat());
  expect((await hall.records()).memory.reduce((sum, { wins }) => sum + wins, 0)).toBe(2);
  await pressOn(page, "Enter");
  await page.goto("/memory/play");
  await expect(page).toHaveURL(/\/memory$/);
});

for (const lang of ["es", "en"]) {
  test(`the hall lists what can be continued, also after a kill, in ${lang}`, async ({ device, hall }) => {
    const page = await device({ host: true, lang });
    await expectFits(page, "home");
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
    await bingo.start(page, hall);
    await page.goto("/");
    await pressOn(page, "5");
    await online(page);
    await bingo.draw(page, 3);
    await page.goto("/");
    await pressOn(page, "4");
    await restart(hall);
    await page.goto("/");
    await expect(page.locator(".unfinished")).toHaveText([/familia|family/, /(bola|ball) 3/, /Abuela/]);
    await expectFits(page, "home-unfinished");
    await expectAccessible(page, "home");
    await page.locator(".unfinished a").nth(1).click();
    await expect(page.locator(".ball-board .out")).toHaveCount(3);
  });
}
