// A school's treasurer, from three weeks before the night to the Monday after it.

import { WAYS } from "../support/bingo.js";
import { expect, expectRefusal, follow, online, ready, submit, told } from "../support/index.js";
import { hiddenSetup } from "../support/setup.js";
import { ballsNeeded, caption, pick, press, step, test, toast } from "../support/table.js";
import * as event from "./support.js";

const TITLE = "Gran bingo del Día de la Familia";
const CLASSES = Array.from({ length: 12 }, (_, index) => `${(index >> 1) + 1}.º ${"AB"[index % 2]}`);
/** Each class is handed 45 cards. It sells 40 in pairs, gives back two, and says nothing of three. */
const [HANDED, SOLD] = [45, 40];
const PRIZES = ["una torta", "un balón", "una cesta", "un libro", "una cena", "una bicicleta"];

function sheetOf(index) {
  const first = index * HANDED + 1;
  const sale = (pair) =>
    `${first + 2 * pair} al ${first + 2 * pair + 1};Familia Peña ${index}-${pair};300 555 ${index}${pair};${CLASSES[index]};Pagado`;
  const sales = Array.from({ length: SOLD / 2 }, (_, pair) => sale(pair));
  const returned = `${first + SOLD}, ${first + SOLD + 1};;;${CLASSES[index]};DEVUELTO`;
  return ["Bingo del colegio", "", "Cartones;Comprador;WhatsApp;Vendedor;Estado", ...sales, returned].join("\r\n");
}

