// Trato o no trato with an audience.

import { expect, expectRefusal, follow, LAPTOP, move, PHONE, ready, submit } from "../support/index.js";
import { expectFits } from "../support/screens.js";
import { hiddenSetup } from "../support/setup.js";
import { caption, inspect, longName, pick, press, step, Table, test } from "../support/table.js";

const briefcase = (page, number) => page.locator(".cases .case").nth(number - 1);

test("the host's own board, a contestant on a phone, and votes on the TV", async ({ page: remote, hall, device }) => {
  const table = await Table.createOn(remote, hall, "deal");
  await follow(remote, "Cambiar el juego o sus opciones");
  await pick(remote, "board", "own");
  const amounts = "500 una bicicleta\n1\n20 un <b>helado</b>\n100\n5";
  await submit(remote.locator(".round-form"), { amounts, rounds: "2, 2", currency: "Bs" });
  await expectRefusal(remote, "Las rondas abren 2 + 2 = 4 maletines, pero con 5 hay que abrir 5 − 2 = 3");
  await expect(remote.locator("[name=amounts]")).toHaveValue(amounts);
  await remote.locator("[name=amounts]").fill(amounts.replace("100", "1 500 g de café"));
  await expect(remote.locator(".echo")).toContainText("no se sabe dónde termina el monto");
  await follow(remote, "Pasar la lista a las casillas");
  await expect(remote.getByLabel("Premio 1", { exact: true })).toHaveValue("una bicicleta");
  await expect(remote.getByLabel("Monto 4", { exact: true })).toHaveValue("1 500 g de café");
  await remote.getByLabel("Monto 4", { exact: true }).fill("0,1 mil");
  await remote.locator("[name=rounds]").fill("2, 1");
  const board = ["Bs 1", "Bs 5", "Bs 20 un <b>helado</b>", "Bs 100", "Bs 500 una bicicleta"];
  await expect(remote.locator(".board-preview li")).toHaveText(board);
  await inspect(remote, "deal-form", [LAPTOP, PHONE]);
  await follow(remote, "Guardar");

  const tv = await table.tv(device);
  const rosa = await table.phone(device, longName("Rosa"));
  const voter = await table.phone(device, "Bob", { lang: "en" });
  const crowd = [await table.guest("Eva"), await table.guest("Luis"), await table.guest("Ana")];
  await remote.getByRole("checkbox", { name: longName("Rosa") }).check();
  await press(remote, "Empezar con los marcados");
  await expect(tv.locator(".ladder li")).toHaveText([
    /Bs\s1$/,
    /Bs\s5$/,
    /^un <b>helado<\/b> Bs\s20$/,
    /100$/,
    /^una bicicleta/,
  ]);
  await expect(briefcase(tv, 1)).toBeDisabled();
  await expect(voter.locator(".status")).toHaveCount(0);
  await expect(voter.locator(".cases")).toHaveCount(0);

  await briefcase(rosa, 1).click();
  await expect(briefcase(rosa, 1)).toHaveClass(/own/);
  for (const number of [2, 3]) {
    await briefcase(rosa, number).click();
    await expect(briefcase(rosa, number)).toHaveClass(/open/);
  }
  await table.skipWait();
  await expect(tv.locator(".votes")).toHaveText("El público vota…");
  const share = (deal) => new RegExp(`^Trato ${deal}\\s%No trato ${100 - deal}\\s%$`);
  await press(voter, /^Deal$/);
  await expect(tv.locator(".votes")).toHaveText(share(100));
  for (const guest of crowd) await (await guest.open(table.code, "phone")).order({ vote: { deal: false } });
  await expect(tv.locator(".votes")).toHaveText(share(25));

  await table.crash(tv, remote, rosa, voter);
  await expect(tv.locator(".votes")).toHaveText(share(25));
  await expect(voter.locator("#seat")).toHaveAttribute("data-chose", "yes");
  await voter.locator(".ballot .no").click();
  await expect(tv.locator(".votes")).toHaveText(share(0));
  await inspect(tv, "deal-tv");
  await inspect(voter, "deal-vote", [PHONE]);
  await inspect(rosa, "deal-contestant", [PHONE]);

  await test.step("the contestant leaves, and the host plays on for her", async () => {
    await press(rosa, "No trato");
    await expect(caption(tv)).toContainText("Falta abrir 1 maletín");
    await rosa.close();
    await remote.locator("[data-typed]").fill("4");
    await remote.keyboard.press("Enter");
    await expect(briefcase(tv, 4)).toHaveClass(/open/);
    await table.skipWait();
    const offer = await tv.locator(".event.offer h2 b").textContent();
    await remote.locator(".controls .yes").click();
    const held = [1, 5, 20, 100, 500][hiddenSetup(hall, table.code).ranks[0]];
    await expect(caption(tv)).toContainText(`${longName("Rosa")} se lleva ${offer}`);
    await expect(briefcase(tv, 1)).toContainText(String(held));
    await expectFits(tv, "table-deal-sold");
    await expectFits(voter, "table-deal-sold-audience", [PHONE]);
    await step(remote, "report");
    await expect(remote.locator(".reported")).toContainText(`${longName("Rosa")}. Premio: ${offer}`);
  });
});

