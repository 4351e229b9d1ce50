// Each game from the hall's menu to its record, once by mouse and once by keyboard alone.

import * as bingo from "../support/bingo.js";
import * as deal from "../support/deal.js";
import { expect, figures, follow, move, navigate, PHONE, pressOn, submit, test, until } from "../support/index.js";
import { steer, tabTo, typeForm } from "../support/keyboard.js";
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
  await follow(page, "Menú");
  await follow(page, "Récords");
  expect(await figures(page)).toEqual([["Rosa", "1", offer, offer, "1 de 1"]]);
});

test("Bingo by touch: three taps from the hall to the first ball, and on to the scoreboard", async ({
  device,
  hall,
}) => {
  const page = await device({ host: true, size: PHONE, hasTouch: true });
  await navigate(page, () => page.getByRole("link", { name: "Bingo" }).tap());
  await navigate(page, () => page.getByRole("button", { name: "¡A jugar!" }).tap());
  const { balls, length, winners } = await bingo.dealt(page, hall, { names: ["Jugador 1", "Jugador 2"] });
  await page.getByRole("button", { name: "Sacar bola" }).tap();
  await expect(bingo.called(page)).toHaveText([`${balls[0]}`]);

  await bingo.skip(page, length - 1);
  await follow(page, "Marcador");
  expect((await figures(page)).filter(([, wins]) => wins === "1").sort()).toEqual(winners.map((n) => [n, "1"]).sort());
});

test("Memoria by keyboard alone, with the focus in sight", async ({ page, hall }) => {
  await steer(page, "ArrowRight");
  for (const key of ["Enter", "Enter"]) await pressOn(page, key);
  for (const { name, cedula, password } of [ANA, LUIS]) {
    await pressOn(page, "b");
    await typeForm(page, name, cedula, password);
  }
  await tabTo(page.getByRole("link", { name: "c) Juego de Memoria" }));
  await pressOn(page, "Enter");
  for (const { password } of [ANA, LUIS]) await typeForm(page, password);
  const game = await memory.dealt(page, hall);

  // The first pair holds the first cell, which is where the arrows begin.
  const [[, twin], ...others] = game.pairs;
  const { row, column } = memory.place(twin);
  await steer(page, "ArrowDown");
  await move(page, () => page.keyboard.press("Enter"));
  await steer(page, ...Array(row - 1).fill("ArrowDown"), ...Array(column - 1).fill("ArrowRight"));
  await move(page, () => page.keyboard.press("Enter"));
  for (const { row, column } of others.flat().map(memory.place)) {
    await move(page, () => page.keyboard.type(`${row} ${column}`));
  }
  await expect(page.getByRole("link", { name: "Volver al menú" })).toBeFocused();
  for (const key of ["Enter", "d"]) await pressOn(page, key);
  expect((await figures(page))[0]).toEqual([game.first, "12", "1"]);
});

test("Trato o no trato by keyboard alone, with the focus in sight", async ({ page, hall }) => {
  for (const key of ["2", "Enter"]) await pressOn(page, key);
  // Nobody has registered yet, so that is the form with the focus.
  await typeForm(page, deal.ROSA.name, deal.ROSA.password);
  await pressOn(page, "1");
  const { held } = await deal.dealt(page, hall);
  const press = (key) => move(page, () => page.keyboard.press(key));
  await tabTo(deal.briefcase(page, 1));
  await press("Enter");
  await steer(page, "ArrowRight");
  await press("Enter");

  let number = 3;
  for (const [round, count] of deal.ROUNDS.entries()) {
    for (let opened = round === 0 ? 1 : 0; opened < count; opened++) {
      await move(page, () => page.keyboard.type(`${number++}\n`));
    }
    await page.keyboard.press("Space");
    await until(page, ".event.offer");
    await press("n");
  }
  await tabTo(page.getByRole("button", { name: "Cambiarlo por el 26" }));
  await press("Enter");
  await page.keyboard.press("Space");
  await until(page, ".event.offer");
  await press("N");
  for (const key of ["Enter", "3"]) await pressOn(page, key);
  const won = deal.money(held(26));
  expect(await figures(page)).toEqual([["Rosa", "1", won, won, "0 de 0"]]);
});

test("Bingo by keyboard alone, with the focus in sight", async ({ page, hall }) => {
  await tabTo(page.getByRole("link", { name: "Bingo" }));
  await pressOn(page, "Enter");
  await tabTo(page.getByRole("radio", { name: "2", exact: true }));
  await steer(page, "ArrowLeft");
  await tabTo(page.getByLabel("Nombre del jugador 1"));
  await typeForm(page, "Abuela");
  const { length } = await bingo.dealt(page, hall, { names: ["Abuela"] });
  await tabTo(page.getByRole("button", { name: "Sacar bola" }));
  await bingo.draw(page, length);
  await pressOn(page, "Enter");
  expect(await figures(page)).toEqual([["Abuela", "1"]]);
});
