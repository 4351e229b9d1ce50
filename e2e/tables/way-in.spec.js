// Getting phones in: the check-up, the Wi-Fi's code, the QR code during a round, and "Soy yo".

import { expect, expectRefusal, follow, LAPTOP, online, PHONE, submit } from "../support/index.js";
import { Client, inspect, longName, press, Table, test } from "../support/table.js";

const cards = (phone) => phone.locator(".card td").allTextContents();

test("the check-up page sees a phone get through", async ({ page, hall, device }) => {
  await page.goto("/check-up");
  await expect(page.locator("#arrival")).toContainText("Todavía no se ha conectado");
  await expect(page.locator(".qr")).toHaveAttribute("data-url", `${hall.url}/hello`);
  await (await Client.host(hall)).post("/check-up", { url: "http://elsewhere.test" });
  await page.reload();
  await expect(page.locator(".qr"), "an address that it lacks").toHaveAttribute("data-url", `${hall.url}/hello`);
  const phone = await device({ size: PHONE });
  await phone.goto(`${hall.url}/hello`);
  await expect(page.locator("#arrival")).toContainText(/¡Llegó un aparato.*en vivo también funciona/);
  await expect(phone.locator("#socket-test p:visible")).toHaveClass(/good/);
  await inspect(phone, "hello", [PHONE]);
  await inspect(page, "check-up", [LAPTOP, PHONE]);

  await hall.kill();
  await hall.start();
  await page.reload();
  await expect(page.locator("main")).toContainText("no tiene una dirección a la que lleguen los teléfonos");
  await expect(page.locator(".qr")).toHaveCount(0);
});

test("the check-up tells both ends when pages get through and the socket does not", async ({ page, hall, device }) => {
  await page.goto("/check-up");
  const phone = await device({ size: PHONE });
  // As a filter that accepts the handshake and passes nothing on.
  await phone.routeWebSocket(/socket/, () => {});
  await phone.goto(`${hall.url}/hello`);
  await expect(phone.locator("#socket-test p:visible")).toContainText("la conexión en vivo no");
  await expect(page.locator("#arrival .bad")).toContainText("abre las páginas, pero no la conexión en vivo");
  await inspect(phone, "hello-blocked", [PHONE]);
});

test("a lobby that no phone reaches offers the host the check-up, until one does", async ({ page, hall, device }) => {
  const table = await Table.create(hall, "bingo");
  const [tv, guestsTv] = [await device({ host: true }), await table.tv(device)];
  const screens = { remote: page, tv };
  for (const [name, screen] of Object.entries(screens)) {
    await screen.clock.install();
    await screen.goto(table.path(name));
    await online(screen);
    await expect(screen.locator(".no-phones")).toBeHidden();
    await screen.clock.fastForward(61_000);
    await expect(screen.locator(".no-phones a")).toBeVisible();
    await screen.clock.resume();
    await online(screen);
    await inspect(screen, `no-phones-${name}`);
  }
  await expect(guestsTv.locator(".no-phones")).toHaveCount(0);
  await table.order({ add: { name: "Abuela" } });
  await expect(tv.locator(".arrivals")).toContainText("Abuela");
  await expect(tv.locator(".no-phones"), "a name with no phone proves nothing").toBeVisible();
  await table.guest("Ana");
  for (const screen of [page, tv]) await expect(screen.locator(".no-phones")).toBeHidden();
});