test("a knock-out ends in a play-off, whose winner is the contestant", async ({ page: remote, hall, device }) => {
  const table = await Table.create(hall, "deal");
  await table.host.post(table.path("plan/1"), { game: "deal", board: "uk" });
  const names = ["Ana", "Beto", "Ceci", "Dani"].map(longName);
  const phones = [];
  for (const name of names) phones.push(await table.phone(device, name));
  const tv = await table.tv(device);
  await table.remote(remote);
  await press(remote, "Jugar una eliminatoria");
  await expect(caption(tv)).toContainText("Han elegido 0 de 4");
  await inspect(phones[0], "duel", [PHONE]);

  for (const [seat, side] of ["a", "a", "b", "b"].entries()) {
    await expect(phones[seat].locator(".duel button")).toHaveCount(2);
    await ready(phones[seat]);
    await phones[seat].keyboard.press(side);
  }
  await expect(caption(tv)).not.toContainText("Han elegido");
  await table.skipWait();
  await expect(caption(tv)).toContainText("¡Final:");
  const words = await caption(tv).textContent();
  const out = names.flatMap((name, seat) => (words.includes(name) ? [] : [seat]));
  expect(["0,1", "2,3"]).toContain(String(out));
  await expect(phones[out[0]].locator(".status")).toContainText("Quedaste fuera");
  await expectFits(tv, "table-play-off");
  await expectFits(phones[out[0]], "table-play-off-out", [PHONE]);
  await phones[names.findIndex((name) => words.includes(`elige ${name}`))].locator(".duel button").first().click();
  await expect(caption(tv)).toContainText("va a concursar");
  const headline = await caption(tv).locator("h2").textContent();
  const winner = names.findIndex((name) => headline.includes(name));
  await inspect(tv, "duel-won");
  await expectFits(phones[winner], "table-duel-won-phone", [PHONE]);

  await press(remote, "Empezar");
  await expect(phones[winner].locator(".cases .case")).toHaveCount(22);
  await expect(tv.locator(".ladder li").last()).toHaveText(/£\s?250\.000/);
  await expectFits(phones[winner], "table-deal-uk", [PHONE]);

  await table.order("leave");
  await table.host.post(table.path("plan/1"), { game: "deal", board: "us" });
  await expect(tv.locator(".lobby")).toBeVisible();
  await press(remote, "Empezar por sorteo");
  await expect(tv.locator(".ladder li").last()).toHaveText(/1\.000\.000/);
  await expect(caption(tv)).toContainText(new RegExp(`(${names.join("|")}), elige tu maletín`));
  await expectFits(tv, "table-deal-us");
});

test("on the host's TV, Q keeps the case when that is asked, and shows the way in otherwise", async ({
  page,
  hall,
}) => {
  const table = await Table.create(hall, "deal");
  await table.host.post(table.path("plan/1"), { game: "deal", board: "own", amounts: "1\n5\n10\n20", rounds: "2" });
  await table.order({ add: { name: "Rosa" } });
  await page.goto(table.path("tv"));
  await table.start();
  for (const typed of ["1", "2", "3"]) await table.order({ typed });
  await table.skipWait();
  await move(page, () => page.locator(".event .controls .no").click());
  await move(page, () => page.keyboard.press("q"));
  await expect(page.locator(".show-way-in")).toHaveAttribute("aria-expanded", "false");
  await page.keyboard.press("q");
  await expect(page.locator(".show-way-in")).toHaveAttribute("aria-expanded", "true");
});
