// Who gets in, and what the host can do about them.

import {
  expect,
  expectRefusal,
  follow,
  LAPTOP,
  moreOptions,
  navigate,
  online,
  openTab,
  PHONE,
  submit,
} from "../support/index.js";
import { expectFits } from "../support/screens.js";
import { Client, caption, inspect, longName, press, step, Table, test } from "../support/table.js";

const me = (phone) => phone.locator(".me strong");
const row = (remote, name) => remote.locator(".seat-row", { has: remote.getByText(name, { exact: true }) });

async function unfold(remote, name) {
  await openTab(remote, "people");
  await row(remote, name).locator("details:not([open]) summary").click();
  return row(remote, name);
}

async function flip(remote, name) {
  const lever = remote.getByRole("switch", { name });
  const was = await lever.getAttribute("aria-checked");
  await lever.click();
  await expect(lever).not.toHaveAttribute("aria-checked", was);
}

test("the host renames, removes, bans, caps, locks and approves", async ({ page: remote, hall, device }) => {
  const table = await Table.createOn(remote, hall, "bingo");
  remote.on("dialog", (dialog) => dialog.accept());
  const [tv, phone] = [await table.tv(device), await device({ size: PHONE })];
  const arrivals = tv.locator(".arrivals li");
  const tryName = (name) => submit(phone.locator("main form:not(.its-me)"), { name });
  await table.guest("Ana");

  await phone.goto("/");
  await phone.locator("[name=code]").fill("000 000");
  await follow(phone, "Entrar a jugar");
  await expectRefusal(phone, "No hay ninguna mesa abierta con ese código");
  await phone.locator("[name=code]").fill(await tv.locator(".code b").textContent());
  await follow(phone, "Entrar a jugar");
  await tryName("ana");
  await expect(phone.getByRole("alert")).toContainText("«ana» ya está en esta mesa");
  await expect(phone.locator("main")).toContainText("Si eres otra persona, agrega tu apellido");
  await inspect(phone, "join", [PHONE]);
  await tryName("Grosero");

  const rude = await unfold(remote, "Grosero");
  await rude.locator("[name=name]").fill("Pepe & Cía");
  await remote.keyboard.press("Enter");
  await expect(me(phone)).toHaveText("Pepe & Cía");
  await expect(arrivals).toHaveText(["Ana", "Pepe & Cía"]);
  await inspect(remote, "remote", [LAPTOP, PHONE]);
  await navigate(phone, () => press(row(remote, "Pepe & Cía"), "Quitar de la mesa"));
  await expectRefusal(phone, "El anfitrión te sacó de la mesa");
  await expect(arrivals).toHaveText(["Ana"]);

  await flip(remote, "No admitir a nadie más");
  await tryName("Pepe");
  await expectRefusal(phone, "La mesa no admite a nadie más");
  await flip(remote, "No admitir a nadie más");
  const cap = async (seats) => {
    await moreOptions(remote, "[data-pane=people]");
    await remote.getByLabel("Máximo de puestos").fill(String(seats));
    await remote.keyboard.press("Enter");
    await expect(remote.getByLabel("Máximo de puestos")).toHaveAttribute("value", String(seats));
  };
  await cap(1);
  await tryName("Pepe");
  await expectRefusal(phone, "La mesa está llena");
  await cap(200);

  await flip(remote, "Aprobar los nombres");
  await tryName("Pepe");
  await expect(phone.locator(".status")).toContainText("el anfitrión va a aprobar tu nombre");
  await remote.getByLabel("Alguien sin teléfono").fill("Abuela");
  await remote.keyboard.press("Enter");
  await expect(arrivals).toHaveText(["Ana", "Abuela"]);
  await press(remote, "Aprobar: Pepe");
  await expect(arrivals).toHaveText(["Ana", "Pepe", "Abuela"]);
  await expect(phone.locator(".status")).toContainText("¡Ya estás en la mesa!");

  await remote.reload();
  await online(remote);
  const banned = await unfold(remote, "Pepe");
  await navigate(phone, () => press(banned, "Expulsar"));
  await table.crash(tv, remote);
  await phone.reload();
  await expectRefusal(phone, "El anfitrión te expulsó");
  await inspect(phone, "banned", [PHONE]);
  expect((await new Client(hall).request(table.path(), { name: "Pepe" })).status).toBe(422);
  await flip(remote, "Aprobar los nombres");
  await press(remote, "Readmitir: Pepe");
  await expect(arrivals).toHaveText(["Ana", "Pepe", "Abuela"]);
  await follow(phone, "Probar de nuevo");
  await expect(me(phone)).toHaveText("Pepe");

  await test.step("a crowd fits on the TV, and is searched on the remote", async () => {
    for (let number = 1; number <= 30; number++) await table.guest(longName(`N${number}`));
    await expect(tv.locator(".arrivals h2")).toHaveText("33 personas en la mesa");
    await expectFits(tv, "table-crowd");
    await remote.getByLabel("Buscar por nombre").fill("abu");
    await follow(remote, "Buscar");
    await expect(remote.locator(".seat-row strong")).toHaveText(["Abuela"]);
    await table.guest("Íñigo");
    await remote.getByLabel("Buscar por nombre").fill("inigo");
    await follow(remote, "Buscar");
    await expect(remote.locator(".seat-row strong")).toHaveText(["Íñigo"]);
  });

  await test.step("a closed table keeps its report and receipts until it is erased", async () => {
    await table.start();
    await step(remote, "details");
    await remote.getByText("Cerrar el evento").click();
    await follow(remote, "Sí, confirmar");
    for (const page of [tv, phone]) await expectRefusal(page, "El anfitrión cerró este evento");
    await inspect(phone, "closed", [PHONE]);
    await follow(phone, "Rondas jugadas");
    await expect(phone.locator(".past-rounds li")).toHaveCount(1);

    await inspect(remote, "list", [LAPTOP, PHONE]);
    await follow(remote, "Informe");
    await expect(remote.locator(".reported h2")).toHaveText("Ronda 1: Bingo (abandonada)");
    await step(remote, "details");
    await remote.getByText("Borrar el evento").click();
    await follow(remote, "Sí, confirmar");
    await expect(remote.getByRole("status")).toHaveText(/^Se borró «Mesa \d{3}\s\d{3}»\.$/);
    await expect(remote.locator(".listed")).toHaveCount(0);
    expect((await table.host.request(table.path("report"))).status).toBe(404);
  });
});

