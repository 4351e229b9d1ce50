// Rules B1 to B9.

import * as bingo from "../support/bingo.js";
import { expect, expectRefusal, figures, follow, move, online, submit, test } from "../support/index.js";

const { FAMILY, WAYS, called } = bingo;

const NAMES = {
  line: "Línea",
  full: "Tabla llena",
  x: "Letra X",
  o: "Letra O",
  u: "Letra U",
  l: "Letra L",
  t: "Letra T",
  plus: "Signo +",
};

/** The numbers on each card on screen, row by row, with 0 for the free cell. */
const cardsOn = (page, cells = "td") =>
  page
    .locator(".card")
    .evaluateAll(
      (cards, cells) =>
        cards.map((card) =>
          [...card.querySelectorAll(cells)].map((cell) => Number.parseInt(cell.textContent, 10) || 0),
        ),
      cells,
    );

test("B1: the options set the game, the players and a timed pace that can be paused", async ({ page }) => {
  await page.goto("/bingo/menu");
  await page.getByLabel("Nombre del jugador 1").click();
  await page.keyboard.type("Ana");
  await expect(page.getByLabel("Nombre del jugador 1")).toHaveValue("Ana");
  await expect(page.getByRole("group", { name: "Número de jugadores" }).locator("label")).toHaveText([..."1234"]);
  await bingo.chooseOptions(page, { pattern: "full", names: ["Ana", "Luis", "ANA"], pace: 2 });
  await expectRefusal(page, "Ya hay alguien con el nombre ANA");
  await submit(page.locator(".bingo-options"), { name3: "Eva" });
  await online(page);
  await expect(page.locator(".player .name")).toHaveText(["Ana", "Luis", "Eva"]);
  await expect(called(page).first()).toBeVisible();
  await page.keyboard.press("p");
  await expect(page.locator(".interruption")).toContainText("En pausa");
  await expect(page.locator(".cage")).toHaveCSS("animation-play-state", "paused");
  const drawn = await called(page).count();
  await page.keyboard.press("Space");
  await expect(page.locator(".interruption")).toBeHidden();
  await expect(called(page).nth(drawn)).toBeVisible();
});

test("B2: all four cards are on screen, each directly under its player's name", async ({ page, hall }) => {
  await bingo.start(page, hall);
  for (const name of FAMILY) {
    const card = page.getByRole("table", { name: `Cartón de ${name}` });
    await expect(card).toBeInViewport({ ratio: 0.999 });
    const [above, below] = [await page.getByRole("heading", { name }).boundingBox(), await card.boundingBox()];
    expect(above.x + above.width / 2).toBeCloseTo(below.x + below.width / 2, 0);
    expect(Math.abs(below.y - (above.y + above.height))).toBeLessThan(12);
  }
});

test("B3: cards are 5 by 5 with a free centre, and share at most two numbers a column", async ({ page, hall }) => {
  await bingo.start(page, hall);
  await expect(page.locator(".card th")).toHaveText([..."BINGO".repeat(4)]);
  const cards = await cardsOn(page);
  const columns = Array.from({ length: 25 }, (_, cell) => (cell === 12 ? 0 : (cell % 5) + 1));
  for (const [index, card] of cards.entries()) {
    expect(card.map((number) => Math.ceil(number / 15))).toEqual(columns);
    expect(new Set(card).size).toBe(25);
    for (const other of cards.slice(0, index)) {
      const shared = (column) => card.filter((number, cell) => columns[cell] === column && other.includes(number));
      expect(Math.max(...[1, 2, 3, 4, 5].map((column) => shared(column).length))).toBeLessThanOrEqual(2);
    }
  }
});

test("B4: each type of game is on screen by name and as a picture", async ({ page, hall }) => {
  // Which cells the first picture fills, by asking the drawing about the middle of each.
  const filled = (picture) =>
    picture.evaluate((svg) =>
      [...Array(25).keys()].filter((cell) =>
        svg.querySelector("g path").isPointInFill(new DOMPoint((cell % 5) * 10 + 5, Math.floor(cell / 5) * 10 + 5)),
      ),
    );
  await page.goto("/bingo/menu");
  await expect(page.locator(".patterns label")).toHaveText(Object.values(NAMES));
  for (const [pattern, name] of Object.entries(NAMES)) {
    expect(WAYS[pattern]).toContainEqual(await filled(page.locator("label", { hasText: name }).locator("svg")));
  }
  await bingo.start(page, hall, { pattern: "u" });
  await bingo.draw(page);
  await expect(page.locator(".goal")).toHaveText("Letra U");
  expect([await filled(page.locator(".goal svg"))]).toEqual(WAYS.u);
});

