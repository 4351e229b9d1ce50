// The odds pages, a round's review, and checking its receipt.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as bingo from "./support/bingo.js";
import * as deal from "./support/deal.js";
import { expect, expectRefusal, follow, test } from "./support/index.js";
import * as memory from "./support/memory.js";
import { verify } from "./support/receipts.js";

const answer = (page) => page.locator("#answer");
const box = (page, name, value) => page.locator(`[name="${name}"][value="${value}"]`);

test("Bingo's odds follow the question as it changes", async ({ page }) => {
  await follow(page, "Probabilidades");
  await expect(answer(page)).toContainText("16,15");

  await page.locator("[name=cards]").fill("1");
  await expect(answer(page)).toContainText("41,37");
  await box(page, "pattern", "drawn").check();
  await expect(answer(page)).toContainText("Marca al menos una casilla");
  // Four given balls of 75 take 4 × 76 / 5 on average.
  for (const cell of [0, 4, 20, 24]) await box(page, "cell", cell).check();
  await expect(answer(page)).toContainText("60,80");
  await follow(page, "English");
  await expect(answer(page)).toContainText("60.80");

  await box(page, "balls", 90).check();
  await expect(answer(page)).toContainText("64.63");
  await expect(box(page, "pattern", "line")).toBeChecked();
  await page.locator("[name=cards]").fill("1,000");
  await expect(answer(page)).toContainText(/1,000 cards.*Balls on average[\d.]+ simulated/);
  await page.locator("[name=cards]").fill("lots");
  await expectRefusal(page, "from 1 to 250,000");
});

test("the odds of Deal and Memoria", async ({ page }) => {
  await page.goto("/odds/deal");
  await page.goto("/odds/deal?rank=1");
  await expect(answer(page)).toContainText("al menos dos montos");
  await box(page, "rank", 8).check();
  await expect(answer(page)).toContainText(/Promedio\$\s50,50.*Prudente/);

  await follow(page, "Juego de Memoria");
  await expect(answer(page)).toContainText("9,16");
  await box(page, "pairs", 2).check();
  await expect(answer(page)).toContainText("−0,6667");
});

test("a game of Deal has advice, then a chart and a receipt that a stranger can check", async ({
  page,
  hall,
  device,
}) => {
  const { cases } = await deal.start(page, hall);
  await deal.skip(page, cases.slice(0, 7));
  await deal.hearOffer(page);
  await deal.no(page);
  await deal.skip(page, cases.slice(7, 12));
  const offer = await deal.hearOffer(page);
  const advice = await page.evaluate(async () => (await fetch("/table/deal/advice")).text());
  expect(advice).toContain(deal.money(offer));
  await deal.yes(page);
  await page.goto("/deal/menu");
  await deal.play(page, hall);

  await page.goto("/table/deal/rounds");
  await expect(page.locator(".past-rounds li")).toContainText(["En juego", "Repasar"]);
  const fingerprint = await page.locator(".past-rounds code").last().textContent();
  await follow(page, "Repasar");
  await expect(page.locator(".plot .column")).toHaveCount(2);
  await expect(page.locator(".plot .column:has(.lit)")).toContainText(deal.money(offer));
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("[download]").click()]);
  const receipt = readFileSync(await download.path());

  const guest = await device({ lang: "en" });
  await verify(guest, receipt, fingerprint);
  await expect(guest.getByRole("status")).toContainText(`$${offer.toLocaleString("en")}`);
  await expect(guest.getByRole("status")).toContainText("of the fingerprint that you saw");
  await verify(guest, Buffer.from(String(receipt).replaceAll(`:${offer * 100}`, ":1")));
  await expectRefusal(guest, "An offer was altered");
  await verify(guest, receipt, "12ab");
  await expectRefusal(guest, "32 characters");
});

test("a file larger than any receipt is refused by the page, and by the hall", async ({ page, hall }) => {
  const [file, bytes] = [join(hall.folder, "large.json"), Buffer.alloc((32 << 20) + 1, " ")];
  writeFileSync(file, bytes);
  await page.goto("/verify");
  await page.locator("[name=receipt]").setInputFiles(file);
  expect(await page.locator("[name=receipt]").evaluate((input) => input.validationMessage)).toContain("32 MiB");

  const body = new FormData();
  body.set("receipt", new Blob([bytes]));
  const reply = await fetch(`http://127.0.0.1:${hall.port}/verify`, { method: "POST", body });
  expect(await reply.text()).toMatch(/role="alert".*32 MiB.*<form/);
});

test("a game of Memoria is replayed with what the hints gave away", async ({ page, hall }) => {
  const { pairs, miss, first } = await memory.start(page, hall);
  await memory.miss(page, miss);
  await memory.miss(page, [pairs[0][0], pairs[1][0]]);
  await memory.skip(page, pairs.flat());
  await page.goto("/table/memory/rounds/1");
  await expect(page.locator(".hindsight ol li")).toHaveCount(8);
  await expect(page.locator(".hindsight ol li").first()).toContainText(first);
  await expect(page.locator(".hindsight ol li").last()).toContainText("1 tablero posible");
});

test("an abandoned game of Bingo is listed, with the balls that came out", async ({ page, hall }) => {
  const { balls } = await bingo.start(page, hall);
  await bingo.draw(page, 3);
  await page.goto("/bingo/menu");
  await follow(page, "Abandonarla");
  await page.goto("/table/bingo/rounds");
  await expect(page.locator(".past-rounds")).toContainText("Abandonada");
  await follow(page, "Repasar");
  await expect(page.locator("main")).toContainText(balls.slice(0, 3).join(" · "));
});
