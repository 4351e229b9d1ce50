// A school's bingo night, from the list of names to the report.

import { readFileSync } from "node:fs";
import { WAYS } from "../support/bingo.js";
import { expect, expectRefusal, follow, LAPTOP, online, PHONE, record, submit } from "../support/index.js";
import { expectFits } from "../support/screens.js";
import { hiddenSetup } from "../support/setup.js";
import {
  ballsNeeded,
  Client,
  caption,
  inspect,
  longName,
  newEvent,
  pick,
  press,
  step,
  Table,
  test,
  toast,
} from "../support/table.js";

const PUPILS = Array.from({ length: 150 }, (_, index) => longName(`Alumno ${index + 1}`));
const CORNERS = [[0, 4, 20, 24]];
const DRAWN = [6, 8, 16, 17, 18];
const ROUNDS = [
  { pattern0: "line", prize0: "una torta", pattern1: "full", prize1: "una bicicleta" },
  { pattern0: "corners", prize0: "=HYPERLINK(1)" },
  { pattern0: "corners", prize0: "un balón", late: true },
  { pattern0: "corners", prize0: "una cesta", real_drum: true, high_ball: true },
  { pattern0: "drawn", prize0: "un libro", real_drum: true },
  { pattern0: "x", prize0: "una cena para toda la familia en el club", real_drum: true },
];

async function download(page, action) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await file.path(), "utf8");
}

async function printedCards(hall, ...flags) {
  const file = `${hall.folder}/${crypto.randomUUID()}.json`;
  await hall.run("cards", ...flags, "--out", file);
  return JSON.parse(readFileSync(file)).cards;
}

async function typeSerial(remote, serial) {
  await remote.locator(".serial input").fill(serial);
  await remote.keyboard.press("Enter");
}

/** Monday: the cards, and the programme of an event that is then copied. */
async function prepare(page, hall) {
  const event = await newEvent(page, "Gran bingo");
  await step(page, "cards");
  await pick(page, "source", "file");
  const list = ["Nombre;Cartones", ...PUPILS.map((name) => `${name};2`)].join("\n");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "lista.csv", mimeType: "text/csv", buffer: Buffer.from(list) });
  await submit(page.locator("form:has([name=source])"), {});
  await follow(page, "Crear los cartones");
  await page.locator("details:has([value=json]) > summary").click();
  const { cards } = JSON.parse(await download(page, () => page.locator("[value=json]").click()));

  const draft = await Table.at(await Client.host(hall), event);
  for (const [index, round] of ROUNDS.slice(0, 4).entries()) await draft.planBingo(round, index ? "new" : 1);
  await page.goto(draft.path("plan"));
  for (const { pattern0, prize0 } of ROUNDS.slice(4)) {
    await follow(page, "+ Bingo");
    await pick(page, "pattern0", pattern0);
    if (pattern0 === "drawn") for (const cell of DRAWN) await page.locator(`[name="cell0-${cell}"]`).check();
    await submit(page.locator(".round-form"), { prize0 });
  }
  await draft.order("close");
  await page.goto(draft.path("details"));
  await follow(page, "Copiar para otra fecha");
  return cards;
}

