// "Cantar bingo": calling for cards that Kermés did not print, alone and in an event's round.

import { readFileSync, writeFileSync } from "node:fs";
import { draw } from "./support/bingo.js";
import { expect, follow, move, navigate, online, PHONE, ready, SIDEWAYS, SIZES } from "./support/index.js";
import { hiddenSetup } from "./support/setup.js";
import { Client, caption, inspect, longName, pick, press, restart, Table, test, toast } from "./support/table.js";

const ALL_SIZES = [...SIZES, SIDEWAYS];
const finding = (page) => page.locator(".finding");
const onBoard = (page, ball) => page.locator(".ball-board button").nth(ball - 1);

async function open(page, hall) {
  await navigate(page, () => page.locator('[formaction="/caller"]').click());
  await online(page);
  return hiddenSetup(hall, "caller").balls;
}

/** Nothing is in front of any number. */
function expectBoardUncovered(page) {
  const covered = (cells) =>
    cells.filter((cell) => {
      const { left, top, width, height } = cell.getBoundingClientRect();
      return !cell.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    }).length;
  return expect(page.locator(".ball-board > span").evaluateAll(covered)).resolves.toBe(0);
}

test("a card is checked by typing and tapping, and its winner reaches the report", async ({ page, hall }) => {
  const balls = await open(page, hall);
  await inspect(page, "caller-before", ALL_SIZES);
  for (const key of ["Space", "PageDown", "ArrowRight"]) await move(page, () => page.keyboard.press(key));
  await draw(page, 9);
  await inspect(page, "caller-drawing", ALL_SIZES);

  await page.keyboard.type(`${balls[0]} ${balls[2]} ${balls[9]} ${balls[40]}`);
  // The last has no space after it, and is checked all the same.
  await page.locator(".accept [name=name]").focus();
  await expect(finding(page)).toHaveText(`El ${balls[40]} no ha salido.`);
  await expect(page.locator(".read .out")).toHaveCount(3);
  await expect(page.getByRole("button", { name: "Anotar ganador" })).toBeDisabled();
  await inspect(page, "caller-lacks", ALL_SIZES);
  await expectBoardUncovered(page);
  await page.keyboard.press("Escape");
  await page.keyboard.type("99");
  await expect(toast(page)).toContainText("75");

  await restart(hall);
  await expect(page.locator("#offline")).toBeHidden();
  await onBoard(page, balls[40]).click();
  await onBoard(page, balls[4]).click();
  await expect(finding(page)).toContainText(new RegExp(`${balls[9]}, en 10 bolas`));
  await page.locator(".accept [name=name]").fill("Doña &lt;Carmen");
  await ready(page);
  await page.keyboard.press("Enter");
  await expect(caption(page)).toContainText("Doña &lt;Carmen");
  await move(page, () => press(page, "Confirmar ganadores"));
  await expect(caption(page)).toContainText("¡Bingo! Ganó Doña &lt;Carmen");
  await inspect(page, "caller-won", ALL_SIZES);

  await move(page, () => page.keyboard.press("Space"));
  await expect(page.locator(".goal")).toContainText("Tabla llena");
  await draw(page);
  await move(page, () => page.keyboard.press("b"));
  await press(page, "Anotar ganador");
  await move(page, () => press(page, "Confirmar ganadores"));
  await expect(caption(page)).toContainText("Hay un ganador");

  await follow(page, "Ver el informe");
  await expect(page.locator(".reported")).toContainText("Línea: Doña &lt;Carmen");
  await expect(page.locator(".report-balls li")).toHaveCount(13);
  const receipt = await (await Client.host(hall)).request("/table/caller/rounds/1/receipt.json");
  const file = test.info().outputPath("receipt.json");
  writeFileSync(file, receipt.body);
  expect(await hall.run("verify", file, "--lang", "es")).toContain("Bingo");
});