test("600 cards, 12 classes, a door, six rounds, two raffles, a break and one report", async ({
  page,
  hall,
  device,
}) => {
  test.slow();
  const table = await event.createEvent(page, hall, TITLE);
  const holders = new Map();
  const report = [];
  let cards, keys;

  await test.step("three weeks ahead, she prints the cards with the school's logo", async () => {
    await event.choosePicture(page, "logo", await event.drawPicture(page, "SJ", "navy"));
    await event.choosePicture(page, "sponsor0-logo", await event.drawPicture(page, "ET", "firebrick", "jpeg"));
    const details = { date: "Sábado 15 de mayo", place: "Patio del colegio", price: "$ 10.000" };
    for (const [name, value] of Object.entries({ ...details, sponsor0: "El Tornillo", sponsor1: "La Espiga" })) {
      await page.locator(`[name=${name}]`).fill(value);
    }
    await follow(page, "Guardar");
    await event.makeCards(page, 600);
    const pdf = event.readPdf(await event.download(page, () => page.locator("[value=pdf]").click()));
    for (const words of [TITLE, "Sábado 15 de mayo", "El Tornillo", "Talón"]) {
      expect(pdf.text.split(words).length - 1, words).toBeGreaterThanOrEqual(600);
    }
    expect(pdf.picturesOnFirstPage).toBe(8);
    keys = pdf.text.match(/\d+-[0-9A-Z]{4}-[0-9A-Z]{3}\b/g);
    expect(keys.map((key) => Number.parseInt(key, 10)).sort((a, b) => a - b)).toEqual(
      Array.from({ length: 600 }, (_, index) => index + 1),
    );
    cards = JSON.parse((await table.host.request(table.path("cards/file?kind=json"))).body).cards;
  });
  const keyOf = (number) => keys.find((key) => key.startsWith(`${number}-`));

  await test.step("she hands them to the classes, and loads their sheets", async () => {
    await step(page, "sales");
    await page.getByText("Entregar a un vendedor").click();
    for (const [index, seller] of CLASSES.entries()) {
      await submit(page.locator("form:has([name=handing])"), {
        numbers: `${index * HANDED + 1}-${(index + 1) * HANDED}`,
        seller,
      });
    }
    for (const index of CLASSES.keys()) {
      await event.uploadSheet(page, sheetOf(index), "latin1");
      await expect(page.locator("main h2")).toHaveText("Cambian 42 cartones. Vendidos: 40. Devueltos: 2.");
      await follow(page, "Guardar los cambios");
      for (let card = 0; card < SOLD; card++)
        holders.set(index * HANDED + card + 1, `Familia Peña ${index}-${card >> 1}`);
    }
    await expect(page.locator(".totals h2")).toHaveText("480 de 600 vendidos");
    await expect(page.locator(".seller").first()).toContainText(/1\.º A 1–45.*40 de 45.*400\.000/);
    await follow(page, "Solo los vendidos");
  });

  await test.step("she sends a buyer their card", async () => {
    await page.locator("[name=find]").fill("peña 11-19");
    await expect(page.locator(".register tbody th")).toHaveText(["534", "535"]);
    await follow(page, /Ver ?: 534/);
    await expect(page.locator("[name=contact]")).toHaveValue("300 555 1119");
    const picture = await event.download(page, () => page.getByText("Descargar su imagen").click());
    expect([picture.name, picture.bytes.toString("latin1", 1, 4)]).toEqual([
      "carton-000534-familia-pena-11-19.png",
      "PNG",
    ]);
  });

  await test.step("she plans the night", async () => {
    const add = async (game, fields, choose) => {
      await follow(page, `+ ${game}`);
      await choose?.();
      await submit(page.locator(".round-form"), fields);
    };
    await table.planBingo({ prize0: PRIZES[0] });
    for (const prize0 of PRIZES.slice(1, 3)) await table.planBingo({ prize0 }, "new");
    await step(page, "plan");
    await add("Rifa", { prize0: "un televisor", "prize0-sponsor": "El Tornillo" });
    await add("Descanso", { minutes: "15" });
    for (const prize0 of PRIZES.slice(3)) await table.planBingo({ prize0 }, "new");
    await add("Rifa", { prize0: "un viaje", first: "101", last: "199" }, () => pick(page, "among", "tickets"));
    await expect(page.locator(".programme li")).toHaveCount(9);
  });

  const doors = [
    await event.doorPhone(page, table, device),
    await event.doorPhone(page, table, device, { lang: "en" }),
  ];
  const sell = (door, holder) => submit(door.locator(".door"), { holder });
  const tv = await table.tv(device);
  await table.remote(page);

  await test.step("at the door two phones sell the same card, and the laptop dies", async () => {
    for (const door of doors) await expect(door.locator("[name=numbers]")).toHaveValue("541");
    await Promise.all([sell(doors[0], "Rosa"), sell(doors[1], "Tom")]);
    const sales = [
      [doors[0], "Rosa"],
      [doors[1], "Tom"],
    ];
    const [[early, earlyBuyer], [late, lateBuyer]] = (await doors[0].locator(".sold").count())
      ? sales
      : sales.reverse();
    await expect(early.locator(".sold")).toContainText(`541 · ${earlyBuyer}`);
    await expectRefusal(late, /541 (ya está vendido|is already sold)/);
    await expect(late.locator("[name=holder]")).toHaveValue(lateBuyer);

    await table.crash(tv, page);
    await submit(late.locator(".door"), {});
    await expect(late.locator(".sold")).toContainText(`542 · ${lateBuyer}`);
    holders.set(541, earlyBuyer).set(542, lateBuyer);
    await expect(caption(page)).toContainText("Cartones en juego: 482. Fuera: 118.");
    await expect(tv.locator(".lobby")).toContainText(
      new RegExp(`${TITLE}.*Solo juegan los cartones vendidos.*El Tornillo`),
    );
  });

  const gatecrasher = await table.phone(device, "Colado");
  const check = async (number) => {
    await page.locator(".serial input").fill(String(number));
    await ready(page);
    await page.keyboard.press("Enter");
  };
  /** Starts a round and calls balls until a sold card has a line. Gives its number. */
  const callUntilLine = async () => {
    await press(page, "Empezar");
    await expect(caption(tv)).toContainText("75 bolas en el bombo");
    const { balls } = hiddenSetup(hall, table.code);
    const needs = [...holders.keys()].map((number) => [ballsNeeded(cards[number - 1].rows, WAYS.line, balls), number]);
    const [[count, number]] = needs.sort((a, b) => a[0] - b[0]);
    await table.draw(count);
    await expect(caption(page)).toContainText(`Bola ${count} de 75`);
    return number;
  };
  const confirm = async (number, prize) => {
    await expect(caption(tv)).toContainText("¡Es bingo!");
    await press(page, "Confirmar ganadores");
    await expect(caption(tv)).toContainText(holders.get(number));
    report.push(holders.get(number), cards[number - 1].serial, prize);
  };
  const playRound = async (prize) => {
    const number = await callUntilLine();
    await press(page, /¡(Cantaron )?bingo!/i);
    await check(number);
    await confirm(number, prize);
    await goOn();
  };
  const goOn = () => page.locator(`#stage [data-order='"leave"']`).first().click();
  const drawn = async () => {
    await expect(page.getByRole("button", { name: "Entregar el premio" })).toBeVisible();
    await expect(tv.locator(".ticket")).toBeVisible();
    await told(tv);
    return Number(await tv.locator(".ticket").textContent());
  };

  await test.step("only sold cards can win, on paper or on a phone", async () => {
    const number = await callUntilLine();
    await expect(gatecrasher.locator("#seat")).toContainText("agrega la clave de tu cartón");
    await check(543);
    await expect(toast(page)).toContainText("El cartón 543 no juega esta ronda");

    await doors[0].reload();
    await sell(doors[0], "Tardío");
    await expect(doors[0].locator(".sold")).toContainText(/543.*entra en la siguiente/);

    const phone = await event.joinWithKey(table, device, "Marisol", keyOf(number).toLowerCase());
    await expect(phone.locator(".me")).toContainText(`Cartón ${number}`);
    await press(phone, /¡bingo!/i);
    await confirm(number, PRIZES[0]);
    await expect(phone.locator("#seat")).toContainText(/Ganaste/);
    await goOn();
    holders.set(543, "Tardío");
    await expect(caption(page)).toContainText("Cartones en juego: 483.");
    for (const prize of PRIZES.slice(1, 3)) await playRound(prize);
  });

  await test.step("a raffle whose first winner has gone home, and a break", async () => {
    await press(page, "Empezar");
    await expect(tv.locator(".at-stake")).toContainText(/un televisor.*El Tornillo/);
    await press(page, "Sortear");
    const absent = await drawn();
    await press(page, "No está");
    await expect(tv.locator(".ticket")).not.toHaveText(String(absent));
    const winner = await drawn();
    expect([holders.has(absent), holders.has(winner), holders.get(absent) === holders.get(winner)]).toEqual([
      true,
      true,
      false,
    ]);
    await press(page, "Entregar el premio");
    await expect(tv.locator(".raffle-winners")).toContainText(holders.get(winner));
    report.push(cards[winner - 1].serial, cards[absent - 1].serial, "un televisor");
    await goOn();

    await press(page, "Empezar");
    await expect(tv.getByRole("timer")).toHaveText(/^1[45]:\d\d$/);
    await expect(tv.locator(".interval")).toContainText(/A continuación · .*El Tornillo/);
    await expect(tv.locator("[data-url]")).toBeVisible();
    await press(page, "Terminar el descanso");
  });

  await test.step("three more rounds, and the last raffle", async () => {
    await expect(tv.locator(".coming")).toContainText("ronda 4 de 6");
    for (const prize of PRIZES.slice(3)) await playRound(prize);
    await press(page, "Empezar");
    await press(page, "Sortear");
    const ticket = await drawn();
    expect(ticket > 100 && ticket < 200).toBe(true);
    await press(page, "Entregar el premio");
    report.push(`Boleto ${ticket}`, "un viaje");
    await goOn();
    await online(tv);
    await expect(tv.locator(".coming")).toContainText("Gracias");
  });

  await test.step("on Monday she hands the head teacher one report", async () => {
    await table.crash();
    await step(page, "report");
    await expect(page.locator(".reported")).toHaveCount(8);
    await expect(page.locator(".by-seller tbody th")).toHaveText([...CLASSES, /Puerta|Door/, "Sin vendedor", "Total"]);
    const pdf = event.readPdf(await event.download(page, () => page.locator("[href$='report.pdf']").click()));
    const csv = await event.download(page, () => page.locator("[href*='report.csv']").click());
    for (const text of [await page.locator("main").innerText(), pdf.text, csv.bytes.toString()]) {
      for (const words of [...report, "6.º B", "4.830.000"]) expect(text.replace(/\s+/g, " ")).toContain(words);
      expect(text).not.toContain("300 555");
    }
    expect([pdf.text.includes(TITLE), pdf.text.includes("Sábado 15 de mayo"), pdf.picturesOnFirstPage]).toEqual([
      true,
      true,
      1,
    ]);
  });
});
