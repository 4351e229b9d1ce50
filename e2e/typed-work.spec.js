// What a host has typed or chosen is not lost, and nothing is destroyed unasked.

import { expect, expectRefusal, follow, LAPTOP, navigate, PHONE, submit } from "./support/index.js";
import * as memory from "./support/memory.js";
import { inspect, newEvent, pick, step, Table, test, toast } from "./support/table.js";

const LIST = { name: "lista.csv", mimeType: "text/csv", buffer: Buffer.from("Nombre\nAna\nLuis\n") };
const parts = (page) => page.locator(".programme .about");

test("a refused form keeps what was typed, and a page opened anew does not", async ({ page, hall }) => {
  await memory.enrolled(hall, memory.ANA, memory.LUIS);
  await page.goto("/settings");
  const [credits, team] = [page.locator('[action$="credits"]'), "María Fernández, ".repeat(12).trim()];
  await submit(credits, { team, subject: "x".repeat(81) });
  await expectRefusal(page, "hasta 80 caracteres");
  await expect(page.locator("[name=team]")).toHaveValue(team);
  await submit(credits, { subject: "Algoritmos" });
  await page.getByText("Ana", { exact: true }).click();
  await submit(page.locator('[action$="/name"]').first(), { name: "luis" });
  await expect(page.locator("[name=name]").first()).toBeVisible();
  await expect(page.locator("[name=name]").first()).toHaveValue("luis");
  for (const link of ["Volver", "Ajustes"]) await follow(page, link);
  await expect(page.locator("[name=name]").first()).toHaveValue("Ana");
  await page.goto("/deal");
  await expect(page.locator(".credits")).toContainText(team);
  await inspect(page, "long-credits");
});

test("a list and its file outlast the language switch, Back and «Volver y corregir»", async ({ page }) => {
  await newEvent(page);
  await step(page, "cards");
  await pick(page, "balls", 90);
  await pick(page, "source", "pasted");
  await page.locator("textarea").fill("Eva\nIván");
  await pick(page, "source", "file");
  await page.locator("[type=file]").setInputFiles(LIST);
  await expect(page.locator(".uploaded")).toContainText("lista.csv");
  const preview = () => navigate(page, () => page.locator("form:has([name=source]) .primary").click());
  const ways = [
    () => follow(page, "English"),
    () => preview().then(() => follow(page, "Edit the list")),
    () => preview().then(() => page.goBack()),
    () => preview().then(() => follow(page, "Back")),
    () => preview().then(() => follow(page, "Español")),
  ];
  for (const awayAndBack of ways) {
    await awayAndBack();
    await expect(page.locator("[name=balls]:checked")).toHaveValue("90");
    await expect(page.locator("textarea")).toHaveValue("Eva\nIván");
    await expect(page.locator(".uploaded")).toContainText("lista.csv");
  }
  await inspect(page, "uploaded", [LAPTOP, PHONE]);
  await preview();
  await expect(page.locator(".holder strong")).toHaveText(["Ana", "Luis"]);
});

test("a round's form keeps its prizes, and the programme asks before it loses any", async ({ page, hall }) => {
  const table = await Table.create(hall, "bingo");
  await table.guest("Ana");
  await table.planBingo({ prize0: "una torta" });
  await table.start();
  await table.order("leave");
  await page.goto(table.path("plan"));
  await follow(page, "+ Bingo");
  await page.locator("[name=prize0]").fill("una manta");
  await follow(page, "Bingo para adultos mayores");
  await follow(page, "English");
  await expect(page.locator("[name=balls]:checked")).toHaveValue("30");
  await follow(page, "Español");
  await page.getByText("Figura 3").click();
  await submit(page.locator(".round-form"), { prize2: "un libro" });
  await expectRefusal(page, "La figura 3 tiene premio");
  await page.locator("[name=prize2]").fill("");
  await navigate(page, () => page.keyboard.press("Enter"));
  await table.planBingo({ prize0: "un balón" }, "new");
  await page.reload();
  await expect(parts(page)).toHaveText([/^1\..*Abandonada.*torta/, /^2\..*Sigue.*una manta/, /^3\..*un balón/]);
  await inspect(page, "programme", [LAPTOP, PHONE]);

  await page.locator(".programme summary").last().click();
  await expect(parts(page)).toHaveCount(3);
  await inspect(page, "question", [LAPTOP, PHONE]);
  await follow(page, "Sí, confirmar");
  await expect(parts(page)).toHaveText([/torta/, /una manta/]);

  await follow(page, "Editar");
  await table.start();
  await submit(page.locator(".round-form"), { prize0: "una cesta" });
  await expectRefusal(page, "Esa ronda ya empezó");
  await submit(page.locator(".round-form"), {});
  await expect(parts(page)).toHaveText([/torta/, /En juego.*una manta/, /^3\..*una cesta/]);
});

