// Every screen of an event, in both languages, and what a host can get wrong on them.

import { expect, expectRefusal, follow, LAPTOP, navigate, online, PHONE, submit } from "../support/index.js";
import { caption, inspect, longName, pick, press, step, test } from "../support/table.js";
import * as event from "./support.js";

const HOSTS = [LAPTOP, PHONE];
const keyOf = async (table, door, numbers) => {
  await door.goto(table.path("door"));
  await submit(door.locator(".door"), { numbers });
  return door.locator(".sold code").first().textContent();
};

for (const lang of ["es", "en"]) {
  test(`an event's screens fit and are accessible, in ${lang}`, async ({ hall, device }) => {
    test.slow();
    const page = await device({ host: true, lang });
    const table = await event.createEvent(page, hall, "Gran bingo del Día de la Familia");
    await event.choosePicture(page, "logo", await event.drawPicture(page, "SJ", "navy"));
    await event.choosePicture(page, "sponsor0-logo", await event.drawPicture(page, "ET", "firebrick"));
    const details = { date: "Sábado 15 de mayo, 4 p. m.", place: "Patio del Colegio San José", price: "$ 10.000" };
    for (const [name, value] of Object.entries({ ...details, sponsor0: "Ferretería El Tornillo" })) {
      await page.locator(`[name=${name}]`).fill(value);
    }
    await navigate(page, () => page.locator(".step-form .primary").click());
    await inspect(page, "event-details", HOSTS);
    await step(page, "cards");
    await inspect(page, "event-no-cards", HOSTS);
    await event.makeCards(page, 60);
    await page.reload();
    await inspect(page, "event-cards", HOSTS);

    await step(page, "sales");
    await event.uploadSheet(
      page,
      `Cartones;Comprador;Vendedor;Estado\n1-3;${longName("Marta")};3.º A\n4;Julián Peña;3.º A\n5;;3.º A;devuelto\n6-20;;3.º A\n21-33;Ana Ruiz;4.º B\n34-40;;4.º B`,
    );
    await navigate(page, () => page.locator("[value=all]").click());
    await navigate(page, () => page.locator("[name=sold_only][value=true]").click());
    await inspect(page, "event-sales", HOSTS);
    await event.uploadSheet(page, "Cartones;Comprador\n4;Otra Persona\n6;Luis Paz");
    await inspect(page, "event-sheet", HOSTS);
    await page.goto(table.path("sales/card?number=4"));
    await inspect(page, "event-card", HOSTS);

    await page.goto(table.path("plan/1?from_plan=true"));
    await event.choosePicture(page, "prize0-photo", await event.drawPicture(page, "B", "teal", "jpeg"));
    await page.locator("[name=prize0]").fill("una bicicleta");
    await page.locator("[name=prize0-sponsor]").fill("El Tornillo");
    await inspect(page, "event-round-form", HOSTS);
    await submit(page.locator(".round-form"), {});
    await navigate(page, () => page.locator("[href$='game=raffle']").click());
    await event.choosePicture(page, "prize0-photo", await event.drawPicture(page, "TV", "purple", "jpeg"));
    await inspect(page, "event-raffle-form", HOSTS);
    await submit(page.locator(".round-form"), {
      prize0: "un televisor",
      "prize0-sponsor": "El Tornillo",
      prize1: "una cena",
    });
    await navigate(page, () => page.locator("[href$='game=interval']").click());
    await submit(page.locator(".round-form"), {});
    await table.planBingo({}, "new");
    await page.reload();
    await inspect(page, "event-plan", HOSTS);

    const door = await event.doorPhone(page, table, device, { lang });
    const key = await keyOf(table, door, "41");
    await inspect(door, "event-door", [PHONE]);
    await door.goto(table.link.replace(/.*\/table/, "/table"));
    await expect(door).toHaveURL(/door$/);
    const [tv, arriving] = [await table.tv(device, { lang }), await device({ size: PHONE, lang })];
    await arriving.goto(table.link);
    await inspect(arriving, "event-join", [PHONE]);
    const phone = await event.joinWithKey(table, device, "Rosa", key, { lang });
    await table.remote(page);
    const look = async (name, sign) => {
      await tv.locator(sign).first().waitFor();
      await inspect(tv, `event-${name}`);
      await inspect(page, `event-${name}-remote`, HOSTS);
      await inspect(phone, `event-${name}-phone`, [PHONE]);
    };
    await look("lobby", ".letterhead");
    await table.start();
    await table.draw(5);
    await navigate(phone, () => phone.locator("[href$='/key']").click());
    await submit(phone.locator("main form"), { key: "41-AAAA-AAA" });
    await inspect(phone, "event-key", [PHONE]);
    await navigate(phone, () => phone.goto(table.path()));
    await look("bingo", ".ball-board");
    await table.order("leave");
    await table.start();
    await look("raffle", ".raffle");
    await table.draw();
    await look("raffle-drawn", ".ticket");
    await table.draw(3);
    await look("raffle-over", ".raffle-winners");
    await table.order("leave");
    await table.start();
    await look("break", ".interval");

    await page.goto(table.path("report"));
    await inspect(page, "event-report", HOSTS);
    await follow(page, /(comprobante|receipt) ?: (Rifa|Raffle)/);
    await inspect(page, "event-raffle-review", HOSTS);
    await page.goto("/tables");
    await inspect(page, "event-list", HOSTS);
  });
}

