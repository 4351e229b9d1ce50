// A grandmother's Sunday, and every built-in deck on a TV and a phone.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { download, readPdf } from "../event/support.js";
import { expect, follow, LAPTOP, online, PHONE, recordAfresh, SIDEWAYS, TV, told } from "../support/index.js";
import { caption, inspect, pick, press, test, toast } from "../support/table.js";
import { expectPictures, expectSaid, key, overhear, pdfPictures, play, shelf, shown } from "./support.js";

const range = (count) => [...Array(count).keys()];
const LINES = [
  ...range(4).flatMap((n) => [range(4).map((i) => 4 * n + i), range(4).map((i) => 4 * i + n)]),
  [0, 5, 10, 15],
  [3, 6, 9, 12],
];

test("the family plays lotería on paper boards and phones while the hall sings the cards", async ({
  page,
  hall,
  device,
}) => {
  const faces = await shown(hall, "loteria");
  await page.addInitScript(overhear);
  await shelf(page);
  await follow(page, /^Lotería/);
  await expectPictures(page);
  await inspect(page, "loteria");
  await follow(page, "Imprimir cartones");
  await page.locator("[name=count]").first().fill("8");
  await follow(page, "Crear");
  const pdf = await download(page, () => page.locator("[value=pdf]").click());
  expect(pdfPictures(pdf)).toEqual({ drawn: 8 * 16, stored: 54 });
  expect(readPdf(pdf).text).toContain("El ajolote");
  await hall.run("cards", "--series", "1", "--out", join(hall.folder, "cards.json"));
  const boards = JSON.parse(readFileSync(join(hall.folder, "cards.json"))).cards.map(({ rows }) => rows.flat());

  await page.goto("/decks/loteria");
  const table = await play(page, hall);
  const [ana, tom] = [await table.phone(device, "Ana"), await table.phone(device, "Tom", { lang: "en" })];
  await key(page, "Space");
  await table.order({ pace: "manual" });
  await expect(ana.locator(".hand td")).toHaveCount(16);
  const hand = await ana.locator(".hand td").evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.face)));
  await expectPictures(ana);
  const frames = [];
  ana.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
  await recordAfresh(ana);
  await press(ana, "¡Lotería!");
  await expect(toast(ana)).toContainText("te faltan 4 cartas");

  const called = [];
  page.on("request", (request) => request.url().includes("/art/") && pictures.add(request.url()));
  const pictures = new Set();
  const draw = async () => {
    await key(page, "Space");
    const face = Number(await page.locator(".last-card i").textContent());
    called.push(face);
    await expect(caption(ana)).toContainText(faces[face - 1].text);
    if (hand.includes(face)) await ana.locator(`.hand [data-face="${face}"] button`).click();
    return faces[face - 1];
  };
  const first = await draw();
  await expect(caption(page)).toContainText(first.verse[1]);
  await expect.poll(() => page.evaluate(() => window.heard.at(-1))).toMatch(new RegExp(`^es: .* ${first.text}$`));
  expect(await page.evaluate(() => window.heard.at(-1))).toContain(first.verse[0]);

  const hasLine = (board) => LINES.some((line) => line.every((cell) => called.includes(board[cell])));
  while (!hasLine(hand)) await draw();
  expect(pictures.size, "no picture is asked for before its card is out").toBe(called.length);
  await table.crash(page, ana, tom);
  await expect(ana.locator(".hand .marked")).toHaveCount(hand.filter((face) => called.includes(face)).length);
  await expectPictures(page);
  await inspect(page, "loteria-tv");
  await inspect(ana, "loteria-phone", [PHONE, SIDEWAYS]);
  await press(tom, "Called");
  await expect(tom.locator("#all-balls li")).toHaveText(called.map((face) => faces[face - 1].text));
  await inspect(tom, "loteria-called", [PHONE]);
  await press(ana, "¡Lotería!");
  await expect(caption(page)).toContainText("Ana");
  await key(page, "c");
  await told(page);
  await expect(ana.locator(".shout.won")).toBeVisible();
  await inspect(page, "loteria-won");

  // The full board goes to whichever paper one fills first.
  await key(page, "Space");
  const full = () => boards.findIndex((board) => board.every((face) => called.includes(face)));
  while (full() < 0) await draw();
  await key(page, "b");
  await page.locator(".serial input").fill(String(full() + 1));
  await page.keyboard.press("Enter");
  await expect(caption(page)).toContainText("¡Es bueno!");
  await key(page, "c");
  await told(page);
  await expect(caption(tom)).toContainText(`Card ${full() + 1} wins!`);
  expect(Math.max(...frames.map((frame) => Buffer.byteLength(frame)))).toBeLessThan(1024);
  expect(frames.filter((frame) => frame.includes('"fetch":"stage"'))).toEqual([]);
  await page.goto(table.path("rounds/1"));
  await expect(page).toHaveTitle(/Ronda 1: Lotería/);
  await expectPictures(page);
  await inspect(page, "loteria-review");
});

