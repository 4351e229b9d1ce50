// Rules M1 to M10.

import { expect, expectRefusal, figures, follow, move, pressOn, recordAfresh, submit, test } from "../support/index.js";
import * as memory from "../support/memory.js";

const { ANA, LUIS, EVA, form, place, tiles } = memory;

const caption = (page) => page.locator(".caption");
const turn = (page) => page.locator(".scores [aria-current] .name");

test("M1: the title screen has moving pictures", async ({ device }) => {
  const page = await device({ host: true, motion: true });
  await pressOn(page, "1");
  await expect(page.getByRole("heading")).toHaveText("Juego de Memoria con números");
  const tile = page.locator(".picture .tile > .back").first();
  await expect(tile).not.toHaveCSS("transform", await tile.evaluate((tile) => getComputedStyle(tile).transform));
});

test("M2: five options, each by its letter in either case, and each returns to the menu", async ({ page, hall }) => {
  await memory.enrolled(hall, ANA, LUIS);
  await page.goto("/memory/menu");
  const options = ["a) Documentación", "b) Inscripción", "c) Juego de Memoria", "d) Record", "e) Salir"];
  await expect(page.locator(".menu > *")).toHaveText(options);
  await page.keyboard.press("f");
  await expectRefusal(page, "Elige de «a» a «e»");
  for (const [key, path] of Object.entries({ a: "documentation", B: "enrol", c: "start", D: "record" })) {
    await pressOn(page, key);
    await expect(page).toHaveURL(`/memory/${path}`);
    await pressOn(page, "Escape");
    await expect(page).toHaveURL("/memory/menu");
  }
  await pressOn(page, "E");
  await expect(page).toHaveURL("/");
});

test("M3: the documentation has the analysis, the pseudocode and a flowchart", async ({ page }) => {
  await page.goto("/memory/documentation");
  await expect(page.locator("h2, h3")).toHaveText([
    ...["Fase 1: Análisis del problema", "Enunciado", "Entradas", "Proceso", "Salidas"],
    ...["Fase 2: Diseño del algoritmo", "Pseudocódigo", "Diagrama de flujo"],
  ]);
  await expect(page.locator("pre")).toContainText(/Algoritmo Memoria.*Mientras.*Fin Algoritmo/s);
  await expect(page.locator("svg.flowchart")).toContainText(/Inicio.*¿Dígitos iguales\?.*Fin/);
});

test("M4: the game asks for the passwords of two different enrolled players", async ({ page, hall }) => {
  const expectMenu = async (reason) => {
    await expectRefusal(page, reason);
    await expect(page).toHaveURL("/memory/menu");
  };
  await memory.enrolled(hall, ANA);
  await page.goto("/memory/start");
  await expectMenu("solo hay uno");
  await memory.enrolled(hall, LUIS);
  await pressOn(page, "c");
  await submit(form(page), { password: "ninguna" });
  await expectMenu("Contraseña incorrecta");
  await pressOn(page, "c");
  for (const { password } of [ANA, ANA]) await submit(form(page), { password });
  await expectMenu("dos jugadores distintos");
  await pressOn(page, "c");
  await submit(form(page), { password: LUIS.password });
  await expect(page.getByRole("status")).toHaveText("¡Hola, Luis!");
  await submit(form(page), { password: ANA.password });
  await expect(page.getByText("¡Hola, Ana!")).toBeVisible();
  await expect(page.locator(".scores .name")).toHaveText(["Luis", "Ana"]);
});

test("M5, M9: four rows by three hold six pairs; more pairs wins, then the menu", async ({ page, hall }) => {
  const game = await memory.start(page, hall);
  const corners = await tiles(page).evaluateAll((all) => all.map((tile) => tile.getBoundingClientRect().toJSON()));
  const distinct = (side) => new Set(corners.map((corner) => Math.round(corner[side]))).size;
  expect([corners.length, distinct("top"), distinct("left")]).toEqual([12, 4, 3]);
  await memory.skip(page, game.pairs.flat());
  await expect(tiles(page)).toHaveText(game.digits.map(String));
  expect((await tiles(page).allTextContents()).sort().join("")).toMatch(/^(?:(\d)\1(?!\1)){6}$/);
  await expect(caption(page)).toContainText(`¡Ganó ${game.first}!`);
  await follow(page, "Volver al menú");
  await expect(page).toHaveURL("/memory/menu");
});

