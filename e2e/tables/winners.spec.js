// The prize goes to the right person, and every screen says why.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, LAPTOP, navigate, online, PHONE, ready, refresh, SIZES, TV, told } from "../support/index.js";
import { caption, inspect, longName, press, step, Table, test, toast } from "../support/table.js";

// biome-ignore format: a card is its rows.
const [MARIA, JOSE] = [
  [[8, 18, 23], [1, 11, 21], [2, 12, 22]],
  [[9, 19, 23], [3, 13, 24], [4, 14, 25]],
];
const REAL_DRUM = { balls: 30, real_drum: true, prize0: "una torta" };
const keypad = (remote, ball) => remote.locator(".keypad").getByRole("button", { name: String(ball), exact: true });

/** María and José on phones, with a line each that ends in 23. */
async function mariaAndJose(hall, device, options) {
  const table = await Table.create(hall, "bingo");
  await table.planBingo({ ...REAL_DRUM, ...options });
  const phones = [await table.phone(device, "María"), await table.phone(device, "José")];
  await table.start();
  await table.rig((setup) => ({ ...setup, cards: [MARIA, JOSE] }));
  for (const phone of phones) await refresh(phone);
  return [table, ...phones];
}

test("a wrong ball is replaced in its place, and a win can be voided", async ({ page: remote, hall, device }) => {
  const [table, maria, jose] = await mariaAndJose(hall, device);
  const tv = await table.tv(device);
  await table.remote(remote);
  await table.enter(8, 17, 9, 19, 23);
  await expect(caption(tv)).toContainText("Ganó José");
  await told(remote);

  await keypad(remote, 17).click();
  await remote.keyboard.type("19");
  await inspect(remote, "correction", [LAPTOP, PHONE]);
  await remote.keyboard.press("Enter");
  await expect(toast(remote)).toContainText("La bola 19 ya salió");
  await expect(remote.getByLabel("Bola anotada")).toHaveValue("17");
  await remote.getByLabel("Bola que salió").fill("18");
  await press(remote, "Reemplazarla");
  await expect(caption(tv)).toContainText(/Ganaron María y José.*Corrección: salió 18, no 17/);
  await inspect(tv, "corrected");

  remote.on("dialog", (dialog) => dialog.accept());
  await press(remote, "Anular el premio: José");
  await expect(caption(tv)).toContainText(/Ganó María.*Premio anulado: José/);
  await expect(jose.locator(".shout")).toContainText("El anfitrión anuló tu premio");
  await expect(maria.locator(".shout")).toHaveText("¡Ganaste!");
  await inspect(jose, "voided", [PHONE]);
  await step(remote, "report");
  await expect(remote.locator(".reported")).toContainText(/María, en 5 bolas.*Premio anulado: José.*salió 18, no 17/);
  await inspect(remote, "report-corrected", [LAPTOP]);
});

test("on the host's TV, E takes the digits of a correction, and Escape only closes it", async ({
  page,
  hall,
  device,
}) => {
  const [table] = await mariaAndJose(hall, device);
  await table.enter(8, 17, 9);
  await page.goto(table.path("tv"));
  await online(page);
  for (const key of ["e", "Escape", "q", "Escape", "e", "1", "7", "Tab", "1", "8"]) await page.keyboard.press(key);
  await ready(page);
  await page.keyboard.press("Enter");
  await expect(caption(page)).toContainText("Corrección: salió 18, no 17");
  expect(page.url()).toMatch(/\/tv$/);
});

test("a paper card is checked by its number, and shows its holder", async ({ page: remote, hall, device }) => {
  const holder = "María de los Ángeles del Perpetuo Socorro Rodríguez de la Peña y Fernández Núñez";
  const list = join(hall.folder, "list.txt");
  writeFileSync(list, `Luis\n${holder}`);
  await hall.run("cards", "--names", list, "--balls", "30", "--out", join(hall.folder, "cards.json"));
  const table = await Table.create(hall, "bingo");
  await table.planBingo(REAL_DRUM);
  await table.useSeries(1);
  await table.start();
  await table.enter(...JSON.parse(readFileSync(join(hall.folder, "cards.json"))).cards[1].rows[0]);
  const tv = await table.tv(device);
  await table.remote(remote);
  await press(remote, "¡Bingo!");
  await remote.getByLabel("Número o serial").fill("2");
  await remote.keyboard.press("Enter");
  for (const page of [tv, remote]) await expect(page.locator("#stage")).toContainText(holder);
  await inspect(tv, "long-holder");
  await inspect(remote, "long-holder-remote", [PHONE]);
  await press(remote, /^Confirmar/);
  await expect(caption(tv)).toContainText("Ganó");
  await inspect(tv, "long-holder-won");
});

test("the first ball does not move the keypad", async ({ page: remote, hall, device }) => {
  const [table] = await mariaAndJose(hall, device);
  await remote.setViewportSize({ width: 360, height: 640 });
  await table.remote(remote);
  const before = await keypad(remote, 5).boundingBox();
  await table.enter(5);
  await expect(keypad(remote, 5)).toHaveAttribute("aria-pressed", "true");
  expect(Math.abs((await keypad(remote, 5).boundingBox()).y - before.y)).toBeLessThan(before.height / 3);
});

