// An event's "Cartones" step: from a list of names to files that can be printed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, expectRefusal, follow, navigate, submit, test } from "./support/index.js";
import { expectAccessible, expectFits } from "./support/screens.js";
import { newEvent, step } from "./support/table.js";

const SCHOOL = fileURLToPath(new URL("../tests/cards/lists/school.xlsx", import.meta.url));

const order = (page) => page.locator("form:has([name=source])");
const choose = (page, name, value) => page.locator(`[name="${name}"][value="${value}"]`).check();
const holders = (page) => page.locator(".holder");
const pageCount = (pdf) => pdf.toString("latin1").match(/\/Type ?\/Page\b/g).length;

/** Opens a new event at this step. */
async function begin(page, title) {
  const event = await newEvent(page, title);
  await step(page, "cards");
  return event;
}

/** Unfolds what hides `selector`. */
async function unfold(page, selector) {
  const fold = page.locator(`details:has(${selector})`);
  if ((await fold.getAttribute("open")) === null) await fold.locator("> summary").click();
}

async function press(page, kind) {
  const button = `[name=kind][value=${kind}]`;
  if (kind !== "pdf") await unfold(page, button);
  await page.locator(button).click();
}

async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

async function exported(page) {
  return JSON.parse((await saved(page, () => press(page, "json"))).bytes);
}

test("a school's workbook is previewed, printed, and added to", async ({ page, hall }) => {
  await begin(page, "Gran <b>bingo</b>");
  await choose(page, "source", "file");
  await page.locator("[type=file]").setInputFiles(SCHOOL);
  await submit(order(page), {});
  await expect(holders(page)).toHaveText(["María Peña ×2", "José Ñáñez ×1", "Lucía Gómez ×3"]);
  await expect(page.locator("main")).toContainText("Columnas que no se usan: B (N°), E (Curso).");
  expect(await hall.run("cards", "--stored")).toBe("");

  await follow(page, "Crear los cartones");
  await expect(page.locator("h1")).toHaveText("Gran <b>bingo</b>");
  await expect(page.locator("#download h2")).toHaveText("6 cartones de 75 bolas Serie 1");
  await expect(page.locator("main")).toContainText("como mucho 2 números por columna");
  await choose(page, "per_page", "2");
  await choose(page, "paper", "letter");
  const pdf = await saved(page, () => press(page, "pdf"));
  const again = join(hall.folder, "again.pdf");
  await hall.run("cards", "--lang", "es", "--series", "1", "--per-page", "2", "--paper", "letter", "--out", again);
  expect([pdf.name, pageCount(pdf.bytes), pdf.bytes.equals(readFileSync(again))]).toEqual([
    "cartones-serie-1.pdf",
    3,
    true,
  ]);
  expect((await saved(page, () => press(page, "list"))).name).toBe("nombres-serie-1.pdf");
  expect(String((await saved(page, () => press(page, "csv"))).bytes)).toContain(",3,José Ñáñez,");

  await unfold(page, "[name=source]");
  await choose(page, "source", "pasted");
  await submit(order(page), { pasted: "Ana, 2\nLuis" });
  await follow(page, "Agregar cartones");
  await expect(page.locator("[name=only]")).toHaveValue("7-9");
  await expect(page.locator("[value=letter]")).toBeChecked();
  expect((await exported(page)).cards.map((card) => card.name)).toEqual(["Ana", "Ana", "Luis"]);

  await page.locator("[name=only]").fill("8-12");
  await press(page, "pdf");
  await expectRefusal(page, "El cartón 10 no existe");

  await step(page, "details");
  await page.getByText("Borrar el evento").click();
  await follow(page, "Sí, confirmar");
  await expect(page.locator(".listed")).toHaveCount(0);
  expect(await hall.run("cards", "--stored")).toBe("");
});