test("an arrival leaves the host's ticks and a half-typed name alone", async ({ page: remote, hall }) => {
  const table = await Table.create(hall, "memory");
  for (const name of ["Ana", "Beto"]) await table.guest(name);
  await table.order({ change_door: { approval: true } });
  await table.remote(remote);
  await remote.getByLabel("Beto juega esta ronda").check();
  await remote.locator("summary", { hasText: "Ana" }).click();
  const name = remote.getByLabel("Nombre nuevo").locator("visible=true");
  await name.fill("Bet");
  await table.guest("Caro");
  await expect(remote.locator(".seat-row")).toHaveCount(3);
  await table.order({ approve: 3 });
  await expect(remote.locator(".seat-row").last()).toContainText("Caro");
  await remote.keyboard.type("o\n");
  await expect(toast(remote)).toContainText("Ya hay alguien con el nombre Beto");
  await expect(name).toHaveValue("Beto");
  await expect(remote.getByLabel("Beto juega esta ronda")).toBeChecked();
});

test("erasing an event, a game against the computer and classic enrolment each ask first", async ({ page, hall }) => {
  await hall.run("cards", "--count", "2", "--out", `${hall.folder}/cards.json`);
  const [first, second] = [await Table.create(hall, "bingo"), await Table.create(hall, "bingo")];
  for (const table of [first, second]) await table.useSeries(1);
  // Cards go only with the last event that has them.
  for (const table of [first, second]) {
    await page.goto(table.path("details"));
    await page.getByText("Borrar el evento").click();
    await expect(page.locator(".confirm[open]")).toContainText("Sus cartones ya no servirán, salvo que otro evento");
    expect(await hall.run("cards", "--stored")).not.toBe("");
    await follow(page, "Sí, confirmar");
    await expect(page.getByRole("status")).toContainText("Se borró");
  }
  expect(await hall.run("cards", "--stored")).toBe("");

  for (const name of ["Ana", "Eva"]) {
    await page.goto("/memory/practice");
    await submit(memory.form(page), { name });
  }
  await expectRefusal(page, "Ana y Robot tienen una partida sin terminar");

  await first.host.post("/settings/enrolment", { enrolment: "open" });
  await memory.enrolled(hall, memory.ANA, { ...memory.LUIS, password: memory.ANA.password });
  await page.goto("/settings");
  await pick(page, "enrolment", "classic");
  await submit(page.locator('[action$="enrolment"]'), {});
  await expectRefusal(page, "Si dos inscritos eligieron la misma");
});

test("a code says what it gives and takes, and the old phone what happened", async ({ page: remote, hall, device }) => {
  const table = await Table.create(hall, "bingo");
  const [ana, beto] = [await table.phone(device, "Ana"), await table.phone(device, "Beto")];
  const redeem = async (purpose) => {
    await remote.goto(await table.host.post(table.path("voucher"), purpose));
    await beto.goto(await remote.locator("[data-url]").getAttribute("data-url"));
    await follow(beto, "Usar en este aparato");
  };
  await redeem({ seat: 1 });
  await expectRefusal(beto, "pasa a jugar como Ana. Ya no jugará como Beto");
  await follow(beto, "Sí, confirmar");
  await expect(beto.locator(".me")).toContainText("Ana Puesto 1");
  await expectRefusal(ana, "Tu puesto pasó a otro aparato");
  await inspect(ana, "seat-moved", [PHONE]);
  await redeem({});
  await beto.locator("[data-online]").waitFor();
  await table.order("unpair");
  await expectRefusal(beto, "Este teléfono ya no es el control");
});

test("a field that takes the focus is never under the button that stays in sight", async ({ page }) => {
  await page.goto("/settings/nicknames/es");
  await page.locator("#nicknames input").first().focus();
  const isInSight = () => {
    const { x, y, width, height } = document.activeElement.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === document.activeElement;
  };
  for (let field = 2; field <= 50; field++) {
    await page.keyboard.press("Tab");
    expect(await page.evaluate(isInSight), `field ${field}`).toBe(true);
  }
});