test("300 named cards, six rounds, paper and phones, a crash, and the report", async ({
  page: remote,
  hall,
  device,
}) => {
  test.slow();
  const cards = await prepare(remote, hall);
  expect(cards.map((card) => card.name)).toEqual(PUPILS.flatMap((name) => [name, name]));
  const [foreign] = await printedCards(hall, "--count", "1", "--balls", "90");

  const table = await Table.at(await Client.host(hall), remote.url());
  for (const [label, misfits] of [
    ["Serie 2 · 1 cartón de 90 bolas", 6],
    ["Serie 1 · 300 cartones de 75 bolas · Gran bingo", 0],
  ]) {
    await step(remote, "cards");
    await remote.locator("details:has([name=series]) > summary").click();
    await remote.locator("[name=series]").selectOption({ label });
    // It asks first once the event has cards to lose.
    if (!misfits) await remote.locator("summary", { hasText: /^Usar$/ }).click();
    await follow(remote, misfits ? /^Usar$/ : "Sí, confirmar");
    await step(remote, "plan");
    await expect(remote.locator(".programme > li")).toHaveCount(6);
    await expect(remote.locator(".misfit")).toHaveCount(misfits);
  }
  await inspect(remote, "programme", [LAPTOP, PHONE]);
  await step(remote, "sales");
  // Cards that were made for names are sold, until they are given back.
  const giveBack = async (numbers) => {
    const buffer = Buffer.from(`Cartones;Estado\n${numbers};devuelto\n`);
    await remote.locator("[type=file]").setInputFiles({ name: "devueltos.csv", mimeType: "text/csv", buffer });
    await follow(remote, "Ver qué cambia");
  };
  await remote.getByText("Subir una hoja de cálculo").click();
  await giveBack("281-294, 396");
  await expectRefusal(remote, "no existe");
  await giveBack("281-294, 296-300");
  await follow(remote, "Guardar todo, también estos");
  await expect(remote.locator(".totals h2")).toHaveText("281 de 300 vendidos");
  await table.remote(remote);
  await expect(caption(remote)).toContainText("Cartones en juego: 300. Fuera: 0.");

  const tv = await table.tv(device);
  await expect(tv.locator(".arrivals h2")).toHaveText("300 cartones de papel");
  const phone = await table.phone(device, "Marisol");
  for (let number = 1; number < 10; number++) await table.guest(`Familia ${number}`);
  const onTv = record(tv);
  await tv.reload();
  let paper = cards;
  const soldOnly = async (isOn) => {
    await step(remote, "sales");
    await follow(remote, isOn ? "Solo los vendidos" : "Todos los cartones");
    await table.remote(remote);
    paper = cards.filter((_, index) => !isOn || index < 280 || index === 294);
    await expect(caption(remote)).toContainText(`Cartones en juego: ${paper.length}. Fuera: ${300 - paper.length}.`);
  };
  const holder = (card) => `${card.name} (cartón ${cards.indexOf(card) + 1})`;
  const numbersIn = (card, cells) => cells.map((cell) => card.rows.flat()[cell]).filter(Boolean);
  const report = [];
  let [balls, drawn] = [[], 0];

  const begin = async (round) => {
    await expect(tv.locator(".coming")).toContainText(`ronda ${round} de 6`);
    await expect(tv.locator(".coming")).toContainText(ROUNDS[round - 1].prize0);
    await press(remote, "Empezar");
    await expect(caption(tv)).toContainText("75 bolas en el bombo");
    [balls, drawn] = [hiddenSetup(hall, table.code).balls, 0];
  };
  const reached = () => expect(caption(remote)).toContainText(`Bola ${drawn} de 75`);
  /** Draws until a printed card fills one of `ways`, and then `extra` balls more. Gives that card. */
  const drawUntil = async (ways, extra = 0) => {
    const needs = paper.map((card) => ballsNeeded(card.rows, ways, balls));
    const first = Math.min(...needs);
    await table.draw(first + extra - drawn);
    drawn = first + extra;
    await reached();
    return paper[needs.indexOf(first)];
  };
  const enter = async (numbers) => {
    for (const ball of numbers.filter((ball) => !balls.includes(ball))) {
      await remote
        .locator(".keypad button")
        .nth(ball - 1)
        .click();
      drawn = balls.push(ball);
      await reached();
    }
  };
  const halt = () => press(remote, /¡(Cantaron )?bingo!/i);
  const check = async (card, verdict) => {
    await typeSerial(remote, card.serial);
    await expect(caption(tv)).toContainText(holder(card));
    await expect(caption(tv)).toContainText(verdict);
  };
  const confirm = async (winners, prize) => {
    await press(remote, "Confirmar ganadores");
    await expect(caption(tv)).toContainText(`Premio: ${prize}`);
    report.push({ winners, prize, balls: balls.slice(0, drawn) });
  };
  const named = (card) => `${card.name} (cartón ${card.serial})`;

  await test.step("a line and then a full card, with every kind of wrong serial", async () => {
    await expectFits(tv, "table-interval");
    await begin(1);
    const line = await drawUntil(WAYS.line);
    await expect(remote.locator("#unnoticed")).toContainText(
      `El cartón ${cards.indexOf(line) + 1} ya ganó ${line.name}`,
    );
    await expectFits(remote, "table-unnoticed", [LAPTOP, PHONE]);
    await expect(tv.locator(".ball-board .out")).toHaveCount(drawn);
    expect((await onTv()).join()).not.toMatch(/ya ganó|Alumno/);

    await halt();
    const refusals = [
      [line.serial.replace(/\d$/, (digit) => (Number(digit) + 1) % 10), "Ese serial está mal escrito"],
      [foreign.serial, "Ese cartón es de la serie 2"],
    ];
    for (const [serial, words] of refusals) {
      await typeSerial(remote, serial);
      await expect(toast(remote)).toContainText(words);
    }
    const loser = paper.find((card) => ballsNeeded(card.rows, WAYS.line, balls) > drawn + 20);
    await check(loser, "No es bingo: le falta");
    await check(line, `en ${drawn} bolas.`);
    const out = line.rows.flat().filter((ball) => balls.slice(0, drawn).includes(ball));
    await expect(tv.locator(".checked .marked > :first-child")).toHaveText(out.map(String));
    await inspect(tv, "check");
    await inspect(remote, "check-remote", [LAPTOP, PHONE]);
    await expectFits(phone, "table-check-phone", [PHONE]);

    await table.crash(tv, remote, phone);
    await expect(caption(tv)).toContainText("¡Es bingo!");
    await confirm(named(line), "una torta");
    await press(remote, "Seguir con la próxima figura");
    await expect(tv.locator(".goal")).toContainText("Tabla llena");
    const full = await drawUntil(WAYS.full);
    await halt();
    await check(full, "¡Es bingo!");
    await confirm(named(full), "una bicicleta");
    await expectFits(tv, "table-paper-won");
    await press(remote, "Continuar");
  });

  await test.step("among sold cards only, a late claim does not count, and then it does", async () => {
    await soldOnly(true);
    await begin(2);
    const sleeper = await drawUntil(CORNERS, 1);
    await halt();
    await typeSerial(remote, cards[289].serial);
    await expect(toast(remote)).toContainText("El cartón 290 no juega esta ronda");
    await check(sleeper, "Cantó tarde");
    await press(remote, "No hay bingo: seguir");
    await reached();
    const needs = paper.map((card) => ballsNeeded(card.rows, CORNERS, balls));
    const next = Math.min(...needs.filter((count) => count > drawn));
    await table.draw(next - drawn);
    drawn = next;
    await reached();
    await halt();
    await check(paper[needs.indexOf(next)], "¡Es bingo!");
    await confirm(named(paper[needs.indexOf(next)]), "=HYPERLINK(1)");
    await press(remote, "Continuar");

    await begin(3);
    const forgiven = await drawUntil(CORNERS, 2);
    await halt();
    await check(forgiven, `en ${drawn - 2} bolas.`);
    await confirm(named(forgiven), "un balón");
    await press(remote, "Continuar");
  });

  await test.step("a phone cannot outrun paper, and bola mayor settles their tie", async () => {
    await soldOnly(false);
    await begin(4);
    const own = { rows: hiddenSetup(hall, table.code).cards[0] };
    const [shared, ...rest] = numbersIn(own, CORNERS[0]);
    const rival = paper.find((card) => numbersIn(card, CORNERS[0]).includes(shared));
    await enter([...new Set([...rest, ...numbersIn(rival, CORNERS[0])])].filter((ball) => ball !== shared));
    await enter([shared]);
    await press(phone, "¡BINGO!");
    await expect(caption(tv)).toContainText("¡Cantaron bingo! Marisol");
    await check(rival, "¡Es bingo!");
    await expect(remote.locator(".claims")).toHaveText(`Bingos buenos hasta ahora: Marisol y ${holder(rival)}.`);
    await press(remote, "Confirmar ganadores");
    await expect(tv.locator(".tie-break li")).toHaveCount(2);
    const [high, low] = await tv.locator(".tie-break li").allTextContents();
    expect(Number(high.match(/\d+/))).toBeGreaterThan(Number(low.match(/\d+/)));
    const phoneWon = high.includes("Marisol");
    await expect(caption(tv)).toContainText(`Ganó ${phoneWon ? "Marisol" : holder(rival)}`);
    await expect(phone.getByRole("button", { name: "¡BINGO!" })).toBeHidden();
    await inspect(tv, "tie-break");
    await expectFits(phone, "table-tie-break-phone", [PHONE]);
    const tied = phoneWon ? ["Marisol", named(rival)] : [named(rival), "Marisol"];
    const tieBreak = `${tied[0]}: ${high.match(/\d+/)} · ${tied[1]}: ${low.match(/\d+/)}`;
    report.push({ winners: tied[0], prize: "una cesta", balls, tieBreak });
    await expect(phone.getByRole("link", { name: "Repaso" }), "a ball can still be taken back").toHaveCount(0);
    await press(remote, "Continuar");
  });

  const mistake = numbersIn(paper[0], DRAWN).at(-1);
  await test.step("a drawn pattern, whose win goes with the ball that is taken back", async () => {
    await begin(5);
    await enter(numbersIn(paper[0], DRAWN));
    await inspect(remote, "keypad", [LAPTOP, PHONE]);
    await halt();
    await check(paper[0], "¡Es bingo!");
    await press(remote, "Confirmar ganadores");
    await expect(caption(remote)).toContainText(`Ganó ${holder(paper[0])}`);
    remote.once("dialog", (dialog) => dialog.accept());
    await remote
      .locator(".keypad button")
      .nth(mistake - 1)
      .click();
    balls.pop();
    drawn--;
    const corrected = () => expect(caption(remote)).toContainText(new RegExp(`se anuló la bola . ${mistake}\\.`));
    await corrected();
    await halt();
    await check(paper[0], `No es bingo: le falta el ${mistake}.`);
    await press(remote, "No hay bingo: seguir");
    await corrected();
    const right = paper.find(
      (card) => !numbersIn(card, DRAWN).some((ball) => ball === mistake || balls.includes(ball)),
    );
    await enter(numbersIn(right, DRAWN));
    await halt();
    await check(right, "¡Es bingo!");
    await confirm(named(right), "un libro");
    await press(remote, "Continuar");
  });

  await test.step("balls typed on the keyboard, and a phone that wins alone", async () => {
    await begin(6);
    await expect(remote.locator("[data-typed]")).toBeVisible();
    for (const ball of numbersIn({ rows: hiddenSetup(hall, table.code).cards[0] }, WAYS.x[0])) {
      await remote.keyboard.type(`${ball}\n`);
      drawn = balls.push(ball);
      await reached();
    }
    await expectFits(tv, "table-long-prize");
    await press(phone, "¡BINGO!");
    await confirm("Marisol", ROUNDS[5].prize0);
    await press(remote, "Terminar");
    await expect(tv.locator(".coming")).toContainText("¡Gracias por jugar!");
  });

  await follow(remote, "Ver el informe");
  for (const [index, { winners, prize }] of report.entries()) {
    const line = remote.locator(".reported p:has(strong)").nth(index);
    const [, ...said] = (await line.textContent()).match(/^[^:]+: (.+), en \d+ bolas\. Premio: (.+)$/);
    expect(said).toEqual([winners, prize]);
  }
  await expect(remote.locator(".reported").nth(4)).toContainText(new RegExp(`se anuló la bola . ${mistake}\\.`));
  await expect(remote.locator(".reported").nth(3)).toContainText(`Bola mayor: ${report[4].tieBreak}`);
  const drawnCells = remote.locator(".reported").nth(4).locator(".small-pattern rect");
  const wanted = (cells) => cells.flatMap((cell, index) => (cell.matches(".wanted") ? [index] : []));
  expect(await drawnCells.evaluateAll(wanted)).toEqual(DRAWN);
  await inspect(remote, "report", [LAPTOP, PHONE]);
  const csv = await download(remote, () => remote.getByText("Descargar como CSV").click());
  // Both prizes of the first round carry all of its balls.
  report[0].balls = report[1].balls;
  const rows = report.map(({ winners, prize, balls, tieBreak = "" }, index) => [
    ...[String(Math.max(index, 1)), winners, prize.replace(/^=/, "'=")],
    ...[balls.join(" "), index === 5 ? String(mistake) : "", tieBreak, "", "", ""],
    expect.stringMatching(/^[\da-f]{4}( [\da-f]{4}){7}$/),
  ]);
  const [prizes, sales] = csv.trim().split(/\r?\n[",]*\r?\n/);
  expect(sales.split(/\r?\n/).at(-1)).toMatch(/^Total,300,281,19,0,*$/);
  const cells = prizes
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split(","));
  expect(cells.map(([round, , , ...rest]) => [round, ...rest])).toEqual(rows);
});

test("the care home's preset, on unnamed paper alone", async ({ page: remote, hall, device }) => {
  const [card] = await printedCards(hall, "--count", "1", "--balls", "30");
  await remote.goto("/cards/1");
  await step(remote, "plan");
  await expect(remote.locator(".programme")).toContainText("30 bolas");
  const table = await Table.at(await Client.host(hall), remote.url());
  await follow(remote, "Editar");
  await follow(remote, "Bingo para adultos mayores");
  for (const field of ["balls][value='30'", "late][value=true", "pace][value='20'", "twice", "contrast"]) {
    await expect(remote.locator(`[name=${field}]`)).toBeChecked();
  }
  await follow(remote, "Guardar");
  await step(remote, "remote");
  await online(remote);
  const tv = await table.tv(device);
  await press(remote, "Empezar");
  await press(remote, "Ritmo manual");
  await expect(remote.getByRole("button", { name: "Ritmo automático" })).toBeVisible();
  const { balls } = hiddenSetup(hall, table.code);
  // On a slow machine the clock may have drawn some before it was stopped.
  const [, drawn = 0] = (await caption(remote).textContent()).match(/Bola (\d+)/) ?? [];
  await table.draw(ballsNeeded(card.rows, [[0, 1, 2]], balls) + 1 - drawn);
  await expect(tv.locator("body")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await table.order({ check: card.serial.replaceAll("-", "") });
  await expect(caption(tv)).toContainText("¡Es bingo!");
  await inspect(tv, "care-home");
  await press(remote, "Confirmar ganadores");
  await expect(caption(tv)).toContainText("¡Bingo! Ganó el cartón 1");
});
