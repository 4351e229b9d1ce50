// Bingo on phones, with a TV and a remote.

import { WAYS } from "../support/bingo.js";
import { expect, follow, LAPTOP, move, navigate, online, PHONE, ready, record } from "../support/index.js";
import { expectFits } from "../support/screens.js";
import { hiddenSetup, rewriteSetup } from "../support/setup.js";
import { ballsNeeded, caption, inspect, longName, pick, press, Table, test, toast } from "../support/table.js";
import { watchTraffic } from "../support/traffic.js";

const lit = (tv) => tv.locator(".ball-board .out");
const marked = (phone) => phone.locator(".hand td.marked");
const numbers = async (phone) => (await phone.locator(".hand td:not(.free)").allTextContents()).map(Number);

/** Presses Tab until `target` has the focus. */
async function tabTo(target) {
  const focused = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 100 && !(await focused()); presses++) await target.page().keyboard.press("Tab");
  await expect(target).toBeFocused();
}

test("marking by hand: seats and marks outlast everything, and the earliest ball wins", async ({
  page: remote,
  hall,
  device,
}) => {
  const table = await Table.createOn(remote, hall, "bingo");
  expect(table.link).toMatch(new RegExp(`^${hall.url}/table/\\d{6}\\?i=`));
  await follow(remote, "Cambiar el juego o sus opciones");
  for (const choice of Object.entries({ cards: 2, by_hand: true, late: true, pace: 0 })) await pick(remote, ...choice);
  await inspect(remote, "bingo-form", [LAPTOP, PHONE]);
  await follow(remote, "Guardar");

  const tv = await table.tv(device);
  await expect(tv.locator(".qr")).toHaveAttribute("data-url", table.link);
  const names = ["Marisol", "Andrés", "Carmen"].map(longName);
  const phones = [];
  for (const name of names) phones.push(await table.phone(device, name, { lang: phones.length === 2 ? "en" : "es" }));
  const [marisol, andres, carmen] = phones;
  expect(await marisol.evaluate(() => isSecureContext)).toBe(false);
  await expect(tv.locator(".arrivals li")).toHaveText(names);
  await inspect(marisol, "waiting", [PHONE]);

  await press(remote, "Empezar");
  await expect(remote.locator("#stage")).toContainText("como mucho 2 números por columna");
  const { cards, balls } = hiddenSetup(hall, table.code);
  const hands = names.map((_, seat) => cards.slice(seat * 2, seat * 2 + 2));
  await expect.poll(() => numbers(marisol)).toEqual(hands[0].flat(2).filter(Boolean));

  await test.step("a repeated tap counts once", async () => {
    await remote.getByRole("button", { name: "Sacar bola" }).dblclick();
    await expect(lit(tv)).toHaveCount(1);
    for (const _ of [1, 2]) await table.order("advance", { id: "sent twice" });
    await expect(caption(marisol)).toContainText("Bola 2 de 75");
    await expect(caption(carmen)).toContainText("Ball 2 of 75");
  });

  await test.step("a false claim is private, whatever has been marked", async () => {
    for (const cell of [0, 1, 2, 3, 4, 30]) await marisol.locator(".hand button").nth(cell).click();
    await press(marisol, "¡BINGO!");
    await expect(toast(marisol)).toContainText("Todavía no es bingo");
    await table.draw();
    for (const page of [tv, remote, andres]) {
      await expect(caption(page)).toContainText("Bola 3 de 75");
      await expect(toast(page)).toHaveCount(0);
    }
  });

  const marks = await marked(marisol).allTextContents();
  expect(marks).toHaveLength(6);
  const expectSameSeat = async () => {
    await online(marisol);
    await expect(marisol.locator(".me strong")).toHaveText(names[0]);
    await expect(marked(marisol)).toHaveText(marks);
  };
  await test.step("a refresh, a lost signal, a second scan and a crash", async () => {
    await marisol.reload();
    await expectSameSeat();

    await marisol.context().setOffline(true);
    await expect(marisol.locator("#offline")).toBeVisible();
    await marisol.context().setOffline(false);
    await expectSameSeat();

    await marisol.goto("about:blank");
    await expect(remote.locator(".seat-row", { hasText: names[0] })).toContainText("sin conexión");
    await marisol.goto(table.link);
    await expectSameSeat();

    await table.crash(tv, remote, ...phones);
    await expectSameSeat();
    await expect(lit(tv)).toHaveCount(3);
    await expect(remote.locator(".seat-row")).toHaveCount(3);
  });

  const late = await table.phone(device, "Tardío");
  await expect(late.locator(".status")).toHaveText("Esta ronda ya empezó. Juegas en la próxima.");
  await expect(late.locator(".hand")).toHaveCount(0);

  const needs = hands.map((hand) => Math.min(...hand.map((card) => ballsNeeded(card, WAYS.line, balls))));
  const [first, last] = [Math.min(...needs), Math.max(...needs)];
  await table.draw(first - 4);
  const lacks = (card, way) => way.filter((cell) => balls.indexOf(card.flat()[cell]) >= first - 1).length;
  const near = cards.filter((card) => WAYS.line.some((way) => lacks(card, way) === 1)).length;
  await expect(lit(tv)).toHaveCount(first - 1);
  await expect(tv.locator(".near")).toContainText(near === 1 ? "A 1 cartón le" : `A ${near} cartones les`);
  await inspect(tv, "bingo-tv");
  await inspect(marisol, "bingo-phone", [PHONE]);
  await inspect(remote, "bingo-remote", [LAPTOP, PHONE]);

  await test.step("whoever completed last taps first, and gains nothing by it", async () => {
    await table.draw(last - first + 1);
    await expect(lit(tv)).toHaveCount(last);
    const [quickest, ...others] = [0, 1, 2].sort((a, b) => needs[b] - needs[a]);
    // The pause holds the window open, however slow the machine.
    await table.order("pause");
    await phones[quickest].locator("button.shout").click();
    await expect(caption(tv)).toContainText("¡Cantaron bingo!");
    for (const seat of others) await phones[seat].keyboard.press("b");
    for (const name of names) await expect(caption(tv)).toContainText(name);
    await expectFits(tv, "table-claims");
    await press(remote, "Confirmar ganadores");
    await expect(caption(tv)).toContainText(`Línea en ${first} bolas`);
    for (const [seat, phone] of phones.entries()) {
      await expect(phone.locator(".shout.won")).toHaveCount(Number(needs[seat] === first));
      expect((await caption(tv).locator("h2").textContent()).includes(names[seat])).toBe(needs[seat] === first);
    }
    await inspect(phones[needs.indexOf(first)], "bingo-won", [PHONE]);
  });

  await press(remote, "Continuar");
  await expect(tv.locator(".standings li").first()).toContainText("1 ganada");
  await expect(late.locator(".status")).toContainText("¡Ya estás en la mesa!");
  await press(remote, "Empezar");
  await expect(late.locator(".card")).toHaveCount(2);
  await expect(caption(marisol)).toContainText("75 bolas en el bombo");
  await expect(marked(marisol)).toHaveCount(0);

  await navigate(andres, () => press(andres, "English"));
  await expect(andres.locator(".me")).toContainText(`${names[1]} Seat 2 · Table`);
  await expect(marisol.locator(".me")).toContainText("Mesa");
});