test("the caller sings lotería for shop-bought boards, and checks one by tapping or typing", async ({ page, hall }) => {
  const faces = await shown(hall, "loteria");
  await page.addInitScript(overhear);
  await follow(page, /Cantar bingo/);
  await follow(page, /^Lotería/);
  await online(page);
  await inspect(page, "loteria-desk-choices", [TV, LAPTOP, PHONE, SIDEWAYS]);
  const called = [];
  while (called.length < 4) {
    await key(page, "Space");
    called.push(faces[Number(await page.locator(".last-card i").textContent()) - 1].text);
  }
  await inspect(page, "loteria-desk", [TV, LAPTOP, PHONE, SIDEWAYS]);
  const missing = faces.find(({ text }) => !called.includes(text)).text;
  await page.locator(".face-board").getByRole("button", { name: missing, exact: true }).click();
  await expect(page.locator(".finding")).toHaveText(`No ha salido: ${missing}.`);
  await page.locator(".read button").click();
  await page.locator(".numbers input").pressSequentially("el dragón");
  await page.keyboard.press("Enter");
  await expect(toast(page)).toContainText("«el dragón» no es una carta");
  await page.locator(".numbers input").fill(called.map((text) => text.split(" ")[1].toUpperCase()).join(", "));
  await page.keyboard.press("Enter");
  await expectSaid(page, `es: ¡Todas salieron! Completó con «${called[3]}», en 4 cartas.`);
  await inspect(page, "loteria-desk-check");
});

test("a round of an event plays a real deck, on any grid and with a pattern drawn on it", async ({
  page,
  hall,
  device,
}) => {
  await page.goto("/decks/animals");
  const table = await play(page, hall);
  const phone = await table.phone(device, "Ana");
  await page.goto(table.path("plan/1"));
  await pick(page, "grid", "3x3");
  await page.locator("[name=free_centre]").check();
  await expect(page.locator("[name=pattern0][value=well]")).toBeHidden();
  await pick(page, "pattern0", "drawn");
  await expect(page.locator(".drawing").first().locator("input:visible")).toHaveCount(9);
  for (const box of [0, 12]) await page.locator(`[name=cell0-${box}]`).check();
  await pick(page, "real_drum", "true");
  await pick(page, "by_hand", "false");
  await inspect(page, "deck-round-form");
  await follow(page, "Guardar");
  await online(page);
  await table.start();
  await expect(phone.locator(".hand td")).toHaveCount(9);
  const [first, , , , centre, , , , last] = await phone.locator(".hand td").allTextContents();
  expect(centre).toBe("libre");
  for (const name of [first, last]) await page.locator(".keypad").getByRole("button", { name, exact: true }).click();
  await expect(phone.locator(".hand .marked")).toHaveCount(2);
  await inspect(page, "deck-remote");
  await press(phone, "¡BINGO!");
  await expect(phone.locator("p.shout")).toBeVisible();
});

for (const lang of ["es", "en"]) {
  test(`every built-in deck fits a TV and a phone, in ${lang}`, async ({ hall, device }) => {
    const page = await device({ host: true, lang });
    const phone = await device({ size: PHONE, lang });
    for (const { name } of JSON.parse(await hall.run("decks", "--json")).decks) {
      await page.goto(`/decks/${name}`);
      const table = await play(page, hall);
      await table.join(phone, "Ana");
      await table.start();
      await table.order({ pace: "manual" });
      await table.draw(11);
      await table.line.ask({ play: { bingo: "reveal" } });
      await table.draw(1);
      for (const screen of [page, phone]) {
        await expect(screen.locator("#stage")).toContainText(/12 (de|of)/);
        await expectPictures(screen);
      }
      await inspect(page, `built-in-${name}-tv`, [LAPTOP]);
      await inspect(phone, `built-in-${name}-phone`, [PHONE]);
    }
  });
}
