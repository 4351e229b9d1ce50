// "Jugar en familia", from the hall to the podium.

import { WAYS } from "./support/bingo.js";
import { amountOf } from "./support/deal.js";
import { expect, follow, LAPTOP, move, navigate, online, PHONE, pressPiece, SIZES, TV, told } from "./support/index.js";
import { hiddenSetup } from "./support/setup.js";
import { ballsNeeded, Client, caption, inspect, longName, press, Table, test } from "./support/table.js";

const BOARD = [1, 10, 50, 100, 250, 500, 1000, 5000, 10000, 25000, 50000, 100000];

async function open(tv, hall) {
  await navigate(tv, () => tv.locator('[formaction="/evening"]').click());
  await online(tv);
  return Table.at(await Client.host(hall), tv.url());
}

function pairsOf(digits) {
  return [...new Set(digits)].map((digit) => [digits.indexOf(digit), digits.lastIndexOf(digit)]);
}

/** Plays Memoria to its end, and whoever starts finds every pair. */
async function sweepMemory(table) {
  for (const cell of pairsOf(hiddenSetup(table.hall, table.code).digits).flat()) {
    await table.order({ typed: `${Math.floor(cell / 4) + 1} ${(cell % 4) + 1}` });
  }
}

async function untilOffer(table, cases) {
  for (const number of cases) await table.order({ typed: String(number) });
  await table.skipWait();
  await table.line.until(() => table.line.stage.includes("event offer"));
}

/** Draws through both stages, and gives the names of each one's winners, worked out from the cards. */
async function playBingo(table, names) {
  await table.order({ pace: "manual" });
  const { cards, balls } = hiddenSetup(table.hall, table.code);
  const winners = [];
  for (const ways of [WAYS.line, WAYS.full]) {
    const needed = cards.map((card) => ballsNeeded(card, ways, balls));
    winners.push(...names.filter((_, index) => needed[index] === Math.min(...needed)));
  }
  while (!table.line.stage.includes("&quot;leave&quot;")) {
    const before = table.line.stage;
    await table.order("advance");
    await table.line.until(() => table.line.stage !== before);
  }
  return winners;
}

async function expectPodium(tv, points) {
  await expect(tv.locator(".podium")).toBeVisible();
  await told(tv);
  const totals = [...new Set(Object.values(points))].filter(Boolean).sort((a, b) => b - a);
  const names = (scope) =>
    scope.locator(".who").evaluateAll((all) => all.map((who) => who.firstChild.textContent.trim()));
  const withTotal = (total) => Object.keys(points).filter((name) => points[name] === total);
  for (const place of [1, 2, 3]) {
    const [step, total] = [tv.locator(`.place-${place}`), totals[place - 1]];
    expect((await names(step)).sort(), `place ${place}`).toEqual(withTotal(total).sort());
    await expect(step).toHaveCount(1);
    await expect(step).toBeVisible({ visible: Boolean(total) });
    if (total) await expect(step.locator(".step b")).toHaveText(new RegExp(`^${total} `));
  }
  const rest = Object.keys(points).filter((name) => !totals.slice(0, 3).includes(points[name]));
  const listed = tv.locator(".podium > .ranks");
  expect((await names(listed)).sort()).toEqual(rest.sort());
  await expect(listed.locator("b")).toHaveText((await names(listed)).map((name) => String(points[name])));
}