test("M6: a cell off the board, matched or chosen twice is refused and costs no turn", async ({ page, hall }) => {
  const { pairs, first } = await memory.start(page, hall);
  await expect(caption(page)).toContainText(`Por sorteo, empieza ${first}`);
  await memory.uncover(page, ...pairs[0], pairs[1][0]);
  const offBoard = "las filas van de 1 a 4 y las columnas de 1 a 3";
  for (const [attempt, reason] of [
    [() => page.keyboard.type("51"), offBoard],
    [() => tiles(page).nth(pairs[0][0]).click(), "ya tiene pareja"],
    [() => page.keyboard.type("1 4"), offBoard],
    [() => tiles(page).nth(pairs[1][0]).click(), "Ya elegiste esa casilla"],
    [() => page.keyboard.type("0,1"), offBoard],
    [() => page.keyboard.type("2x\n"), "Escribe la fila y la columna"],
  ]) {
    await attempt();
    await expectRefusal(page, reason);
  }
  const { row, column } = place(pairs[1][1]);
  await move(page, () => page.keyboard.type(`${row}${column}`));
  await expect(page.locator(".scores [aria-current]")).toHaveText(`${first} 4 puntos`);
});

test("M7: a pair stays up, is worth two points at once, and keeps the turn", async ({ page, hall }) => {
  const { pairs, digits, first } = await memory.start(page, hall);
  await memory.uncover(page, ...pairs[0]);
  await expect(caption(page)).toContainText(`¡Felicitaciones, ${first}!`);
  expect((await hall.records()).memory[0]).toEqual({ name: first, points: 2, wins: 0 });
  await memory.uncover(page, pairs[1][0]);
  await expect(page.locator(".tile.matched")).toHaveText([`${digits[0]}`, `${digits[0]}`]);
  await expect(turn(page)).toHaveText(first);
});

test("M8: a miss shows for a moment, gives the sums, and passes the turn", async ({ page, hall }) => {
  const { digits, pairs, miss, second } = await memory.start(page, hall);
  const heard = await recordAfresh(page);
  const sum = (cell, line) =>
    digits.reduce((sum, digit, other) => sum + (place(other)[line] === place(cell)[line] ? digit : 0), 0);
  const hints = (name) =>
    miss.map((cell) => `${name(cell)}: su fila suma ${sum(cell, "row")} y su columna ${sum(cell, "column")}`);
  await memory.uncover(page, ...pairs[0], ...miss);
  await memory.covered(page);
  // Looked for in the frames, since on a slow machine the moment could pass between two questions from here.
  const showing = ["No son pareja. Pistas:", ...hints((cell) => `El ${digits[cell]}`)].join(" ");
  expect((await heard()).map((frame) => frame.replace(/<[^>]*>/g, "")).join()).toContain(showing);

  await expect(turn(page)).toHaveText(second);
  await expect(caption(page).locator("p")).toHaveText(
    hints((cell) => `Fila ${place(cell).row}, columna ${place(cell).column}`),
  );
  const sums = (await page.locator(".sum b").allTextContents()).map(Number);
  expect(new Set(sums)).toEqual(new Set(miss.flatMap((cell) => [sum(cell, "row"), sum(cell, "column")])));
  // A Space that comes too late to cut the moment short must not turn the cell that was clicked last.
  await page.keyboard.press("Space");
  await memory.uncover(page, miss[0]);
  await expect(page.locator(".tile.shown")).toHaveText([`${digits[miss[0]]}`]);
  await expect(page.locator("#stage")).not.toContainText(/suma/i);
});

test("M9, M10: a draw is nobody's win, and the record names everyone tied", async ({ page, hall }) => {
  const expectRecord = async (extremes, bars) => {
    await page.goto("/memory/record");
    await expect(page.locator(".extremes dd")).toHaveText(extremes);
    const widths = await page.locator(".chart rect").evaluateAll((all) => all.map((bar) => bar.getBBox().width > 0));
    expect(widths).toEqual(bars);
  };
  await memory.enrolled(hall, ANA, LUIS, EVA);
  await page.goto("/memory/record");
  await expect(page.getByText("Todavía no hay récords")).toBeVisible();

  const drawn = await memory.signIn(page, hall);
  await memory.skip(page, drawn.pairs.slice(0, 3).flat());
  await memory.miss(page, drawn.miss);
  await memory.skip(page, drawn.pairs.slice(3).flat());
  await expect(caption(page)).toContainText("¡Empate!");
  await expectRecord(["6 Ana y Luis", "0 Eva", "0 Ana, Luis y Eva", "0 Ana, Luis y Eva"], [false, false, false]);

  const { pairs, first, second } = await memory.signIn(page, hall);
  await memory.skip(page, pairs.flat());
  await expectRecord([`18 ${first}`, "0 Eva", `1 ${first}`, `0 ${second} y Eva`], [true, false, false]);
  const lines = ["Mayor puntaje", "Menor puntaje", "Más partidas ganadas", "Menos partidas ganadas"];
  await expect(page.locator(".extremes dt")).toHaveText(lines);
  await expect(page.locator(".chart dt")).toHaveText((await figures(page)).map(([name]) => name));
});