test("a refused order says why and keeps what was typed", async ({ page, hall }) => {
  await begin(page, "Verbena");
  await choose(page, "balls", "90");
  await submit(order(page), { count: "100001" });
  await expectRefusal(page, "hasta 100.000 cartones");

  await choose(page, "source", "file");
  const tooLarge = { name: "fotos.csv", mimeType: "text/csv", buffer: Buffer.alloc(2 ** 20 * 10 + 1) };
  await page.locator("[type=file]").setInputFiles(tooLarge);
  await expect(order(page).getByRole("alert")).toContainText("hasta 10 MB");

  await choose(page, "source", "pasted");
  await submit(order(page), { pasted: "\nNombre,Cartones\nAna,dos" });
  await expectRefusal(page, "Línea 3: «dos»");
  await expect(page.locator("[value=confirm]")).toBeDisabled();
  await follow(page, "Volver y corregir");
  await expect(page.locator("textarea")).toHaveValue("\nNombre,Cartones\nAna,dos");
  await submit(order(page), { pasted: "Ana" });
  await follow(page, "Volver y corregir");
  await expect(page.locator("textarea")).toHaveValue("Ana");
  expect(await hall.run("cards", "--stored")).toBe("");

  await submit(order(page), {});
  await follow(page, "Crear los cartones");
  expect(await exported(page)).toMatchObject({ title: "Verbena", balls: 90, cards: [{ name: "Ana" }] });
});

test("the host corrects a list on its sheet, and the cards are those of the corrected preview", async ({ page }) => {
  await begin(page);
  await choose(page, "source", "pasted");
  await submit(order(page), {
    pasted: "Nombre;Acudiente;Pidió\nAna;Eva Ruiz;2\nLuis;Sol Mora;dos\nPaz;<b>;1\nLía;Noé Gil;3",
  });
  await expect(holders(page)).toHaveText(["Ana ×1", "Luis ×1", "Paz ×1", "Lía ×1"]);
  await page.getByLabel("Columna B").selectOption({ label: "Nombre" });
  await page.getByLabel("Columna C").selectOption({ label: "Cartones" });
  await expect(page.getByRole("alert").first()).toContainText(/Línea 3: «dos».*Línea 4: «<b>»/);
  // The second press comes before the first is answered.
  await page.evaluate(() => ["row-0-3", "row-0-4"].map((id) => document.getElementById(id).click()));
  await expect(holders(page)).toHaveText(["Eva Ruiz ×2", "Noé Gil ×3"]);
  await expect(page.getByRole("checkbox", { name: "Usar la línea 4" })).toBeFocused();

  // A choice whose answer is lost is shown before anything is made.
  await page.route("**/cards", (route) => route.abort(), { times: 1 });
  await page.getByRole("checkbox", { name: "Usar la línea 2" }).click();
  await expect(page.locator(".failure")).toContainText("El cambio no llegó");
  await follow(page, "Crear los cartones");
  await expect(holders(page)).toHaveText(["Noé Gil ×3"]);
  await follow(page, "Crear los cartones");
  expect((await exported(page)).cards.map((card) => card.name)).toEqual(["Noé Gil", "Noé Gil", "Noé Gil"]);
});

test("another sheet is read at a press", async ({ page }) => {
  await begin(page);
  await choose(page, "source", "file");
  const table = (name) => `<table><tr><th>Nombre<tr><td>${name}</table>`;
  const buffer = Buffer.from(table("Ana") + table("Luis"));
  await page.locator("[type=file]").setInputFiles({ name: "cursos.xls", mimeType: "application/vnd.ms-excel", buffer });
  await submit(order(page), {});
  await expect(page.locator(".doubt")).toContainText("Hojas que no se usan: 2.");
  await page.locator("#sheet-1").click();
  await expect(holders(page)).toHaveText(["Ana ×1", "Luis ×1"]);
  await expect(page.locator(".doubt")).toHaveCount(0);
});

