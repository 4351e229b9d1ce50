// Playing classic Bingo.

import { hurry, move, online, refresh, submit } from "./pages.js";
import { hiddenSetup, rewriteSetup } from "./setup.js";

export const FAMILY = ["Abuela", "Tío Pepe", "Lucía", "Mateo"];

const CELLS = Array.from({ length: 25 }, (_, cell) => [Math.floor(cell / 5), cell % 5]);
const shape = (within) => CELLS.flatMap(([row, column], cell) => (within(row, column) ? [cell] : []));

/** The ways to complete each pattern, as cells numbered row by row. Written from the rules, not from the binary. */
export const WAYS = {
  line: [0, 1, 2, 3, 4]
    .flatMap((line) => [shape((row) => row === line), shape((_, column) => column === line)])
    .concat([shape((row, column) => row === column), shape((row, column) => row + column === 4)]),
  full: [shape(() => true)],
  x: [shape((row, column) => row === column || row + column === 4)],
  o: [shape((row, column) => row % 4 === 0 || column % 4 === 0)],
  u: [shape((row, column) => row === 4 || column % 4 === 0)],
  l: [shape((row, column) => row === 4 || column === 0)],
  t: [shape((row, column) => row === 0 || column === 2)],
  plus: [shape((row, column) => row === 2 || column === 2)],
};

export const called = (page) => page.locator(".called li");

/** Fills in the options menu and sends it. `pace` is seconds a ball, or 0 for one on each key press. */
export async function chooseOptions(page, { pattern = "line", names = FAMILY, pace = 0 } = {}) {
  for (const [name, value] of Object.entries({ pattern, players: names.length, pace })) {
    await page.locator(`[name="${name}"][value="${value}"]`).check();
  }
  await submit(page.locator(".bingo-options"), Object.fromEntries(names.map((name, i) => [`name${i + 1}`, name])));
}

export async function start(page, hall, options) {
  await page.goto("/bingo/menu");
  await chooseOptions(page, options);
  return dealt(page, hall, options);
}

/** The game that has just begun: its cards, its balls in order, how many it will take, and who will win. */
export async function dealt(page, hall, { pattern = "line", names = FAMILY } = {}) {
  await online(page);
  const { cards, balls } = hiddenSetup(hall, "bingo");
  const needed = (card, way) => Math.max(...way.map((cell) => balls.indexOf(card.flat()[cell]) + 1));
  const lengths = cards.map((card) => Math.min(...WAYS[pattern].map((way) => needed(card, way))));
  const length = Math.min(...lengths);
  return { cards, balls, length, winners: names.filter((_, seat) => lengths[seat] === length) };
}

/** Gives everyone the same card, whose numbers come out first, so that all of them win on the 24th ball. */
export async function rigTie(page, hall) {
  await hall.kill();
  rewriteSetup(hall, "bingo", ({ cards, balls }) => {
    const onCard = (ball) => Number(cards[0].flat().includes(ball));
    return { cards: cards.map(() => cards[0]), balls: balls.toSorted((a, b) => onCard(b) - onCard(a)) };
  });
  await hall.start();
  await refresh(page);
}

export async function draw(page, count = 1) {
  for (let ball = 0; ball < count; ball++) await move(page, () => page.keyboard.press("Space"));
}

/** Draws many balls quickly, where how they are drawn is beside the point. */
export function skip(page, count) {
  return hurry(page, Array(count).fill(".controls [data-order]"));
}
