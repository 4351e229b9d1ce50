// A teacher's two days: a pasted list as printed Bingo, and then as Memoria.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { download, readPdf } from "../event/support.js";
import { expect, follow, move, online, recordAfresh, SIZES, told } from "../support/index.js";
import { verify } from "../support/receipts.js";
import { caption, inspect, restart, test } from "../support/table.js";
import {
  ANIMALS,
  expectPictures,
  expectSaid,
  key,
  LIST,
  newDeck,
  overhear,
  play,
  shelf,
  shown,
  verdict,
} from "./support.js";

const ANSWERS = new Map(ANIMALS);
const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

test("24 pasted lines are 30 cards on the printer and a game on the projector, and Memoria the next day", async ({
  page,
  hall,
  device,
}) => {
  await page.addInitScript(overhear);
  await newDeck(page, LIST, "Animales en inglés");
  await expect(verdict(page)).toContainText(
    /24 cartas\. Con 30 cartones de 3×3, la primera línea sale más o menos en la carta [4-6]/,
  );
  await expect(verdict(page)).toContainText("las pistas en español y las respuestas en inglés");
  await follow(page, "Elegir dibujos");
  await inspect(page, "deck-pictures");
  await page.getByRole("button", { name: "Listo" }).first().click();
  await expect(page.locator("[name=list]")).toHaveValue(/^el perro = dog \p{Extended_Pictographic}/u);
  await expectPictures(page);
  await inspect(page, "deck-editor");

  await follow(page, "Imprimir cartones");
  await expect(page.locator(".forecast")).toContainText("Con 30 cartones");
  await expectPictures(page);
  await inspect(page, "deck-cards-form");
  await follow(page, "Crear");
  await expectPictures(page);
  await inspect(page, "deck-cards-made");
  const printed = readPdf(await download(page, () => page.locator("[value=pdf]").click()));
  expect(printed.text.match(/Cartón \d+/g)).toHaveLength(30);
  expect(printed.picturesOnFirstPage).toBe(4 * 9);
  expect(printed.text).not.toContain("perro");
  for (const kind of ["sheet", "calling"]) {
    const { text } = readPdf(await download(page, () => page.locator(`[value=${kind}]`).click()));
    for (const side of ANIMALS.flat()) expect(text.replaceAll("\n", " ")).toContain(side);
  }
  await hall.run("cards", "--series", "1", "--out", join(hall.folder, "cards.json"));
  const series = JSON.parse(readFileSync(join(hall.folder, "cards.json")));
  const cards = series.cards.map(({ rows }) => rows.flat().map((face) => series.faces[face - 1].text));
  expect(new Set(cards.map((card) => card.toSorted().join())).size).toBe(30);

  await page.goto("/decks/1");
  const table = await play(page, hall);
  await expect(page.locator("#stage")).toContainText("30 cartones");
  await inspect(page, "deck-lobby");
  const pupil = await table.phone(device, "Inés");
  const projector = await table.tv(device);
  const sent = await recordAfresh(projector);
  await key(page, "Space");
  const called = [];
  const winner = () =>
    cards.findIndex((card) => LINES.some((line) => line.every((cell) => called.includes(card[cell]))));
  while (winner() < 0) {
    await sent();
    await key(page, "Space");
    const clue = await page.locator(".sung .fit").textContent();
    const answer = ANSWERS.get(clue);
    await expectSaid(page, `es: ${clue}`);
    for (const screen of [projector, pupil]) await expect(caption(screen)).toContainText(clue);
    const everywhere = [...(await sent()), await page.content(), await pupil.locator("#stage").innerHTML()];
    everywhere.push(
      (await table.host.request(table.path("report"))).body,
      (await table.host.request(table.path("called"))).body,
    );
    expect(everywhere.join()).not.toMatch(new RegExp(`[>= ]${answer}[<.&]`));
    if (called.length === 2)
      for (const [name, screen] of Object.entries({ tv: page, phone: pupil })) await inspect(screen, `clue-${name}`);
    await key(page, "v");
    await expect(projector.locator(".last-card")).toHaveText(answer);
    await expectSaid(page, `en: ${answer}`);
    called.push(answer);
  }
  await inspect(page, "clue-answered");

  await key(page, "b");
  await page.locator(".serial input").fill(String(winner() + 1));
  await page.keyboard.press("Enter");
  await expect(caption(projector)).toContainText(`¡Es bueno! Lo completó con «${called.at(-1)}»`);
  await inspect(projector, "deck-checked");
  await key(page, "c");
  await told(projector);
  await expect(caption(projector)).toContainText(`Línea en ${called.length} cartas`);
  await inspect(projector, "deck-won");
  await table.order("leave");
  await page.goto(table.path("report"));
  await expect(page.locator(".report-balls li")).toHaveText(
    called.map((answer) => ANIMALS.find((it) => it[1] === answer).join(" = ")),
  );
  await verify(page, Buffer.from((await table.host.request(table.path("rounds/1/receipt.json"))).body));
  await expect(page.locator("main")).toContainText("El comprobante es válido");

  // The next day.
  await Promise.all([pupil.close(), projector.close()]);
  await restart(hall);
  await page.goto("/");
  await shelf(page);
  await inspect(page, "shelf");
  await follow(page, /Animales en inglés/);
  await expect(page.locator(".printed")).toContainText("30 cartones");
  await follow(page, "Jugar Memoria");
  await inspect(page, "deck-memory-form");
  await page.locator("[name=size][value='4x3']").check();
  await follow(page, "Jugar Memoria");
  await online(page);
  const asked = [];
  page.on("request", (request) => request.url().includes("/art/") && asked.push(request.url()));
  const html = await page.locator("#stage").innerHTML();
  expect(ANIMALS.flat().filter((side) => new RegExp(`\\b${side}\\b`).test(html))).toEqual([]);

  const tiles = page.locator(".tile");
  const seen = new Map();
  const turn = async (index) => {
    await tiles.nth(index).click();
    await expect(tiles.nth(index)).not.toHaveClass(/covered/);
    seen.set(index, await tiles.nth(index).textContent());
  };
  for (let index = 0; index < 12; index += 2) {
    await turn(index);
    await turn(index + 1);
    // Only a picture that has been turned up was ever asked for.
    expect(new Set(asked).size).toBeLessThanOrEqual([...seen.values()].filter((text) => !ANSWERS.has(text)).length);
    await expect(page.locator(".tile.shown")).toHaveCount(0);
  }
  expect([...seen.values()].filter((text) => ANSWERS.has(text))).toHaveLength(6);
  for (const [index, clue] of [...seen].filter(([, text]) => ANSWERS.has(text))) {
    if (await tiles.nth(index).evaluate((tile) => tile.matches(".matched"))) continue;
    await turn(index);
    await move(page, () => tiles.nth([...seen].find(([, text]) => text === ANSWERS.get(clue))[0]).click());
    if ((await page.locator(".tile.matched").count()) === 8) await inspect(page, "deck-memory", SIZES);
  }
  await told(page);
  await expect(page.locator(".tile.matched")).toHaveCount(12);
  await expect(page.getByRole("button", { name: "Otra vez" })).toBeVisible();
  expect(await shown(hall, "Animales en inglés")).toHaveLength(24);
});