test("a host with one screen plays by keyboard, and it shows nothing private", async ({ page: tv, hall, device }) => {
  const table = await Table.create(hall, "bingo");
  await table.planBingo({ balls: 30, pattern1: "full", prize0: "una torta" });
  const phone = await table.phone(device, "Marisol");
  await table.order({ door: { seats: 10, locked: false, approval: true, registration: false } });
  await table.guest("Sinaprobar");
  const heard = record(tv);
  await tv.goto(table.path("tv"));
  await online(tv);
  await inspect(tv, "host-tv");

  await tv.keyboard.press("Space");
  await expect(caption(tv)).toContainText("30 bolas en el bombo");
  const { cards, balls } = hiddenSetup(hall, table.code);
  const onCard = (count) => cards[0].flat().filter((number) => balls.slice(0, count).includes(number));
  for (let count = 1; onCard(count - 1).length < 9; count++) {
    if (await tv.locator(".stopped").count()) {
      await expect(caption(tv)).toContainText(/¡Bingo! Ganó Marisol.*Premio: una torta/);
      await expect(marked(phone)).toHaveText(onCard(count - 1).map(String));
      await move(tv, () => tv.keyboard.press("Space"));
      await expect(tv.locator(".goal")).toContainText("Tabla llena");
    }
    await move(tv, () => tv.keyboard.press("Space"));
    await expect(lit(tv)).toHaveCount(count);
  }
  await expect(phone.locator(".shout")).toHaveText("¡Ganaste!");
  const review = await phone.getByRole("link", { name: "Repaso" }).getAttribute("href");
  expect(await phone.evaluate(async (path) => (await fetch(`${path}/receipt.json`)).status, review)).toBe(200);
  await move(tv, () => tv.keyboard.press("Enter"));
  await expect(tv.locator(".standings li")).toHaveText("Marisol 2 ganadas");
  expect((await heard()).join()).not.toMatch(new RegExp(`Sinaprobar|id="host-panel"|${hall.hostPath}`));
});

