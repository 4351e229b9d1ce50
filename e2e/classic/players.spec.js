// Rules P1 to P5, and bad names.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as bingo from "../support/bingo.js";
import * as deal from "../support/deal.js";
import { expect, expectRefusal, figures, follow, navigate, submit, test } from "../support/index.js";
import * as memory from "../support/memory.js";

const { ANA, LUIS, EVA, form } = memory;
const FOURTH = { name: "Pablo", cedula: "V-4.567.890", password: "mondongo" };

const enrolledNames = async (hall) => (await hall.records()).memory.map(({ name }) => name).sort();

test("P1: one name and password serve every game, and enrolling returns to the menu", async ({ page, hall }) => {
  await deal.register(page, { name: ANA.name, password: ANA.password });
  await page.goto("/memory/enrol");
  await expect(page.locator("main label")).toHaveText(["Nombre de usuario", "Cédula", "Contraseña"]);
  await submit(form(page), { ...ANA, password: "otra" });
  await expectRefusal(page, "Si eres tú, usa tu contraseña");
  await submit(form(page), { password: ANA.password });
  await expect(page).toHaveURL("/memory/menu");
  await expect(page.getByRole("status")).toContainText("¡Listo, Ana!");

  await memory.enrolled(hall, LUIS, EVA);
  await page.goto("/deal/sign-in");
  await submit(deal.signInForm(page), { name: LUIS.name, password: LUIS.password });
  await expect(page.getByText("¡Hola, Luis!")).toBeVisible();
  await deal.register(page);
  await expect(page.getByText("¡Hola, Rosa!")).toBeVisible();

  // The screen is shared, so going back by the arrow signs out too.
  await follow(page, "Volver");
  await follow(page, /^Entrar/);
  await expect(page).toHaveURL("/deal/sign-in");
});

test("P2: three players at most, who share no cédula and no password", async ({ page, hall }) => {
  await memory.enrolled(hall, ANA);
  await page.goto("/memory/enrol");
  for (const [change, reason] of [
    [{ cedula: "" }, "Escribe la cédula"],
    [{ cedula: ANA.cedula }, "Esa cédula ya pertenece a otro jugador"],
    [{ password: ANA.password }, "Esa contraseña ya la usa otro jugador"],
  ]) {
    await submit(form(page), { ...LUIS, ...change });
    await expectRefusal(page, reason);
    await expect(page.locator(`[name=${Object.keys(change)}]`)).toBeFocused();
  }
  await memory.enrolled(hall, LUIS, EVA);
  await submit(form(page), FOURTH);
  await expectRefusal(page, /Ya hay 3 jugadores.*«Ajustes»/);
  expect(await enrolledNames(hall)).toEqual(["Ana", "Eva", "Luis"]);
});

test("P3, M4: open enrolment lifts the limits but one, and asks for the name first", async ({ page, hall }) => {
  await memory.enrolled(hall, ANA, LUIS, EVA);
  await follow(page, "Ajustes");
  await page.getByLabel("Abierta").check();
  await submit(page.locator('[action="/settings/enrolment"]'), {});
  await memory.enrol(page, { ...FOURTH, cedula: ANA.cedula });
  await expectRefusal(page, "Esa cédula ya pertenece a otro jugador");
  await submit(form(page), { cedula: "", password: ANA.password });
  await follow(page, "c) Juego de Memoria");
  for (const name of ["Pablo", "Ana"]) await submit(form(page), { name, password: ANA.password });
  await expect(page.locator(".scores .name")).toHaveText(["Pablo", "Ana"]);
});

test("P4: a cédula or a name in another spelling is the same one", async ({ page, hall }) => {
  await memory.enrolled(hall, { ...ANA, name: "José Peña" });
  await page.goto("/memory/enrol");
  for (const cedula of ["v12345678", "12 345 678", "012345678"]) {
    await submit(form(page), { ...LUIS, cedula });
    await expectRefusal(page, "Esa cédula ya pertenece a otro jugador");
  }
  await submit(form(page), { ...LUIS, name: " JOSE PEÑA ".normalize("NFD") });
  await expectRefusal(page, "Ya hay una inscripción a nombre de José Peña");
  await submit(form(page), { ...LUIS, name: "josé pena", cedula: "E-12.345.678" });
  await follow(page, "b) Inscripción");
  await follow(page, "English");
  await expect(page.getByLabel("ID number")).toBeVisible();
  await expect(page.locator("main")).toContainText("josé pena and José Peña");
});

