// Each game from the hall's menu to its record, once by mouse and once by keyboard alone.

import * as bingo from "../support/bingo.js";
import * as deal from "../support/deal.js";
import { expect, figures, follow, move, PHONE, pressOn, submit, test } from "../support/index.js";
import * as memory from "../support/memory.js";

const { ANA, LUIS } = memory;

test("Memoria, from the title screen to the record", async ({ page, hall }) => {
  await follow(page, "Juego de Memoria");
  await follow(page, "Entrar");
  for (const player of [ANA, LUIS]) {
    await follow(page, "b) Inscripción");
    await submit(memory.form(page), player);
  }
  await follow(page, "c) Juego de Memoria");
  for (const { password } of [ANA, LUIS]) await submit(memory.form(page), { password });
  const game = await memory.dealt(page, hall);
  await memory.uncover(page, ...game.pairs[0]);
  await memory.miss(page, game.miss);
  await memory.uncover(page, ...game.pairs.slice(1).flat());
  await follow(page, "Volver al menú");
  await follow(page, "d) Record");
  expect(await figures(page)).toEqual([
    [game.second, "10", "1"],
    [game.first, "2", "0"],
  ]);
});

test("Trato o no trato, from the splash screen to the record", async ({ page, hall }) => {
  await follow(page, "Trato o no trato");
  await follow(page, "Entrar");
  await submit(deal.registerForm(page), deal.ROSA);
  const { cases } = await deal.play(page, hall);
  await deal.choose(page, ...cases.slice(0, 7));
  const offer = deal.money(await deal.hearOffer(page));
  await deal.yes(page);
  await follow(page, "Volver al menú");
  await follow(page, "Récords");
  expect(await figures(page)).toEqual([["Rosa", "1", offer, offer, "1 de 1"]]);
});

test("Bingo by touch, from the title screen to the scoreboard", async ({ device, hall }) => {
  const page = await device({ host: true, size: PHONE, hasTouch: true });
  await follow(page, "Bingo");
  await follow(page, "Entrar");
  await bingo.chooseOptions(page);
  const { length, winners } = await bingo.dealt(page, hall);
  await move(page, () => page.getByRole("button", { name: "Sacar bola" }).tap());
  await bingo.draw(page, length - 1);
  await follow(page, "Marcador");
  expect((await figures(page)).filter(([, wins]) => wins === "1").sort()).toEqual(winners.map((n) => [n, "1"]).sort());
});

/** Fills in the form that has the focus, tabbing from field to field. */
async function typeForm(page, ...values) {
  await expect(page.locator("input:focus")).toBeVisible();
  await page.keyboard.type(values[0]);
  for (const value of values.slice(1)) {
    await page.keyboard.press("Tab");
    await page.keyboard.type(value);
  }
  await pressOn(page, "Enter");
}

test("Memoria by keyboard alone", async ({ page, hall }) => {
  for (const key of ["1", "Enter"]) await pressOn(page, key);
  for (const { name, cedula, password } of [ANA, LUIS]) {
    await pressOn(page, "b");
    await typeForm(page, name, cedula, password);
  }
  await pressOn(page, "c");
  for (const { password } of [ANA, LUIS]) await typeForm(page, password);
  const game = await memory.dealt(page, hall);

  // The first pair holds the first cell, which is where the arrows begin.
  const [[, twin], ...others] = game.pairs;
  const { row, column } = memory.place(twin);
  await page.keyboard.press("ArrowDown");
  await move(page, () => page.keyboard.press("Enter"));
  for (const key of [...Array(row - 1).fill("ArrowDown"), ...Array(column - 1).fill("ArrowRight")]) {
    await page.keyboard.press(key);
  }
  await move(page, () => page.keyboard.press("Enter"));
  for (const { row, column } of others.flat().map(memory.place)) {
    await move(page, () => page.keyboard.type(`${row} ${column}`));
  }
  for (const key of ["Enter", "d"]) await pressOn(page, key);
  expect((await figures(page))[0]).toEqual([game.first, "12", "1"]);
});

test("Trato o no trato by keyboard alone", async ({ page, hall }) => {
  for (const key of ["2", "Enter"]) await pressOn(page, key);
  await expect(page.locator("input:focus")).toBeVisible();
  for (let field = 0; field < 3; field++) await page.keyboard.press("Tab");
  await typeForm(page, deal.ROSA.name, deal.ROSA.password);
  await pressOn(page, "1");
  const { cases } = await deal.dealt(page, hall);
  const round = async (numbers, answer) => {
    for (const number of numbers) await move(page, () => page.keyboard.type(`${number}\n`));
    const offer = await deal.hearOffer(page);
    await move(page, () => page.keyboard.press(answer));
    return deal.money(offer);
  };
  await round(cases.slice(0, 7), "n");
  const offer = await round(cases.slice(7, 12), "T");
  for (const key of ["Enter", "3"]) await pressOn(page, key);
  expect(await figures(page)).toEqual([["Rosa", "1", offer, offer, "1 de 1"]]);
});

test("Bingo by keyboard alone", async ({ page, hall }) => {
  for (const key of ["3", "Enter"]) await pressOn(page, key);
  // Past the three buttons of the top bar and the type of game, to the number of players.
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Tab", "ArrowLeft", "Tab", "Tab"]) await page.keyboard.press(key);
  await typeForm(page, "Abuela");
  const { length } = await bingo.dealt(page, hall, { names: ["Abuela"] });
  await bingo.draw(page, length);
  await pressOn(page, "Enter");
  expect(await figures(page)).toEqual([["Abuela", "1"]]);
});