test("a bad picture or sheet gets its cause, and what was typed stays", async ({ page, hall }) => {
  const table = await event.createEvent(page, hall, "<b>Bingo</b>");
  await page.locator("[name=place]").fill("El patio");
  const svg = { name: "logo.png", mimeType: "image/png", buffer: Buffer.from("<svg onload='alert(1)'/>") };
  await event.pictureField(page, "logo").locator("[type=file]").setInputFiles(svg);
  await expectRefusal(page, "expórtalo como PNG");
  await event.choosePicture(page, "sponsor0-logo", await event.drawPicture(page, "ET", "red"));
  await follow(page, "Guardar");
  await expectRefusal(page, "el nombre de cada patrocinador");
  await expect(page.locator("[name=place]")).toHaveValue("El patio");
  await expect(event.pictureField(page, "sponsor0-logo").locator("img")).toBeVisible();
  await expect(page.locator("h1")).toHaveText("<b>Bingo</b>");
  await page.locator("[name=sponsor0]").fill("El Tornillo");

  await event.makeCards(page, 5);
  await step(page, "sales");
  await event.uploadSheet(page, "Cartón;Comprador\n1;Ana\n9;Luis");
  await expectRefusal(page, "Línea 3");
  const picker = page.locator(".tool [type=file]");
  await picker.setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.alloc(11 << 20) });
  expect(await picker.evaluate((input) => input.validationMessage)).toContain("hasta 10 MB");
  await event.uploadSheet(page, "Cartón;Comprador\n1;Ana");
  await follow(page, "Guardar los cambios");
  await event.uploadSheet(page, "Cartón;Comprador\n1;Luis\n2;Eva");
  await expect(page.locator(".disputed")).toContainText(/Ana.*Luis/);
  await follow(page, "Guardar, sin tocar los ya vendidos");
  await page.goto(table.path("sales"));
  await expect(page.locator(".register tbody td:nth-child(2)")).toHaveText(["Ana", "Eva", "", "", ""]);
});

test("the preview follows each choice, and a range comes as a zip", async ({ page, hall }) => {
  await event.createEvent(page, hall, "Bingo");
  await step(page, "cards");
  const height = () => page.locator(".sample img").evaluate((image) => image.complete && image.naturalHeight);
  for (const change of [() => page.locator("[name=stub]").uncheck(), () => pick(page, "balls", "90")]) {
    await expect.poll(height).toBeGreaterThan(0);
    const before = await height();
    await change();
    await expect.poll(async () => (await height()) || before).toBeLessThan(before);
  }
  await page.locator("[name=count]").first().fill("6");
  await navigate(page, () => page.locator(".paper .primary").click());
  await expect(page.locator("[name=stub]")).not.toBeChecked();
  await page.locator("[name=only]").fill("2-3");
  const zip = await event.download(page, () => press(page, "Imágenes para WhatsApp"));
  expect([...new Set(zip.bytes.toString("latin1").match(/carton-\d+\.png/g))]).toEqual([
    "carton-000002.png",
    "carton-000003.png",
  ]);
});

test("a guest who registers with a mistyped key gets in at the second try", async ({ page, hall, device }) => {
  const table = await event.createEvent(page, hall, "Bingo");
  await event.makeCards(page, 9);
  const key = await keyOf(table, page, "7");
  await table.order({ change_door: { registration: true } });
  const phone = await device({ size: PHONE });
  await phone.goto(table.link);
  await follow(phone, "Crear una cuenta");
  await submit(phone.locator("main form"), { name: "Rosa", password: "tequeño", key: "7-AAAA-AAA" });
  await expectRefusal(phone, /clave.*Tu cuenta ya quedó creada/);
  await submit(phone.locator("main form"), { password: "tequeño", key });
  await online(phone);
});