test("a family of six, with a team and someone with no phone, reaches the podium", async ({
  page: tv,
  hall,
  device,
}) => {
  const table = await open(tv, hall);
  const phones = {};
  for (const name of ["Mamá", "Tomás", "Lucía", "Mateo", "Papá"]) phones[name] = await table.phone(device, name);
  await tv.getByLabel("Alguien sin teléfono").fill("Abuela Rosa");
  await tv.keyboard.press("Enter");
  await phones.Lucía.getByText("Jugar en equipo").click();
  await phones.Lucía.getByLabel("Equipo nuevo").fill("Los primos");
  await press(phones.Lucía, "Crear");
  await phones.Mateo.getByText("Jugar en equipo").click();
  await expect(phones.Mateo.getByRole("button", { name: "Unirme a Los primos" })).toBeVisible();
  await inspect(phones.Mateo, "evening-teams", [PHONE]);
  await press(phones.Mateo, "Unirme a Los primos");
  await press(tv, "Darle el control a Mamá");
  const sides = ["Mamá", "Tomás", "Papá", "Abuela Rosa", "Los primos"];
  await expect(tv.locator(".ranks .who")).toHaveText([...sides.slice(0, 4), "Los primos Lucía y Mateo"]);
  await expect(tv.locator(".rule")).toHaveText("Ganar da 3 puntos. Desde el público, quien más acierte suma 2.");
  await inspect(tv, "evening-lobby");
  const points = Object.fromEntries(sides.map((side) => [side, 0]));
  // Either cousin may move for the team, and the screen takes grandmother's moves.
  const screensOf = (side) =>
    ({ "Los primos": [phones.Lucía, phones.Mateo], "Abuela Rosa": [tv] })[side] ?? [phones[side]];
  const sofa = (name) => phones.Mamá.locator(".sofa").getByRole("button", { name }).click();

  // Memoria: each of the five finds a pair and misses, and the last takes what is left.
  await sofa("Empezar");
  await expect(tv.locator(".memory")).toBeVisible();
  const { digits, first } = hiddenSetup(hall, table.code);
  const pairs = pairsOf(digits);
  for (let turn = 0; turn < 5; turn++) {
    const side = sides[(first + turn) % 5];
    const cells = turn < 4 ? [...pairs[turn], pairs[6][0], pairs[7][0]] : pairs.slice(4).flat();
    await expect(caption(tv)).toContainText(side);
    for (const [index, cell] of cells.entries()) {
      const screen = screensOf(side).at(index % screensOf(side).length);
      await expect(screen.locator("#stage")).toHaveAttribute("data-cue", await tv.getAttribute("#stage", "data-cue"));
      await move(tv, () => screen.locator(".grid .tile").nth(cell).click({ force: true }));
    }
    if (turn < 4) await table.skipWait();
    else points[side] += 3;
  }
  await inspect(phones.Mamá, "evening-sofa", [PHONE]);
  await sofa("Continuar");
  await expect(tv.locator(".ranks li").first()).toContainText("+3");
  await inspect(tv, "evening-standings");

  // Deal: one of those who trail plays, and everyone else votes on two offers. The hall is killed between them.
  await sofa("Empezar");
  await expect(tv.locator(".deal")).toBeVisible();
  const prompt = await caption(tv).textContent();
  const contestant = sides.find((side) => prompt.startsWith(side));
  expect(points[contestant]).toBe(0);
  const held = BOARD[hiddenSetup(hall, table.code).ranks[0]];
  const audience = sides.filter((side) => side !== contestant);
  const hits = Object.fromEntries(audience.map((side) => [side, 0]));
  for (const [round, cases] of [
    [1, 2, 3, 4, 5],
    [6, 7, 8],
  ].entries()) {
    await untilOffer(table, cases);
    const offer = amountOf(await tv.locator(".event.offer h2 b").textContent());
    for (const [index, side] of audience.entries()) {
      const [takes, screen] = [Boolean((index >> round) & 1), screensOf(side).at(-round)];
      const button = screen.locator(`${screen === tv ? ".audience" : ".ballot"} ${takes ? ".yes" : ".no"}`);
      await button.click();
      await expect(
        screen === tv ? button.and(tv.locator("[aria-pressed=true]")) : screen.locator(".status"),
      ).toBeVisible();
      hits[side] += Number(takes === offer >= held);
    }
    if (round === 0) await inspect(tv, "evening-offer");
    if (round === 0) await table.crash(tv, ...Object.values(phones));
    await move(tv, () =>
      screensOf(contestant)[0]
        .locator(`.event .controls ${round ? ".yes" : ".no"}`)
        .click(),
    );
    if (round === 1 && offer >= held) points[contestant] += 3;
  }
  for (const side of audience.filter((side) => hits[side] === Math.max(...Object.values(hits)))) {
    points[side] += 2;
    if (screensOf(side)[0] !== tv) await expect(screensOf(side)[0].locator(".status")).toContainText("¡Sumaste 2!");
  }
  await inspect(tv, "evening-deal-over");
  await sofa("Continuar");
  await tv.goto("/");
  await follow(tv, /^Jugar en familia/);
  await expect(tv).toHaveURL(table.path("tv"));

  // Bingo: a card for each of the five, and grandmother's is on the TV.
  await sofa("Empezar");
  await expect(tv.locator(".player .name")).toHaveText(["Abuela Rosa"]);
  const card = (phone) => phone.locator(".hand td").allTextContents();
  await expect(phones.Mateo.locator(".hand td")).toHaveCount(25);
  await expect.poll(() => card(phones.Lucía)).toEqual(await card(phones.Mateo));
  for (const winner of await playBingo(table, sides)) points[winner] += 3;
  await expect(tv.locator(".winning-card")).toBeVisible();
  await inspect(tv, "evening-winning-card");
  await sofa("Continuar");

  await expectPodium(tv, points);
  await inspect(tv, "evening-podium");
  await expect(phones.Mateo.locator(".status")).toContainText(
    points["Los primos"] ? `con ${points["Los primos"]} puntos` : "no sumaste puntos",
  );
  await inspect(phones.Mateo, "evening-podium-phone", [PHONE]);
  await table.crash(tv);
  await expectPodium(tv, points);

  await table.order("again");
  await tv.goto(table.path("report"));
  const best = Math.max(...Object.values(points));
  await expect(tv.locator(".final-standings")).toContainText(new RegExp(`Posiciones1\\. [^:]+: ${best} puntos`));
  await inspect(tv, "evening-report", [LAPTOP, PHONE]);
});

