// Playing classic Memoria. Cells are numbered from 0, row by row.

import { follow, hurry, online, pressPiece, ready, submit, until } from "./pages.js";
import { hiddenSetup } from "./setup.js";

export const ANA = { name: "Ana", cedula: "V-12.345.678", password: "arepa" };
export const LUIS = { name: "Luis", cedula: "V-23.456.789", password: "cachapa" };
export const EVA = { name: "Eva", cedula: "V-34.567.890", password: "hallaca" };

export const form = (page) => page.locator("main form");
export const tiles = (page) => page.locator(".grid .tile");
export const place = (cell) => ({ row: Math.floor(cell / 3) + 1, column: (cell % 3) + 1 });

export async function enrol(page, player) {
  await page.goto("/memory/enrol");
  await submit(form(page), player);
}

/** Enrols players without the browser, for tests that are about something else. */
export async function enrolled(hall, ...players) {
  const headers = { cookie: await hall.hostCookie() };
  for (const form of players) {
    const { status, body } = await hall.request("/memory/enrol", { form, headers });
    if (status !== 303) throw new Error(`${form.name} was not enrolled: ${body}`);
  }
}

/** Enrols two players and starts their game. */
export async function start(page, hall, players = [ANA, LUIS]) {
  await enrolled(hall, ...players);
  return signIn(page, hall, players);
}

export async function signIn(page, hall, players = [ANA, LUIS]) {
  await page.goto("/memory/start");
  for (const { password } of players) await submit(form(page), { password });
  return dealt(page, hall, players);
}

/** Starts a game against the computer from its form, and again until the lot falls to the person. */
export async function practise(page, hall, name) {
  await submit(form(page), { name });
  while (hiddenSetup(hall, "practice").first !== 0) {
    await page.goto("/memory/practice");
    await submit(form(page), { name });
    await follow(page, "Sí, confirmar");
  }
  return dealt(page, hall, [{ name }, { name: "Robot" }], "practice");
}

/** The game that has just begun: its digits, the cells of each pair, a miss, and the names in order of play. */
export async function dealt(page, hall, players = [ANA, LUIS], table = "memory") {
  await online(page);
  const { digits, first } = hiddenSetup(hall, table);
  const pairs = [...new Set(digits)].map((digit) => [digits.indexOf(digit), digits.lastIndexOf(digit)]);
  // It takes from the last two pairs, so that it stays a miss until four have been found.
  const miss = [pairs[4][0], pairs[5][0]];
  return { digits, pairs, miss, first: players[first].name, second: players[1 - first].name };
}

export async function uncover(page, ...cells) {
  for (const cell of cells) await pressPiece(tiles(page).nth(cell));
}

/** The same, quickly, where how they are uncovered is beside the point. */
export function skip(page, cells, options) {
  const selectors = cells.map((cell) => `.grid .tile:nth-of-type(${cell + 1})`);
  return hurry(page, selectors, options);
}

/** Uncovers two cells that differ, and does not wait out the look at them. */
export async function miss(page, cells) {
  await uncover(page, ...cells);
  await ready(page);
  await page.keyboard.press("Space");
  await covered(page);
}

export function covered(page) {
  return until(page, ".grid:not(:has(.shown))");
}
