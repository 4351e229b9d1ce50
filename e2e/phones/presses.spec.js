// Quick presses count, double clicks do not, and what is pressed with no signal is delivered or named.

import * as deal from "../support/deal.js";
import { expect, offline, openTab, PHONE, refresh } from "../support/index.js";
import { expectFits } from "../support/screens.js";
import { hiddenSetup } from "../support/setup.js";
import { slowSignal, withoutSignal } from "../support/signal.js";
import { ballsNeeded, caption, inspect, press, Table, test, toast } from "../support/table.js";

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((cells) => [...cells].map(Number));
const key = (remote, ball) => remote.locator(".keypad button").nth(ball - 1);
const undelivered = (page) => page.locator("#undelivered p");
const called = (phone) => phone.locator(".strip");

async function centre(target) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A click that the browser counts as the second of two, as it does any within half a second. */
async function secondClick(page, place) {
  await page.mouse.move(...place);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** A round of 30 balls with one phone, and how many balls that phone needs for a line. */
async function bingo(hall, device, fields, lang) {
  const table = await Table.create(hall, "bingo");
  await table.planBingo({ balls: 30, ...fields });
  const phone = await table.phone(device, "Marisol", { lang });
  await table.start();
  const remote = await device({ host: true, size: PHONE, hasTouch: true, lang });
  await table.remote(remote);
  const { cards, balls } = hiddenSetup(hall, table.code);
  return { table, phone, remote, balls, needed: ballsNeeded(cards[0], LINES, balls) };
}

test("a quick press on a second cell counts, and a double click on one cell marks it once", async ({
  hall,
  device,
}) => {
  const { phone } = await bingo(hall, device, { by_hand: true });
  const cell = (index) => phone.locator(".hand button").nth(index);
  await cell(0).click();
  await secondClick(phone, await centre(cell(1)));
  await cell(8).dblclick();
  for (const index of [0, 1, 8]) await expect(cell(index)).toHaveAttribute("aria-pressed", "true");
});

test("a quick second case is opened before the first has come back", async ({ page, hall }) => {
  await deal.start(page, hall);
  const unheard = await slowSignal(page);
  await unheard(async () => {
    await deal.briefcase(page, 1).click();
    for (const number of [2, 3]) await secondClick(page, await centre(deal.briefcase(page, number)));
  });
  await expect(page.locator(".cases .own .lid")).toHaveText("1");
  await expect(page.locator(".cases .open .lid")).toHaveText(["2", "3"]);
});

test("a quick second ball counts by finger, mouse and key, but not after someone else's", async ({ hall, device }) => {
  const { table, phone, remote, balls } = await bingo(hall, device, { by_hand: true });
  const unheard = await slowSignal(remote);
  const expectOut = async (count) => {
    await expect(called(phone)).toHaveAttribute("data-called", balls.slice(0, count).join());
    await expect(caption(remote)).toContainText(`Bola ${count} de`);
  };
  await table.draw();
  await expectOut(1);
  const place = () => centre(remote.getByRole("button", { name: "Sacar bola" }));
  const presses = [
    [async () => remote.touchscreen.tap(...(await place())), 120],
    [async () => secondClick(remote, await place()), 270],
    [() => remote.keyboard.press("Space"), 0],
  ];
  for (const [index, [action, pause]] of presses.entries()) {
    await remote.waitForTimeout(270);
    await unheard(() =>
      action()
        .then(() => remote.waitForTimeout(pause))
        .then(action),
    );
    await expectOut(3 + index * 2);
  }
  await expect(toast(remote)).toHaveCount(0);

  await unheard(async () => {
    await table.draw();
    for (const _ of [1, 2]) await remote.keyboard.press("Space");
  });
  await expect(toast(remote)).toContainText("Esa jugada ya pasó");
  await refresh(remote);
  await expectOut(8);
});

test("a second press does not skip the win that the first one brought", async ({ hall, device }) => {
  const { table, remote, needed } = await bingo(hall, device, { pattern1: "full" });
  await table.draw(needed - 1);
  const unheard = await slowSignal(remote);
  await unheard(async () => {
    for (const _ of [1, 2]) await remote.keyboard.press("Space");
  });
  await expect(toast(remote)).toContainText("Esa jugada ya pasó");
  await expect(caption(remote)).toContainText("Ganó Marisol");
});

test("the second half of a double click does not press what the first half put there", async ({ hall, device }) => {
  const { table, remote } = await bingo(hall, device, { pace: 12, by_hand: true });
  await table.order({ door: { seats: 10, locked: false, approval: false, registration: false } });
  await openTab(remote, "people");
  const lock = remote.getByRole("switch", { name: "No admitir a nadie más" });
  await lock.click();
  await expect(lock).toBeChecked();
  await remote.waitForTimeout(270);
  await secondClick(remote, await centre(lock));
  // Orders arrive in turn, so once this one has, the second click would have too.
  await remote.keyboard.press("p");
  await expect(remote.locator(".interruption")).toBeAttached();
  await expect(lock).toBeChecked();
  await lock.click();
  await expect(lock).not.toBeChecked();
});

test("a BINGO with no signal is delivered a minute later, or named if the round is gone", async ({ hall, device }) => {
  const { table, phone, needed } = await bingo(hall, device, { by_hand: true, late: true });
  await table.draw(needed);
  await table.order("pause");
  const shout = async () => {
    for (const _ of [1, 2, 3]) await phone.keyboard.press("b");
    await expect(phone.locator("#offline span")).toHaveText("Por enviar: ¡BINGO!");
  };
  await withoutSignal(phone, shout, 60);
  await expect(phone.locator("p.shout")).toContainText("¡Bingo válido!");
  await expect(undelivered(phone)).toHaveCount(0);

  await table.order("leave");
  await table.start();
  await expect(phone.locator("button.shout")).toBeVisible();
  await withoutSignal(phone, () => shout().then(() => table.order("leave")), 60);
  await expect(undelivered(phone)).toHaveText(["«¡BINGO!» no contó. No hay ninguna partida en curso."]);
  await inspect(phone, "undelivered", [PHONE]);
  await press(phone, "Entendido");
  await expect(phone.locator("#undelivered")).toBeHidden();
});

test("a real drum's balls with no signal arrive in order, even after a refresh", async ({ hall, device }) => {
  const { table, phone, remote } = await bingo(hall, device, { by_hand: true, real_drum: true }, "en");
  const enter = async (...balls) => {
    for (const ball of balls) await key(remote, ball).click();
  };
  const tapAndType = async () => {
    await enter(17, 3, 25);
    for (const ball of [3, 9]) await remote.keyboard.type(`${ball}\n`);
    await expect(remote.locator("#offline span")).toHaveText("Waiting to send: 17, 3, 25, Enter 3, Enter 9");
    await expectFits(remote, "table-waiting-to-send", [PHONE]);
  };
  await withoutSignal(remote, tapAndType, 60);
  await expect(called(phone)).toHaveAttribute("data-called", "17,3,25,9");
  await expect(undelivered(remote)).toHaveText(["“Enter 3” did not count. Ball 3 has already been called."]);
  await press(remote, "Got it");

  await remote.context().setOffline(true);
  await offline(remote);
  await enter(1, 2);
  await remote.goto("about:blank");
  await remote.context().setOffline(false);
  await table.remote(remote);
  await expect(called(phone)).toHaveAttribute("data-called", "17,3,25,9,1,2");
  await expect(caption(remote)).toContainText("Ball 6 of");

  // Once another screen has entered a ball, nobody can say where these belong.
  await withoutSignal(remote, async () => {
    await press(remote, "Repeat");
    await enter(4, 5);
    await table.order({ typed: "30" });
  });
  await expect(undelivered(remote)).toHaveText([/^“4” did not count/, /^“5” did not count/]);
  await expect(called(phone)).toHaveAttribute("data-called", "17,3,25,9,1,2,30");
});

test("pressing for a ball again and again with no signal draws one, and none a minute later", async ({
  hall,
  device,
}) => {
  const { remote } = await bingo(hall, device, { by_hand: true });
  const hammer = async () => {
    for (const _ of [1, 2, 3]) await remote.keyboard.press("Space");
  };
  await withoutSignal(remote, hammer);
  await expect(caption(remote)).toContainText("Bola 1 de");
  await withoutSignal(remote, hammer, 60);
  await expect(undelivered(remote)).toHaveText(["«Sacar bola» quedó sin respuesta y ya es tarde para enviarlo."]);
  await refresh(remote);
  await expect(caption(remote)).toContainText("Bola 1 de");
});