test("the scoreboard begins a namesake's row with a card's number", async ({ page, hall }) => {
  const table = await event.createEvent(page, hall, "Bingo");
  await event.makeCards(page, 9);
  await table.planBingo({ late: true });
  for (const card of [1, 2]) {
    const buyer = { holder: "María Pérez", contact: `300 555 011${card}` };
    await table.host.post(table.path("door"), { sale: `s${card}`, numbers: card, ...buyer });
    await table.start();
    await table.draw(75);
    for (const order of [{ check: String(card) }, { play: { bingo: "confirm" } }, "leave"]) await table.order(order);
  }
  await page.goto(table.path("tv"));
  await expect(page.locator(".standings li")).toHaveText([/^N\.º 1: María Pérez/, /^N\.º 2: María Pérez/]);
  await inspect(page, "namesakes");
});

test("a family's cards go on one phone, and the host frees one that the wrong person took", async ({
  page,
  hall,
  device,
}) => {
  const table = await event.createEvent(page, hall, "Bingo");
  await event.makeCards(page, 9);
  const [seventh, fourth] = [await keyOf(table, page, "7"), await keyOf(table, page, "4")];
  await page.goto(table.path("sales"));
  await navigate(page, () => page.locator("[name=keys_only]").click());
  const wrong = await event.joinWithKey(table, device, "Colado", fourth);
  const phone = await device({ size: PHONE });
  await table.join(phone, "Rosa");
  await expectRefusal(phone, "hace falta la clave");
  await submit(phone.locator("main form"), { key: seventh });
  await table.start();
  await follow(phone, "Agregar un cartón");
  await submit(phone.locator("main form"), { key: fourth });
  await expectRefusal(phone, "ya está en otro teléfono");

  await page.goto(table.path("sales/card?number=4"));
  await page.locator("summary", { hasText: "Liberar la clave" }).click();
  await follow(page, "Sí, confirmar");
  await expect(wrong.locator(".card")).toHaveCount(0);
  await submit(phone.locator("main form"), {});
  await online(phone);
  await expect(phone.locator(".me")).toContainText("Cartones 7, 4");
  await inspect(phone, "event-two-cards", [PHONE]);
});

test("a rehearsal is plainly marked, and leaves nothing in the report", async ({ page, hall, device }) => {
  const table = await event.createEvent(page, hall, "Bingo");
  await event.makeCards(page, 9);
  const [tv, phone] = [await table.tv(device), await table.phone(device, "Rosa")];
  await follow(page, "Ensayar");
  await press(page, "Empezar");
  await expect(caption(tv)).toContainText("75 bolas");
  for (const screen of [tv, phone, page]) await expect(screen.locator(".rehearsal")).toHaveText("Ensayo: no cuenta");
  await inspect(tv, "event-rehearsal");
  await inspect(phone, "event-rehearsal-phone", [PHONE]);
  await page.locator("summary", { hasText: "Terminar el ensayo" }).click();
  await navigate(page, () => page.locator(".occasion .confirm button").click());
  for (const screen of [tv, phone]) await expect(screen.locator(".rehearsal")).toHaveCount(0);
  await step(page, "report");
  await expect(page.locator(".reported")).toHaveCount(0);
});

test("an older tab erases no details, and a round in play keeps its cards", async ({ page, hall, device }) => {
  const table = await event.createEvent(page, hall, "Bingo");
  const other = await device({ host: true });
  await other.goto(table.path("details"));
  for (const [tab, name, text] of [
    [other, "price", "$ 5"],
    [page, "place", "El patio"],
  ]) {
    await tab.locator(`[name=${name}]`).fill(text);
    await follow(tab, "Guardar");
  }
  await expect(page.locator(".occasion")).toContainText("El patio");
  await expect(page.locator("[name=price]")).toHaveValue("$ 5");

  await event.makeCards(page, 3);
  await table.start();
  await page.getByText("Más opciones").click();
  await page.locator("[name=series]").selectOption("0");
  await page.locator("summary", { hasText: /^Usar$/ }).click();
  await follow(page, "Sí, confirmar");
  await expectRefusal(page, "una partida sin terminar");
  await expect(page.locator("#download h2")).toContainText("3 cartones");
});

test("details are saved on the way to another step, and the door keeps its form with no signal", async ({
  page,
  hall,
  device,
}) => {
  const table = await event.createEvent(page, hall, "Verbena");
  await page.locator("[name=place]").fill("x".repeat(81));
  await step(page, "cards");
  await expectRefusal(page, "80");
  await page.locator("[name=place]").fill("El patio");
  await event.makeCards(page, 5);
  await expect(page.locator(".occasion")).toContainText("El patio");

  const door = await event.doorPhone(page, table, device);
  await door.locator("[name=holder]").fill("Ana");
  await door.context().setOffline(true);
  await press(door, "Vender");
  await expectRefusal(door, "la venta no se anotó");
  await door.context().setOffline(false);
  await follow(door, "Vender");
  await expect(door.locator(".sold")).toContainText("Ana");
  await expect(door.locator(".door")).toContainText("1 de 5");
});