test("the choice is remembered, and starting again in mid-round asks first", async ({ device, hall }) => {
  const page = await device({ host: true, lang: "en" });
  await open(page, hall);
  await follow(page, "Bingo for a care home");
  await follow(page, "90 balls");
  await online(page);
  await expect(page.locator("#stage")).toHaveClass(/contrast/);
  await draw(page);
  await inspect(page, "caller-care-home", ALL_SIZES);
  await follow(page, "Español");
  await online(page);
  await inspect(page, "caller-care-home", ALL_SIZES);
  expect(await page.locator(".desk > .controls").evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
  await follow(page, "English");
  await online(page);
  await move(page, () => page.keyboard.type(`${Array.from({ length: 15 }, (_, index) => 6 * index + 1)} `));
  await expect(page.locator(".read button")).toHaveCount(15);
  await inspect(page, "caller-whole-card", ALL_SIZES);

  page.once("dialog", (question) => question.dismiss());
  await press(page, "Start again");
  await expect(page.locator(".ball-board .out")).toHaveCount(1);
  page.once("dialog", (question) => question.accept());
  await move(page, () => press(page, "Start again"));
  await expect(page.locator(".ball-board .out")).toHaveCount(0);
  await expect(page.locator(".ball-board > span")).toHaveCount(90);

  await draw(page);
  await follow(page, "Options");
  await inspect(page, "caller-options");
  await pick(page, "balls", 75);
  await pick(page, "pattern0", "corners");
  await pick(page, "pattern1", "");
  await pick(page, "pattern2", "");
  await pick(page, "pace", 0);
  await page.getByLabel("Leave out the columns").check();
  await page.getByText("Start again").click();
  await follow(page, /Yes/);
  await online(page);
  await expect(page.locator(".ball-board .left-out")).toHaveCount(45);
  await expect(page.locator(".goal")).toContainText("Without columns I, N and G");
  await draw(page);
  await expect(caption(page)).toContainText("Ball 1 of 30");
  await inspect(page, "caller-narrowed", ALL_SIZES);

  await follow(page, "Options");
  await pick(page, "pattern0", "any");
  await page.getByText("Start again").click();
  await follow(page, /Yes/);
  await restart(hall);
  await page.goto("/");
  await open(page, hall);
  await expect(page.locator(".goal")).toHaveText("No pattern");
});

test("a second screen and a remote join in mid-round, and nobody else can look", async ({ page, hall, device }) => {
  const balls = await open(page, hall);
  await draw(page, 5);
  await follow(page, "Pantalla y control");
  await inspect(page, "caller-screens");
  const code = await page.locator(".code b").textContent();
  const tv = await device();
  expect((await tv.goto("/table/caller/tv")).status()).toBe(403);
  await tv.goto("/");
  await tv.locator("[name=code]").fill(code);
  await follow(tv, "Usar este aparato como pantalla");
  await online(tv);
  await expect(tv.locator(".ball-board .out")).toHaveCount(5);
  await expect(tv.locator("#invitation")).toBeHidden();

  await follow(page, "Usar un teléfono como control");
  const remote = await device({ size: PHONE });
  await remote.goto(await page.locator("[data-url]").getAttribute("data-url"));
  await follow(remote, "Usar en este aparato");
  await online(remote);
  await move(remote, () => press(remote, "Sacar bola"));
  await inspect(remote, "caller-remote", [PHONE]);
  await move(remote, () => press(remote, "¡Bingo!"));
  await remote.locator(".numbers input").fill(balls.slice(1, 6).join(" "));
  await remote.keyboard.press("Enter");
  await expect(finding(tv)).toContainText("en 6 bolas");
  await inspect(remote, "caller-remote-check", [PHONE]);
  await inspect(tv, "caller-tv-check");
});

test("the host's TV goes from a printed card to a shop-bought one", async ({ page, hall }) => {
  await hall.run("cards", "--count", "3", "--out", `${hall.folder}/cards.json`);
  const [{ rows }] = JSON.parse(readFileSync(`${hall.folder}/cards.json`)).cards;
  const table = await Table.create(hall, "bingo");
  await table.planBingo({ outside: true, real_drum: true });
  await table.useSeries(1);
  await table.start();
  await table.enter(...rows[0]);
  await table.order({ check: "1" });
  await page.goto(table.path("tv"));
  await online(page);
  await page.locator(".serial input").focus();
  await inspect(page, "printed-then-outside");
  await press(page, "Cartón de tienda");
  await page.locator(".accept [name=name]").fill("Abuelo");
  await press(page, "Anotar ganador");
  await expect(caption(page)).toContainText("Abuelo");
  await move(page, () => page.keyboard.press("c"));
  await expect(caption(page)).toContainText(/Ganaron el cartón 1 y Abuelo/i);
});

test("in an event's round, an outside card ties with a phone's by the ball", async ({ page, hall, device }) => {
  const table = await Table.create(hall, "bingo");
  await table.planBingo({ outside: true, real_drum: true, late: true });
  const phone = await table.phone(device, "Ana");
  await table.start();
  const line = hiddenSetup(hall, table.code).cards[0][0];
  await table.enter(...line);
  await page.goto(table.path("tv"));
  await online(page);
  await move(phone, () => phone.locator("button.shout").click());
  await expect(page.locator(".card-check")).toBeVisible();
  for (const ball of line.slice(1)) await onBoard(page, ball).click();
  await page.locator(".accept [name=name]").fill(longName("Abuelo"));
  await expect(finding(page)).toContainText("en 5 bolas");
  await inspect(page, "outside-on-host-tv");
  await press(page, "Anotar ganador");
  await expect(caption(page)).toContainText("Abuelo");
  await move(page, () => page.keyboard.press("c"));
  await expect(caption(page)).toContainText(`Ganaron Ana y ${longName("Abuelo")}`);
});

test("the care home keeps its cards, changes the voice in mid-round, and names a winner afterwards", async ({
  page,
  hall,
}) => {
  await open(page, hall);
  await follow(page, "90 bolas");
  await follow(page, "Bingo para adultos mayores");
  await online(page);
  await expect(page.locator(".ball-board > span")).toHaveCount(90);
  await press(page, "A mano");
  await expect(page.getByRole("button", { name: "Cada 20 s" })).toHaveAttribute("aria-pressed", "false");
  await draw(page, 3);

  await follow(page, "Opciones");
  await page.getByText("Borrar el historial").click();
  await expect(page.locator(".confirm[open] .danger")).toBeInViewport();
  await page.locator("[name=contrast]").uncheck();
  await pick(page, "balls", 75);
  await follow(page, "Guardar y seguir");
  await expect(page.getByRole("alert").first()).toBeVisible();
  await pick(page, "balls", 90);
  await follow(page, "Guardar y seguir");
  await restart(hall);
  await page.reload();
  await online(page);
  await expect(page.locator("#stage")).not.toHaveClass(/contrast/);
  await expect(page.locator(".ball-board .out")).toHaveCount(3);

  await move(page, () => page.keyboard.press("b"));
  await press(page, "Anotar ganador");
  await expect(page.locator(".read")).toContainText("Gana quien completó primero");
  await inspect(page, "caller-unnamed", ALL_SIZES);
  await page.locator(".accept [name=name]").fill("Carmen");
  await ready(page);
  await page.keyboard.press("Enter");
  await expect(caption(page)).toContainText("Carmen");
  await press(page, "Anotar ganador");
  await expect(caption(page)).toContainText("sin nombre n.º 2");
  page.once("dialog", (question) => question.accept());
  await move(page, () => press(page, "Quitar al último ganador"));
  await move(page, () => press(page, "Confirmar ganadores"));
  await expect(caption(page).locator("h2")).toHaveText("¡Bingo! Ganó Carmen");
});