test("the remote and a phone need only a keyboard, and the host calls for someone with no phone", async ({
  hall,
  device,
}) => {
  const table = await Table.create(hall, "bingo");
  await table.planBingo({ balls: 30, by_hand: true, late: true, real_drum: true });
  const [remote, phone] = [await device({ host: true, lang: "en" }), await device({ size: PHONE, lang: "en" })];
  await phone.goto(table.link);
  await expect(phone.getByLabel("Your name")).toBeFocused();
  await navigate(phone, () => phone.keyboard.type("Mary\n"));
  await table.remote(remote);
  await tabTo(remote.getByLabel("Someone with no phone"));
  await remote.keyboard.type("Granny\n");
  await expect(remote.locator(".seat-row")).toHaveCount(2);
  await tabTo(remote.getByRole("button", { name: "Start" }));
  await remote.keyboard.press("Enter");

  await expect(phone.locator(".hand button")).toHaveCount(9);
  const [marys, grannys] = hiddenSetup(hall, table.code).cards;
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await phone.keyboard.press(key);
  await expect(marked(phone)).toHaveText([String(marys[1][1])]);
  await expect(remote.locator("[data-typed]")).toBeVisible();
  for (const [index, ball] of grannys[0].entries()) {
    await remote.keyboard.type(`${ball}\n`);
    await expect(caption(remote)).toContainText(`Ball ${index + 1} of 30`);
  }
  await expect(remote.locator("#unnoticed")).toContainText("Granny has bingo");
  await inspect(remote, "unnoticed-seat", [LAPTOP, PHONE]);

  await table.order("pause");
  await tabTo(remote.getByRole("button", { name: "Call it for them" }));
  await ready(remote);
  await remote.keyboard.press("Enter");
  await expect(caption(remote)).toContainText("Someone called bingo! Granny");
  await expect(remote.locator("#unnoticed")).toBeHidden();
  await move(remote, () => remote.keyboard.press("c"));
  await expect(caption(phone)).toContainText("Bingo! Granny wins");
});