test("with no phone at all, two play the whole evening on the screen", async ({ device, hall }) => {
  const tv = await device({ host: true, lang: "en" });
  const table = await open(tv, hall);
  for (const name of ["Ana", "Beto"]) await table.order({ add: { name } });
  await table.order({ change_door: { phones: false } });
  await expect(tv.locator("#invitation")).toBeHidden();
  await inspect(tv, "evening-no-phones");
  await move(tv, () => tv.keyboard.press("Space"));
  await expect(tv.locator(".memory")).toBeVisible();
  const { digits, first } = hiddenSetup(hall, table.code);
  for (const cell of pairsOf(digits).flat()) await pressPiece(tv.locator(".grid .tile").nth(cell));
  await tv.getByRole("button", { name: "Continue" }).click();
  await press(tv, /^Start/);
  await expect(caption(tv)).toContainText(`${["Beto", "Ana"][first]}, pick your case`);
  await expect(tv.locator(".audience li:not(.asked)")).toContainText(["Ana", "Beto"][first]);
  await table.order("leave");
  await table.start();
  await expect(tv.locator(".player .name")).toHaveText(["Ana", "Beto"]);
  await table.draw(20);
  await inspect(tv, "evening-two-cards");
});

test("twenty people with long names fit every screen, and those with no turn guess", async ({
  page: tv,
  hall,
  device,
}) => {
  const table = await open(tv, hall);
  const sizes = [TV, LAPTOP];
  for (let count = 1; count < 20; count++) await table.order({ add: { name: longName(`Tía ${count}`) } });
  const phone = await table.phone(device, "Última");
  await inspect(tv, "evening-twenty", SIZES);
  await table.start({ chosen: [1, 2, 3, 4, 5, 6] });
  await expect(caption(phone)).toContainText("encontrará una pareja?");
  await press(phone, "Sí");
  await expect(phone.locator(".status")).toHaveText("Votaste «Sí».");
  await inspect(phone, "evening-guess", [PHONE]);
  await inspect(tv, "evening-twenty-memory", sizes);
  await sweepMemory(table);
  await table.order("leave");
  await expect(phone.locator(".status")).toHaveText("¡Sumaste 2! Vas en el lugar 2, con 2 puntos.");
  await inspect(tv, "evening-twenty-standings", sizes);
  await table.start("trailing");
  await table.order("leave");
  await table.start();
  await table.order({ pace: "manual" });
  await table.draw(3);
  await expect(tv.locator(".player")).toHaveCount(19);
  await inspect(tv, "evening-twenty-cards", SIZES);
  await table.order("leave");
  await expect(tv.locator(".podium")).toBeVisible();
  await inspect(tv, "evening-twenty-podium", SIZES);

  tv.once("dialog", (question) => question.accept());
  await press(tv, "Otra vez");
  await expect(tv.locator(".ranks li")).toHaveCount(20);
  await expect(tv.locator(".ranks b")).toHaveCount(0);
});

test("lotería is one press away from the programme", async ({ page, hall }) => {
  const table = await open(page, hall);
  await page.goto(table.path("plan"));
  await follow(page, "+ Lotería");
  await follow(page, "Guardar");
  await expect(page.locator(".programme li").last()).toContainText("Lotería");
});