test("B5: the drum is seen to shuffle", async ({ device, hall }) => {
  const page = await device({ host: true, motion: true });
  await bingo.start(page, hall, { names: ["Ana"] });
  const ball = page.locator(".tumbling circle").first();
  await expect(ball).not.toHaveCSS("transform", await ball.evaluate((ball) => getComputedStyle(ball).transform));
});

test("B5, B6: the last ball is large, all stay in sight, and each is crossed on every card", async ({ page, hall }) => {
  const { balls, cards } = await bingo.start(page, hall, { pattern: "full" });
  const out = balls.slice(0, 20);
  await bingo.skip(page, out.length);
  await expect(called(page)).toHaveText(out.map(String));
  await expect(page.locator(".ball-board .out")).toHaveText(out.toSorted((a, b) => a - b).map(String));
  await expect(page.locator(".last-ball")).toHaveText(`${"BINGO"[Math.ceil(out.at(-1) / 15) - 1]} ${out.at(-1)}`);
  expect((await page.locator(".last-ball .ball").boundingBox()).height).toBeGreaterThan(120);

  expect(await cardsOn(page, ".marked")).toEqual(cards.map((card) => card.flat().filter((n) => out.includes(n))));
  const cell = page.locator("td.marked").first();
  expect(await cell.evaluate((cell) => getComputedStyle(cell, "::after").backgroundImage)).toContain("cross.svg");
  const onTop = await cell.evaluate((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === cell.firstElementChild;
  });
  expect(onTop, "the number lies over its cross").toBe(true);
});

test("B7: a ball with a nickname shows it", async ({ page, hall }) => {
  const nicknames = { 22: "los paticos", 33: "la edad de Cristo", 15: "la niña bonita", 7: "la luna", 2: "el sol" };
  Object.assign(nicknames, { 25: "Navidad", 30: "el león", 38: "el perro", 39: "el toro", 40: "la campana" });
  const { balls } = await bingo.start(page, hall, { pattern: "full", names: ["Ana"] });
  const first = balls.findIndex((ball) => ball in nicknames);
  await bingo.skip(page, first + 1);
  await expect(page.locator(".caption h2")).toContainText(nicknames[balls[first]], { ignoreCase: true });
});

test("B8: everyone who completes on the same ball wins, and one press more skips nothing", async ({ device, hall }) => {
  const page = await device({ host: true, motion: true });
  await bingo.start(page, hall, { pattern: "full", names: ["Ana", "Luis"] });
  await bingo.rigTie(page, hall);
  // Animations and new controls stay at their first moment, however slow the test is.
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await bingo.skip(page, 24);
  await page.evaluate(() => addEventListener("click", () => sessionStorage.setItem("pressed", "yes")));
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => sessionStorage.getItem("pressed"))).toBeNull();
  await expect(page.locator(".caption h2")).toHaveText("¡Bingo! Ganaron Ana y Luis");
  expect((await hall.records()).bingo.map(({ wins }) => wins)).toEqual([1, 1]);
});

test("B8, B9: the draw stops at a win, which the scoreboard keeps until it is reset", async ({ page, hall }) => {
  const { length, winners } = await bingo.start(page, hall);
  await expect(page.locator(".player .badge")).toHaveCount(0);
  await bingo.skip(page, length - 1);
  await expect(page.locator(".winner")).toHaveCount(0);
  await expect(page.locator(".player h3")).toContainText(winners.map((name) => `${name} ¡Falta una!`));
  await move(page, () => page.getByRole("button", { name: "Sacar bola" }).click());
  await expect(page.locator(".winner .name")).toHaveText(winners);
  await expect(page.locator(".caption h2")).toHaveText(new RegExp(`^¡Bingo! Gan\\S+ ${winners.join("(, | y )")}$`));
  await expect(page.getByRole("button", { name: "Sacar bola" })).toBeHidden();

  // The same name in another spelling is the same player.
  const again = await bingo.start(page, hall, { names: [winners[0].toUpperCase()] });
  await bingo.skip(page, again.length);
  await hall.restart();
  await page.goto("/records");
  const [name, wins] = (await figures(page))[0];
  expect([name.toUpperCase(), wins]).toEqual([winners[0].toUpperCase(), "2"]);
  await page.getByText("Reiniciar el marcador").click();
  await follow(page, "Sí, confirmar");
  expect(await figures(page)).toEqual([]);
});
