// No game is lost, and nothing counts twice: refreshes, crashes, double clicks and old tabs.

import * as bingo from "../support/bingo.js";
import * as deal from "../support/deal.js";
import { expect, expectRefusal, follow, offline, online, ready, refresh, test } from "../support/index.js";
import * as memory from "../support/memory.js";
import { expectFits } from "../support/screens.js";

/** The game is the same after a refresh, and after a `kill -9`: both on the page left open and on a new one. */
async function expectToSurvive(page, hall) {
  const position = () => ready(page).then(() => page.locator("#stage").ariaSnapshot());
  const [before, records] = [await position(), await hall.records()];
  await refresh(page);
  expect(await position()).toBe(before);
  await hall.kill();
  await offline(page);
  await hall.start();
  await online(page);
  expect(await position()).toBe(before);
  expect(await hall.records()).toEqual(records);
}

test("Memoria survives a refresh and a kill -9 in the middle of a move", async ({ page, hall }) => {
  const { pairs, miss, first, second } = await memory.start(page, hall);
  await memory.uncover(page, ...pairs[0]);
  await memory.miss(page, miss);
  await memory.uncover(page, ...pairs[1], pairs[2][0]);
  await expectToSurvive(page, hall);
  await memory.uncover(page, pairs[2][1], ...pairs.slice(3).flat());
  await expectToSurvive(page, hall);
  expect((await hall.records()).memory).toEqual([
    { name: second, points: 10, wins: 1 },
    { name: first, points: 2, wins: 0 },
  ]);
});

test("Trato o no trato survives a refresh and a kill -9 with an offer on the table", async ({ page, hall }) => {
  await deal.start(page, hall);
  await deal.choose(page, 1, 2, 3, 4, 5, 6, 7);
  const offer = await deal.hearOffer(page);
  await expectToSurvive(page, hall);
  await deal.yes(page);
  await expectToSurvive(page, hall);
  expect((await hall.records()).deal).toMatchObject([{ games: 1, total_cents: offer * 100 }]);
});

test("Bingo survives a refresh and a kill -9, and the drum keeps its order", async ({ page, hall }) => {
  const { balls, length, winners } = await bingo.start(page, hall);
  await bingo.draw(page, 3);
  await expectToSurvive(page, hall);
  await bingo.skip(page, length - 3);
  await expectToSurvive(page, hall);
  await expect(bingo.called(page)).toHaveText(balls.slice(0, length).map(String));
  expect((await hall.records()).bingo.map(({ wins }) => wins).filter(Boolean)).toEqual(winners.map(() => 1));
});

test("a timed Bingo comes back paused, so that no ball is drawn unseen", async ({ page, hall }) => {
  await bingo.start(page, hall, { pattern: "full", pace: 12 });
  await hall.restart();
  await expect(page.locator(".interruption")).toContainText("En pausa");
});

test("an unfinished game can be resumed from another device, or abandoned", async ({ page, device, hall }) => {
  const { pairs, first } = await memory.start(page, hall);
  await memory.uncover(page, ...pairs[0]);
  const other = await device({ host: true });
  await follow(other, /Continuar.*Juego de Memoria/);
  await other.getByLabel("Contraseña de Ana").fill(memory.ANA.password);
  await follow(other, "Continuar la partida");
  await expectRefusal(other, "Esa no es la contraseña de Luis");
  for (const { name, password } of [memory.ANA, memory.LUIS]) await other.getByLabel(`de ${name}`).fill(password);
  await follow(other, "Continuar la partida");
  await expect(other.locator(".tile.matched")).toHaveCount(2);
  for (const link of ["Volver", "Juego de Memoria", "Abandonarla"]) await follow(other, link);
  await expectRefusal(other, "Esa no es la contraseña de Ana");
  await expect(other.getByText("Ana y Luis tienen una partida sin terminar")).toBeVisible();
  await other.getByLabel("Contraseña de Luis").fill(memory.LUIS.password);
  await follow(other, "Abandonarla");
  await expect(other.getByLabel("Contraseña del jugador 1")).toBeVisible();
  await expect(page).toHaveURL("/memory");
  expect((await hall.records()).memory[0]).toEqual({ name: first, points: 2, wins: 0 });
});

