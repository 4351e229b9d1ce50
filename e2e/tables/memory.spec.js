// Memoria at a free table: on phones, on a shared screen, and against the computer.

import { WAYS } from "../support/bingo.js";
import { expect, follow, online, PHONE } from "../support/index.js";
import { tiles, uncover } from "../support/memory.js";
import { expectFits } from "../support/screens.js";
import { hiddenSetup } from "../support/setup.js";
import { ballsNeeded, caption, inspect, longName, pick, press, Table, test, toast } from "../support/table.js";

function pairsOf(table) {
  const { digits } = hiddenSetup(table.hall, table.code);
  return [...new Set(digits)].map((digit) => [digits.indexOf(digit), digits.lastIndexOf(digit)]);
}

test("two phones take turns on 4×4 with no hints, through a crash", async ({ page: remote, hall, device }) => {
  const table = await Table.createOn(remote, hall, "memory");
  await follow(remote, "Cambiar el juego o sus opciones");
  await pick(remote, "size", "4x4");
  await pick(remote, "hints", false);
  await follow(remote, "Guardar");
  const names = ["Ana", "Luis"].map(longName);
  const phones = [await table.phone(device, names[0]), await table.phone(device, names[1])];
  const tv = await table.tv(device, { lang: "en" });
  await press(remote, /^Empezar$/);
  await expect(tiles(tv)).toHaveCount(16);
  const [pairs, { first }] = [pairsOf(table), hiddenSetup(hall, table.code)];
  const [starter, other] = [phones[first], phones[1 - first]];

  await tiles(other).first().click();
  await expect(toast(other)).toHaveText("No es tu turno.");
  await expect(tiles(starter)).toHaveCount(16);
  await uncover(starter, ...pairs[0], pairs[1][0], pairs[2][0]);
  expect(await starter.locator(".sum b").count()).toBe(0);
  await expect(caption(other)).toContainText(`Turno de ${names[1 - first]}`);
  await expect(other.locator(".tile.shown")).toHaveCount(0);
  await uncover(other, pairs[1][0]);

  await table.crash(tv, remote, ...phones);
  await expect(tv.locator(".tile.shown")).toHaveCount(1);
  await inspect(tv, "memory-tv");
  await inspect(other, "memory-phone", [PHONE]);
  await uncover(other, pairs[1][1], ...pairs.slice(2).flat());
  await expect(caption(starter)).toContainText(`¡Ganó ${names[1 - first]}!`);
  await expectFits(starter, "table-memory-won", [PHONE]);
  await press(remote, "Continuar");
  await expect(tv.locator(".standings li")).toHaveText([/1 win · 14 points/, /2 points/]);
  await inspect(tv, "standings");
});

test("six of seven share one screen on 5×4, with hints", async ({ page: tv, hall, device }) => {
  const table = await Table.create(hall, "memory");
  await table.host.post(table.path("plan/1"), { game: "memory", size: "5x4", hints: true });
  for (const name of ["Ana", "Beto", "Ceci", "Dani", "Eva", "Fito"])
    await table.order({ add: { name: longName(name) } });
  const phone = await table.phone(device, longName("Gabi"));
  await tv.goto(table.path("tv"));
  await online(tv);
  await tv.keyboard.press("Space");
  await expect(tiles(tv)).toHaveCount(20);
  await expect(tv.locator(".scores li")).toHaveCount(6);
  const pairs = pairsOf(table);
  await uncover(tv, pairs[0][0], pairs[1][0]);
  await table.order("pause");
  await expect(tv.locator(".sum b").first()).toBeVisible();
  await expect(tv.locator(".interruption")).toBeVisible();
  await expect(tv.locator("kbd", { hasText: "Espacio" })).toHaveCount(1);
  await expectFits(tv, "table-memory-six");
  await expectFits(phone, "table-memory-six-phone", [PHONE]);
});

test("a host rehearses every game with computer players, and no record changes", async ({ page: remote, hall }) => {
  const before = await hall.records();
  const table = await Table.createOn(remote, hall, "bingo");
  await remote.getByText("Agregar jugadores de computadora").click();
  await remote.locator("[name=count]").fill("30");
  await press(remote, "Memoria perfecta");
  await expect(remote.locator(".presence.computer")).toHaveCount(30);

  await table.planBingo({ by_hand: true });
  await table.start();
  const { cards, balls } = hiddenSetup(hall, table.code);
  await table.draw(Math.min(...cards.map((card) => ballsNeeded(card, WAYS.line, balls))));
  await table.line.until(() => table.line.frames.some((frame) => /¡Cantaron bingo!.*Robot \d+/.test(frame)));
  // Refused only if the window has closed by itself, which names the same winners.
  await table.line.ask({ play: { bingo: "confirm" } });
  await expect(caption(remote)).toContainText(/Gan(ó|aron) Robot \d+/);

  await table.host.post(table.path("plan/1"), { game: "deal", board: "own", amounts: "1\n10\n100" });
  await table.order({ add: { name: "Anfitriona" } });
  await table.start({ chosen: [31] });
  for (const command of [{ typed: "1" }, { typed: "2" }, "advance"]) await table.order(command);
  await table.line.until(() => /Trato \d+\s%/.test(table.line.stage));
  await table.order("leave");

  await table.host.post(table.path("plan/1"), { game: "memory", size: "4x3" });
  await table.start({ chosen: [1, 2] });
  await table.line.until(() => /tile (shown|matched)/.test(table.line.stage));
  expect(await hall.records()).toEqual(before);
});