test("card numbers are said back as they are typed to reprint, and read alike for a seller", async ({ page }) => {
  await begin(page);
  await submit(order(page), { count: "1500" });
  const echo = page.locator(".echo");
  for (const [typed, said] of [
    ["del 1 al 50 y 60", "51 cartones: del 1 al 50 y el 60"],
    ["1-1,200", /^1\.?200 cartones: del 1 al 1200$/],
    ["1,200", /puede ser un solo número o dos/],
  ]) {
    await page.locator("[name=only]").fill(typed);
    await expect(echo).toHaveText(said);
  }
  await page.locator("[name=only]").fill("1 al 2.000");
  await expect(echo).toContainText("El cartón 1.501 no existe");

  await step(page, "sales");
  await unfold(page, "[name=seller]");
  const handing = page.locator("form:has([name=seller])");
  await submit(handing, { numbers: "1 al 2.000", seller: "Rosa" });
  await expectRefusal(page, "El cartón 1.501 no existe");
  await expect(page.locator("[name=numbers]")).toHaveValue("1 al 2.000");
  await submit(handing, { numbers: "#1-#50" });
  await expect(page.locator(".notice[role=status]")).toHaveText("Cartones entregados a Rosa: 50.");
});

test("one button gives a care home its large cards", async ({ page }) => {
  await begin(page);
  await unfold(page, "[value=care-home]");
  const pdf = await saved(page, () => follow(page, "Crear y descargar"));
  expect(pageCount(pdf.bytes)).toBe(20);
  await expect(page.locator("main")).toContainText("20 cartones de 30 bolas");
});

test("a long job shows how far it has come, and stops with its page", async ({ page, hall }) => {
  await begin(page);
  await submit(order(page), { count: "30000" });
  const [poll] = await Promise.all([page.waitForRequest(/\/cards\/jobs\//), press(page, "pdf")]);
  await expect(page.locator("#download progress")).toHaveAttribute("value", /^[1-9]\d?$/);
  await page.goto("/tables");
  const headers = { cookie: await hall.hostCookie() };
  await expect.poll(async () => (await hall.request(new URL(poll.url()).pathname, { headers })).body).toBe("null");
});

test("only the host sees or changes cards", async ({ hall }) => {
  await hall.run("cards", "--count", "1", "--out", join(hall.folder, "one.json"));
  const cards = (await hall.request("/cards/1", { headers: { cookie: await hall.hostCookie() } })).headers.location;
  expect(cards).toMatch(/^\/table\/\d+\/cards$/);
  for (const path of ["/cards", "/cards/1", cards, `${cards}/file?kind=json`, `${cards}/sample.png`])
    expect((await hall.request(path)).status, path).toBe(403);
  for (const path of ["/cards/uploads", cards, `${cards}/series`, `${cards}/printing`, `${cards}/found`])
    expect((await hall.request(path, { form: {} })).status, path).toBe(403);
});

for (const lang of ["es", "en"]) {
  test(`the pages fit and are accessible (${lang})`, async ({ device }) => {
    const page = await device({ host: true, lang });
    const check = async (name) => {
      await expectFits(page, name);
      await expectAccessible(page, name);
    };
    await begin(page, "Gran bingo del Colegio San José");
    await check("cards-empty");
    await choose(page, "balls", lang === "es" ? "75" : "90");
    await choose(page, "source", "pasted");
    await submit(order(page), { pasted: "Nombre;Cartones\nAna;dos\n;2" });
    await check("cards-faults");
    await navigate(page, () => page.locator("[value=amend]").click());
    await submit(order(page), {
      pasted: `3A\nN°;Nombre;Cartones pagados;Curso\n1;María de los Ángeles Rodríguez Peña;2;3A\n2;李小龙;1;3B\n3;José Ñáñez;1;3B\n4\n\n;Firma del docente`,
    });
    await check("cards-preview");
    await navigate(page, () => page.locator("[value=confirm]").click());
    await unfold(page, "[name=source]");
    await unfold(page, "[name=series]");
    await choose(page, "source", "file");
    await page.locator("[name=only]").fill("jose");
    await expect(page.locator(".understood")).toContainText("José Ñáñez");
    await check("cards-series");
    await page.goto("/tables");
    await check("cards-stored");
  });
}