test("a seat moves to another phone, and a phone becomes the remote", async ({ page: laptop, hall, device }) => {
  const table = await Table.create(hall, "bingo");
  await table.planBingo({ by_hand: true });
  const [old, fresh] = [await table.phone(device, "Marisol"), await device({ size: PHONE })];
  await table.order({ add: { name: "Abuela" } });
  await table.start();
  await expect(old.locator(".card")).toHaveCount(1);
  const card = await old.locator(".card td").allTextContents();

  await table.remote(laptop);
  await unfold(laptop, "Marisol");
  await follow(laptop, "Pasar a otro aparato");
  await inspect(laptop, "voucher", [LAPTOP, PHONE]);
  const voucher = await laptop.locator(".code b").textContent();
  await fresh.goto(table.link);
  await follow(fresh, "El anfitrión me dio un código");
  await submit(fresh.locator("main form"), { voucher });
  await expect(me(fresh)).toHaveText("Marisol");
  await expect(fresh.locator(".card td")).toHaveText(card);
  await expectRefusal(old, "Tu puesto pasó a otro aparato");
  for (const link of ["Entrar con otro nombre", "El anfitrión me dio un código"]) await follow(old, link);
  await submit(old.locator("main form"), { voucher });
  await expectRefusal(old, "ya se usó o venció");

  await follow(laptop, "Listo");
  await follow(laptop, "Usar un teléfono como control");
  const remote = old;
  await remote.goto(await laptop.locator(".qr").getAttribute("data-url"));
  await follow(remote, "Usar en este aparato");
  await table.crash(remote, fresh);
  await press(remote, "Sacar bola");
  await expect(caption(fresh)).toContainText("Bola 1 de 75");
  await expect(remote.getByText("Usar un teléfono como control")).toHaveCount(0);

  await unfold(remote, "Abuela");
  await follow(remote, "Jugar en su lugar");
  await expect(me(remote)).toHaveText("Abuela");
  await press(remote, "¡BINGO!");
  await expectRefusal(remote, "Todavía no es bingo");
  await follow(remote, "Volver");
  await online(remote);

  await follow(laptop, "Listo");
  await press(laptop, "Desvincular");
  await expectRefusal(remote, "Este teléfono ya no es el control");
});

test("a guest registers if allowed, and signing in brings the seat to another phone", async ({ hall, device }) => {
  const table = await Table.create(hall, "bingo");
  const door = (seats) => table.order({ door: { seats, locked: false, approval: false, registration: true } });
  const rosa = { name: "Rosa", password: "tequeño" };
  const [phone, other] = [await device({ size: PHONE }), await device({ size: PHONE, lang: "en" })];
  await table.guest("Ana");
  await phone.goto(table.link);
  await expect(phone.getByText("Crear una cuenta")).toHaveCount(0);
  const unasked = await new Client(hall).request(table.path(), { way: "register", ...rosa });
  expect(unasked.body).toContain("no se pueden crear cuentas");

  // Being turned away must not use up the name.
  await door(1);
  await phone.reload();
  await follow(phone, "Crear una cuenta");
  await submit(phone.locator("main form"), rosa);
  await expectRefusal(phone, "La mesa está llena");
  await door(3);
  await submit(phone.locator("main form"), rosa);
  await expect(me(phone)).toHaveText("Rosa");

  await other.goto(table.link);
  await follow(other, "I have an account");
  await submit(other.locator("main form"), { ...rosa, password: "arepa" });
  await expectRefusal(other, "password");
  await inspect(other, "sign-in", [PHONE]);
  await submit(other.locator("main form"), rosa);
  await expect(me(other)).toHaveText("Rosa");
  await expectRefusal(phone, "Tu puesto pasó a otro aparato");

  const unanswered = new Client(hall);
  await unanswered.request(table.path());
  for (const _ of [1, 2]) await unanswered.post(table.path(), { way: "register", name: "Eva", password: "hallaca" });
});

test("the remote is sent only what changes, says where its list stops, and finds anyone", async ({ page, hall }) => {
  const table = await Table.create(hall, "bingo");
  await table.guest("Luis");
  for (let number = 2; number < 150; number++) await table.order({ add: { name: `Ana ${number}` } });
  const frames = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
  await table.remote(page);
  await expect.poll(() => frames.some((frame) => frame.startsWith('<div id="stage"'))).toBe(true);
  const [rows, limit] = [page.locator(".seat-row"), page.getByText("La lista muestra los primeros 150")];
  await expect(limit).toBeHidden();

  frames.length = 0;
  await (await table.guest("Íñigo & Ana")).open(table.code, "phone");
  await expect(rows.last()).toContainText(/Íñigo & Ana.*línea/);
  expect(Buffer.byteLength(frames.join(""))).toBeLessThan(2000);
  await expect(rows).toHaveCount(150);
  await expect(limit).toBeVisible();

  await table.order({ add: { name: "Ana" } });
  await submit(page.locator('form[action="#people"]'), { find: "ana" });
  await expect(rows.first().locator("strong")).toHaveText("Ana");
});