test("a true claim that loses is told why, and the wait for others is counted down", async ({ hall, device }) => {
  const [table, maria, jose] = await mariaAndJose(hall, device, { by_hand: true, late: true });
  const tv = await table.tv(device);
  await table.enter(8, 18, 23, 9, 19);
  await press(jose, "¡BINGO!");
  for (const page of [tv, maria]) await expect(page.getByRole("timer")).toHaveText(/^[1-8] s$/);
  await table.order("pause");
  await press(maria, "¡BINGO!");
  await expect(caption(tv)).toContainText("María y José");
  await table.order("resume");
  await expect(caption(tv)).toContainText(/Ganó María.*José completó después, con 5 bolas/);
  await expect(jose.locator(".shout")).toHaveText("Completaste con 5 bolas, pero otro cartón lo hizo con 3.");
  await inspect(jose, "beaten", [PHONE]);
});

test("a phone that is banned in mid-round says so, and its card wins nothing", async ({ hall, device }) => {
  const table = await Table.create(hall, "bingo");
  await table.planBingo({ ...REAL_DRUM, cards: 6 });
  const [phone] = [await table.phone(device, "Saúl"), await table.guest("Ana")];
  await table.start();
  await expect(phone.locator(".card")).toHaveCount(6);
  const line = await phone.locator(".card tr").first().locator("td").allTextContents();
  await navigate(phone, () => table.order({ ban: 1 }));
  await expect(phone.getByRole("alert")).toContainText("te expulsó");
  await table.enter(...line.map((number) => Number.parseInt(number, 10)));
  expect(table.line.stage).not.toContain("Puesto 1");
});

for (const high_ball of [false, true]) {
  test(`a tie of twelve fits the TV (${high_ball ? "highest ball" : "shared"})`, async ({ hall, device }) => {
    const table = await Table.create(hall, "bingo");
    await table.planBingo({ ...REAL_DRUM, high_ball });
    for (let guest = 1; guest <= 12; guest++) await table.order({ add: { name: longName(`Ana ${guest}`) } });
    await table.start();
    await table.rig((setup) => ({ ...setup, cards: setup.cards.map(() => MARIA) }));
    await table.enter(8, 18, 23);
    const tv = await table.tv(device);
    await expect(tv.locator(high_ball ? ".tie-break li" : ".winners li")).toHaveCount(high_ball ? 9 : 12);
    await expect(caption(tv)).toContainText(high_ball ? "en un empate entre 12" : "Hay 12 ganadores");
    await inspect(tv, `tie-of-twelve-${high_ball}`, SIZES);
  });
}

test("the host's TV checks a card by keys alone, covers nothing, and scores it", async ({ page: tv, hall }) => {
  await hall.run("cards", "--count", "47", "--balls", "90", "--out", `${hall.folder}/cards.json`);
  const [{ serial, rows }] = JSON.parse(readFileSync(`${hall.folder}/cards.json`)).cards;
  const table = await Table.create(hall, "bingo");
  await table.planBingo({ balls: 90, real_drum: true });
  await table.useSeries(1);
  await table.start();
  await table.enter(...rows[0].filter(Boolean));
  await tv.goto(table.path("tv"));
  await online(tv);
  await tv.keyboard.press("b");
  await expect(tv.locator(".serial input")).toBeFocused();
  const mistyped = serial.replace("000001", "000002");
  await tv.keyboard.type(`${mistyped}\n`);
  await expect(toast(tv)).toBeVisible();
  await expect(tv.locator(".serial input")).toHaveValue(mistyped);
  await tv.keyboard.type(`${serial}\n`);
  await expect(caption(tv)).toContainText("¡Es bingo!");
  for (const size of [TV, LAPTOP]) {
    await tv.setViewportSize(size);
    const [keys, board] = [await tv.locator(".keys").boundingBox(), await tv.locator(".checked").boundingBox()];
    expect(keys.y).toBeGreaterThanOrEqual(board.y + board.height);
  }
  await inspect(tv, "host-check", SIZES);
  await ready(tv);
  for (const key of ["Space", "r", "c"]) await tv.keyboard.press(key);
  await expect(caption(tv)).toContainText("Ganó el cartón 1");
  await table.order("leave");
  await expect(tv.locator(".standings li")).toHaveText("Cartón 1 1 ganada");
});

test("Deal's prizes keep their names on the TV, and their amounts on a phone", async ({ hall, device }) => {
  const table = await Table.create(hall, "deal");
  const prizes = [
    "un caramelo",
    "una cena para dos en el restaurante del club",
    `un fin de semana en ${"la playa, ".repeat(6)}`,
  ];
  const amounts = Array.from({ length: 26 }, (_, rank) => `${(rank + 1) * 1000} ${prizes[rank % 3]}`).join("\n");
  await table.host.post(table.path("plan/1"), { game: "deal", board: "own", amounts });
  const [tv, phone] = [await table.tv(device), await table.phone(device, "Ana")];
  await table.start();
  await expect(phone.locator(".ladder li > span").first()).toBeVisible();
  await expect(tv.locator(".ladder small").first()).toHaveCSS("text-overflow", "clip");
  await inspect(tv, "named-prizes", [TV, LAPTOP]);
  await inspect(phone, "named-prizes-phone", [PHONE]);
  await table.order({ remove: 1 });
  await expect(tv.locator(".interruption")).toContainText("Quien debe jugar ya no está en la mesa");
  await inspect(tv, "absent", SIZES);
});
