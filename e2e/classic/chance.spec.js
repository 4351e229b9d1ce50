// Odds, the computer and receipts, as the classic games show them.

import { readFile } from "node:fs/promises";
import * as deal from "../support/deal.js";
import { expect, follow, test } from "../support/index.js";
import * as memory from "../support/memory.js";

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return file.path();
}

test("a game of Deal, from its fingerprint and phrase, by way of the adviser, to its receipt", async ({
  page,
  hall,
}) => {
  await deal.register(page);
  const fingerprint = await page.locator(".fingerprint code").textContent();
  await page.getByText("Más opciones").click();
  await page.locator("[name=phrase]").fill("arepa con <queso>");
  const { cases } = await deal.play(page, hall);
  await deal.choose(page, cases[25]);

  await page.keyboard.press("a");
  await expect(page.locator(".adviser")).toContainText(deal.money(19_112));
  await deal.refuseAll(page, cases.slice(0, 24));
  await expect(page.locator(".adviser")).toContainText(deal.money(150_000));
  await page.keyboard.press("a");
  await expect(page.locator(".adviser")).toHaveCount(0);

  await deal.yes(page);
  await deal.hearOffer(page);
  await deal.no(page);
  await expect(page.locator(".recap")).toContainText("Las ofertas frente al promedio");
  await follow(page, "Repaso");
  const receipt = await download(page, "Descargar el comprobante");
  expect(await readFile(receipt, "utf8")).not.toContain("Rosa");
  expect(await hall.run("verify", receipt, "--fingerprint", fingerprint)).toContain("arepa con <queso>");
  await expect(hall.run("verify", receipt, "--fingerprint", "0".repeat(32))).rejects.toThrow();
});

test("one person plays Memoria against the computer, and no record changes", async ({ page, hall }) => {
  await memory.enrolled(hall, memory.ANA);
  await page.goto("/memory");
  await follow(page, "Elegir un rival");
  const { pairs, miss } = await memory.practise(page, hall, "Ana");

  // Her miss shows the computer a cell of each pair that is left, which is all it needs.
  await memory.skip(page, pairs.slice(0, 4).flat());
  await memory.miss(page, miss);
  await expect(page.locator(".scores li")).toHaveText(["Ana 8 puntos", "Robot 4 puntos"]);
  expect((await hall.records()).memory).toEqual([{ name: "Ana", points: 0, wins: 0 }]);
  await expect(page.getByRole("button", { name: "Otra vez" })).toBeVisible();
  await follow(page, "Repaso");
  await expect(page.locator("main")).toContainText("Robot");
});

test("the backup that Ajustes downloads brings an erased player back", async ({ page, hall }) => {
  await memory.enrolled(hall, memory.ANA);
  await page.goto("/settings");
  const backup = await download(page, "Descargar una copia de seguridad");
  await hall.request("/settings/players/1/erase", { form: {}, headers: { cookie: await hall.hostCookie() } });
  expect((await hall.records()).memory).toEqual([]);
  await hall.kill();
  await hall.run("restore", backup);
  expect((await hall.records()).memory).toEqual([{ name: "Ana", points: 0, wins: 0 }]);
});