test("abandoning Trato o no trato deals the next game at once", async ({ page, hall }) => {
  await deal.start(page, hall);
  await deal.choose(page, 1, 2);
  for (const button of ["Volver", "Jugar", "Abandonarla y empezar otra"]) await follow(page, button);
  await expect(page.locator(".event")).toContainText("Rosa, elige tu maletín");
});

test("once Rosa has left, her game is hers to go on with, or the host's to abandon", async ({ page, hall }) => {
  await deal.start(page, hall);
  await deal.choose(page, 1, 2);
  for (const button of ["Volver", "Salir"]) await follow(page, button);
  await deal.register(page, { name: "Iván", password: "empanada" });
  for (const button of ["Continuar la partida", "Abandonarla"]) {
    await page.goto("/deal/play");
    await page.getByLabel("Contraseña de Rosa").fill("empanada");
    await follow(page, button);
    await expectRefusal(page, "Esa no es la contraseña de Rosa");
  }
  await expectFits(page, "unfinished-password");
  await page.goto("/settings");
  const row = page.locator(".person", { hasText: "Rosa" });
  await row.locator("> summary").click();
  await expect(row).toContainText("Rosa tiene una partida sin terminar");
  await row.getByText("Abandonar su partida de Trato o no trato").click();
  await follow(page, "Sí, confirmar");
  await page.goto("/deal/menu");
  await follow(page, "Jugar");
  await expect(page.locator(".event")).toContainText("Iván, elige tu maletín");
});

test("abandoning Bingo keeps the players' names and the type of game", async ({ page, hall }) => {
  await bingo.start(page, hall, { pattern: "x", names: ["Abuela", "Mateo", "Lucía"] });
  await page.goto("/bingo/menu");
  await follow(page, "Abandonarla");
  await follow(page, "¡A jugar!");
  await expect(page.locator(".player .name")).toHaveText(["Abuela", "Mateo", "Lucía"]);
  await expect(page.locator(".goal")).toContainText("Letra X");
});

test("a double click is one move", async ({ page, hall }) => {
  const { balls } = await bingo.start(page, hall);
  // Slow enough for the first ball to arrive between the clicks.
  await page.getByRole("button", { name: "Sacar bola" }).dblclick({ delay: 100 });
  await refresh(page);
  await expect(bingo.called(page)).toHaveText([`${balls[0]}`]);
});

test("a second tab follows the game, and a move from one that has fallen behind is refused", async ({ page, hall }) => {
  await deal.start(page, hall);
  const tab = await page.context().newPage();
  let behind = false;
  await tab.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((frame) => (behind && frame.startsWith("<")) || socket.send(frame));
  });
  await tab.goto("/deal/play");
  await online(tab);
  behind = true;
  await deal.choose(page, 1);
  // This tab still asks for a case to keep, and must not open that case instead.
  await deal.briefcase(tab, 3).click();
  await expectRefusal(tab, "Esa jugada ya pasó");
  behind = false;
  await deal.choose(page, 2);
  await expect(tab.locator(".cases .open .lid")).toHaveText(["2"]);
});

test("an old tab can neither abandon a newer game nor start over it", async ({ page, hall }) => {
  const [options, question] = [await page.context().newPage(), await page.context().newPage()];
  await options.goto("/bingo/menu");
  await bingo.start(page, hall, { names: ["Primera"] });
  await question.goto("/bingo/menu");
  await page.goto("/bingo/menu");
  await follow(page, "Abandonarla");
  await bingo.chooseOptions(page, { names: ["Segunda"] });
  await follow(question, "Abandonarla");
  await expectRefusal(question, "Esa jugada ya pasó");
  await follow(options, "¡A jugar!");
  await expectRefusal(options, "Hay una partida sin terminar");
  await refresh(page);
  await expect(page.locator(".player .name")).toHaveText(["Segunda"]);
});