test("P5: passwords are long enough, hidden and hashed, and a cédula is masked", async ({ page, hall }) => {
  await memory.enrol(page, { ...ANA, password: "abc" });
  await expectRefusal(page, "al menos 4 caracteres");
  await expect(page.getByLabel("Contraseña")).toHaveAttribute("type", "password");
  await expect(page.getByLabel("Contraseña")).toBeEmpty();
  await submit(form(page), ANA);
  await page.goto("/settings");
  await expect(page.locator(".person > summary")).toContainText(/Cédula .*678/);
  // The host's key is random, and may hold any digits.
  expect(((await page.content()) + hall.output).replaceAll(hall.hostPath, "")).not.toMatch(/12\.?345/);
  const files = readdirSync(hall.folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const stored = files.map((file) => readFileSync(join(file.parentPath ?? file.path, file.name), "latin1"));
  expect(stored.some((file) => file.includes("$argon2id$"))).toBe(true);
  expect(stored.some((file) => file.includes(ANA.password))).toBe(false);
});

test("P5: the host renames a player, resets a password and erases a player", async ({ page, hall }) => {
  await memory.enrolled(hall, ANA, LUIS, EVA);
  await follow(page, "Ajustes");
  const unfold = async (name) => {
    const row = page.locator(".person", { has: page.getByText(name, { exact: true }) });
    await row.getByText(name, { exact: true }).click();
    return row;
  };
  await submit((await unfold("Ana")).locator('[action$="/name"]'), { name: "luis" });
  await expectRefusal(page, "Ya hay un jugador que se llama Luis");
  await submit(page.locator('[open] > [action$="/name"]'), { name: "Anita" });
  await submit((await unfold("Anita")).locator('[action$="/password"]'), { password: "nueva" });
  await (await unfold("Eva")).getByText("Borrar jugador").click();
  await follow(page, "Sí, confirmar");
  expect(await enrolledNames(hall)).toEqual(["Anita", "Luis"]);
  await page.goto("/memory/start");
  await submit(form(page), { password: ANA.password });
  await expectRefusal(page, "Contraseña incorrecta");
  await follow(page, "c) Juego de Memoria");
  await submit(form(page), { password: "nueva" });
  await expect(page.getByRole("status")).toHaveText("¡Hola, Anita!");
});

test("an empty, overlong or markup-laden name is refused by every form, and kept to mend", async ({ page, hall }) => {
  for (const [path, locate, field, rest] of [
    ["/memory/enrol", form, "name", ANA],
    ["/deal/sign-in", deal.registerForm, "name", deal.ROSA],
    ["/bingo/menu", form, "name1", {}],
  ]) {
    await page.goto(path);
    for (const [name, reason] of [
      ["  ", "Escribe un nombre"],
      ["ñ".repeat(41), "hasta 40 caracteres"],
      ['"><img src=x onerror=alert(1)>', "no puede llevar los signos < ni >"],
    ]) {
      await submit(locate(page), { ...rest, [field]: name });
      await expectRefusal(page, reason);
      await expect(locate(page).locator(`[name=${field}]`)).toHaveValue(name);
    }
  }
  await submit(form(page), { name1: "x".repeat(70_000) });
  await expectRefusal(page, "hasta 64 KiB");
  await page.goto("/settings");
  await expect(page.getByText("Todavía no se ha registrado nadie")).toBeVisible();
  expect(await hall.records()).toEqual({ memory: [], deal: [], bingo: [] });
});

test("a name that looks like code stays text", async ({ page, hall }) => {
  const name = `O'Neil "&lt;b&gt;" { $name } ';--`;
  const { length } = await bingo.start(page, hall, { names: [name] });
  await bingo.skip(page, length);
  await expect(page.locator(".caption h2")).toHaveText(`¡Bingo! Ganó ${name}`);
  await follow(page, "Marcador");
  expect(await figures(page)).toEqual([[name, "1"]]);
});

test("a double click sends a form once", async ({ page }) => {
  await page.goto("/memory/enrol");
  for (const [name, value] of Object.entries(ANA)) await page.locator(`[name=${name}]`).fill(value);
  // The answer is held back, as on a slow network, so that both clicks land on the form.
  const { promise: clicked, resolve } = withResolvers();
  let posts = 0;
  await page.route("/memory/enrol", async (route) => {
    posts++;
    await clicked;
    await route.continue();
  });
  const { x, y } = await page.getByRole("button", { name: "Inscribirse" }).boundingBox();
  await navigate(page, async () => resolve(await page.mouse.dblclick(x + 20, y + 20, { delay: 40 })));
  await expect(page.getByRole("status")).toContainText("¡Listo, Ana!");
  expect(posts).toBe(1);
});

function withResolvers() {
  const made = {};
  made.promise = new Promise((resolve) => Object.assign(made, { resolve }));
  return made;
}