for (const lang of ["es", "en"]) {
  test(`the TV shows the Wi-Fi's code, and both codes during a round (${lang})`, async ({ page, hall, device }) => {
    const table = await Table.create(hall, "bingo");
    const tv = await table.tv(device, { lang });
    const [network, key] = ['Salón; "San José" <b>', "c:\\fiesta,2026"];
    await tv.evaluate(() => document.body.setAttribute("data-same-page", ""));

    await page.goto("/check-up");
    await submit(page.locator("#wifi"), { network, key: "corta" });
    await expectRefusal(page, "de 8 a 63 caracteres");
    await expect(page.locator("[name=network]")).toHaveValue(network);
    await submit(page.locator("#wifi"), { network, key });
    const wifiCode = tv.locator(".wifi .qr");
    await expect(wifiCode).toHaveAttribute(
      "data-url",
      String.raw`WIFI:T:WPA;S:Salón\; \"San José\" <b>;P:c\:\\fiesta\,2026;;`,
    );
    await expect(tv.locator(".wifi p")).toContainText(network);
    await expect(tv.locator("[data-same-page]"), "a reload would silence the TV").toHaveCount(1);
    await inspect(tv, "wifi-lobby");
    await inspect(page, "check-up-wifi", [LAPTOP, PHONE]);

    await table.guest("Ana");
    await table.planBingo({});
    await table.start();
    await table.draw(3);
    const tableCode = tv.locator("#invitation > .qr");
    await expect(tableCode).toBeHidden();
    await inspect(tv, "way-in-closed");
    await tv.locator(".show-way-in").click();
    await table.draw();
    await expect(tv.locator(".ball-board .out")).toHaveCount(4);
    for (const code of [tableCode, wifiCode]) await expect(code).toBeVisible();
    await expect(tableCode).toHaveAttribute("data-url", table.link);
    await inspect(tv, "way-in-open");
    await tv.keyboard.press("q");
    await expect(tableCode).toBeHidden();

    await table.crash(tv);
    await expect(wifiCode).toHaveCount(1);
    await page.reload();
    await follow(page, "Dejar de mostrarlo");
    await expect(wifiCode).toHaveCount(0);
  });

  test(`"Soy yo" brings a seat back with one tap of the host's (${lang})`, async ({ hall, device }) => {
    const [table, name] = [await Table.create(hall, "bingo"), longName("María")];
    const [remote, scanner] = [
      await device({ host: true, size: PHONE, lang }),
      await table.phone(device, name, { lang }),
    ];
    await table.remote(remote);
    await table.planBingo({});
    await table.start();
    await table.order({ door: { locked: lang === "en" } });
    await expect(scanner.locator(".card")).toBeVisible();
    const dealt = await cards(scanner);

    const browser = await device({ size: PHONE, lang });
    await table.join(browser, name.toUpperCase());
    await inspect(browser, "its-me", [PHONE]);
    await follow(browser, /Soy yo|That's me/);
    await expect(browser.locator("#its-me-number b")).toHaveText("1");
    await inspect(browser, "its-me-waiting", [PHONE]);
    await expect(remote.locator(".seat-request")).toContainText(
      new RegExp(`${name}.* 1\\..*(sigue conectado|still connected)`),
    );
    await inspect(remote, "its-me-remote", [LAPTOP, PHONE]);

    await table.crash(remote, scanner);
    await press(remote, /Sí, devolverle|Yes, give/);
    await expect(browser.locator(".card")).toBeVisible();
    expect(await cards(browser)).toEqual(dealt);
    await expect(scanner.getByRole("alert")).toContainText(/pasó a otro aparato|moved to another device/);
    await expect(remote.locator(".seat-request")).toHaveCount(0);
    await expect(remote.locator(".seat-row")).toHaveCount(1);
  });
}

test('"Soy yo" gives nothing without the host, and an answer reaches only its own request', async ({
  hall,
  device,
}) => {
  const table = await Table.create(hall, "bingo");
  const [door, itsMe] = [table.link.slice(hall.url.length), table.path("its-me")];
  const [ana, beto] = [await table.guest("Ana"), await table.guest("Beto")];
  await table.order({ add_computers: { name: "Robot", skill: "master", count: 1 } });
  const answer = (number, give, line = table.line) => line.ask({ seat_request: { number, give } });
  const seatOf = async (client) => (await client.request(door)).body.match(/class="me"><strong>(\w+)/)?.[1];
  const ask = async (name, client = new Client(hall)) => {
    await client.request(itsMe, { name });
    return client;
  };
  const numberOf = async (client) => (await client.request(itsMe)).body.match(/its-me-number.*?<b>(\d+)/)?.[1];

  const impostor = await device({ size: PHONE });
  await table.join(impostor, "Ana");
  await follow(impostor, "Soy yo");
  const [real, third] = [await ask("Ana"), await ask("Ana")];
  await ask("Ana", real);
  expect([await numberOf(real), await numberOf(third), await seatOf(real)]).toEqual(["2", "3", undefined]);
  for (const name of ["Ana", "Robot 1", "Nadie"]) expect(await numberOf(await ask(name)), name).toBeUndefined();
  expect(await answer(2, true, await beto.open(table.code, "phone"))).toContain("No tienes permiso");

  expect(await answer(1, false)).toBeUndefined();
  await expect(impostor.locator("main")).toContainText("El anfitrión no lo confirmó");
  expect(await answer(1, true), "from a second screen, too late").toContain("ya se respondió");
  expect(await answer(2, true)).toBeUndefined();
  expect([await seatOf(real), await seatOf(ana), await numberOf(third)]).toEqual(["Ana", undefined, undefined]);
  expect(await answer(3, true)).toContain("ya se respondió");

  // Whoever tires of waiting and joins under another name keeps that seat, and a ban ends a request.
  const [tired, late] = [await ask("Beto"), await ask("Beto")];
  await tired.post(door, { name: "Alberto" });
  expect(await answer(4, true)).toContain("ya se respondió");
  await table.order({ ban: 2 });
  expect(await answer(5, true)).toContain("ya se respondió");
  expect([await seatOf(tired), await seatOf(late), await numberOf(await ask("Ana", beto))]).toEqual([
    "Alberto",
    undefined,
    undefined,
  ]);
});

test("the diagnosis is a page and a download", async ({ device }) => {
  for (const [lang, link, file] of [
    ["es", "Ver el diagnóstico", "kermes-diagnostico.txt"],
    ["en", "See the diagnosis", "kermes-diagnosis.txt"],
  ]) {
    const page = await device({ host: true, lang });
    await page.goto("/settings");
    await follow(page, link);
    await inspect(page, "diagnosis");
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".button.primary").click()]);
    expect(download.suggestedFilename()).toBe(file);
  }
});