test("a phone takes its seat in 6 requests and 35 KB, returns in one, and its cards fit in every format", async ({
  hall,
  device,
}) => {
  const table = await Table.create(hall, "bingo");
  await table.planBingo({ cards: 6, by_hand: true });
  const phone = await device({ size: PHONE });
  const traffic = await watchTraffic(phone);
  await table.join(phone, longName("Marisol"));
  await online(phone);
  expect(traffic.requests).toHaveLength(6);
  expect(traffic.bytes).toBeGreaterThan(10_000);
  expect(traffic.bytes).toBeLessThan(35_000);
  await phone.goto(table.link);
  await online(phone);
  expect(traffic.requests.slice(6).map((url) => new URL(url).pathname.split("/")[1])).toEqual(["table", "socket"]);
  await table.start();
  await expect(phone.locator(".card")).toHaveCount(6);

  for (const balls of [75, 90, 30]) {
    for (const cards of [1, 3, 6]) {
      await table.order("leave");
      await table.planBingo({ balls, cards, by_hand: true });
      await table.start();
      await table.draw(12);
      await expect(phone.locator(`.hand[data-balls="${balls}"] .card`)).toHaveCount(cards);
      await expect(caption(phone)).toContainText("Bola 12");
      await expectFits(phone, `table-hand-${balls}-${cards}`, [PHONE]);
    }
  }
});

test("every ball reaches a phone as one frame under 1 KB", async ({ hall }) => {
  const table = await Table.create(hall, "bingo");
  const guests = [await table.guest(longName("Ana"), "es"), await table.guest(longName("Bob"), "en")];
  const rounds = [
    [75, "ring"],
    [90, "two-lines"],
    [30, "full"],
  ];
  for (const [balls, pattern0] of rounds) {
    await table.planBingo({
      balls,
      pattern0,
      cards: 6,
      by_hand: true,
      contrast: true,
      twice: true,
      digits: true,
      both_languages: true,
    });
    await table.start();
    for (const guest of guests) guest.line = await guest.open(table.code, "phone");
    // The last ball opens the claims, which is other news.
    for (let count = 1; count < balls; count++) {
      for (const { line } of guests) line.frames.length = 0;
      await table.draw();
      for (const { line, lang } of guests) {
        const frame = await line.until(() => line.frames[0]);
        expect(frame, `ball ${count} of ${balls} in ${lang}`).toMatch(
          new RegExp(`data-called="(\\d+,){${count - 1}}\\d+"`),
        );
        expect(Buffer.byteLength(line.frames.join(""))).toBeLessThan(1000);
      }
    }
    await table.order("leave");
  }
});

test("two dozen winners with the longest names and prizes fit on every screen", async ({ page: tv, hall, device }) => {
  const table = await Table.create(hall, "bingo");
  const phone = await table.phone(device, longName("Ana"));
  for (let number = 1; number < 24; number++) await table.guest(longName(`N${number}`));
  const prize = "una cena para toda la familia en el restaurante del club, con postre y con música".slice(0, 80);
  const stages = { pattern0: "corners", pattern1: "x", pattern2: "full", prize0: prize, prize1: prize, prize2: prize };
  await tv.goto(table.path("tv"));
  await expect(tv.locator(".arrivals li")).toHaveCount(24);
  for (const [count, pattern2] of [
    [2, ""],
    [3, "full"],
  ]) {
    await table.planBingo({ ...stages, pattern2, prize2: pattern2 && prize });
    await expect(tv.locator(".stages .goal")).toHaveCount(count);
    await expectFits(tv, `table-dozen-arrivals-${count}`);
  }
  for (const high_ball of [false, true]) {
    await table.planBingo({ ...stages, high_ball });
    await table.start();
    const { cards, balls } = hiddenSetup(hall, table.code);
    await hall.kill();
    rewriteSetup(hall, table.code, (setup) => ({ ...setup, cards: cards.map(() => cards[0]) }));
    await table.crash(tv, phone);
    await table.draw(ballsNeeded(cards[0], [[0, 4, 20, 24]], balls));
    for (const page of [tv, phone])
      await expect(caption(page)).toContainText(high_ball ? "bola mayor" : "Hay 24 ganadores");
    await expectFits(tv, `table-dozen-${high_ball}`);
    await expectFits(phone, `table-dozen-phone-${high_ball}`, [PHONE]);
    await table.order("leave");
  }
  await expect(tv.locator(".standings")).toContainText("2 ganadas");
  await expectFits(tv, "table-dozen-standings");
  await expectFits(phone, "table-dozen-waiting", [PHONE]);
});
