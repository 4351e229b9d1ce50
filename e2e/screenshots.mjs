// Draws the guide's pictures and the README's moving one again, in both languages. It needs ffmpeg.
// Usage: KERMES_CHROMIUM=/path/to/chromium [KERMES_BIN=target/debug/kermes] node e2e/screenshots.mjs [SCENE...]

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import * as decks from "./decks/support.js";
import * as event from "./event/support.js";
import { draw, WAYS } from "./support/bingo.js";
import * as deal from "./support/deal.js";
import { LAUNCH, openDevice } from "./support/devices.js";
import { film } from "./support/film.js";
import { Hall } from "./support/hall.js";
import { follow, navigate, online, ready } from "./support/pages.js";
import { hiddenSetup } from "./support/setup.js";
import { Client, restart, step, Table } from "./support/table.js";

const SIZE = { width: 1280, height: 720 };
const FAMILY = ["Abuela", "Lucía", "Mateo", "Tomás", "Rosa"];
const WORDS = {
  es: {
    event: "Gran bingo de la escuela",
    date: "Sábado 15 de mayo",
    place: "Patio central",
    deck: "Animales en inglés",
  },
  en: { event: "The school's big bingo", date: "Saturday 15 May", place: "The main yard", deck: "Animals in Spanish" },
};
const inDocs = (path) => fileURLToPath(new URL(`../docs/${path}`, import.meta.url));

/** Each leaves the host's page at the picture of the guide's page of its name. */
const SCENES = {
  async classic({ page, hall }) {
    const { cases } = await deal.start(page, hall);
    const [own, ...others] = [12, 0, 3, 22, 7, 15, 9, 24, 1, 18, 5, 13, 20, 10, 4, 16].map((rank) => cases[rank]);
    await deal.choose(page, own);
    for (const count of deal.ROUNDS.slice(0, 3)) {
      await deal.choose(page, ...others.splice(0, count));
      await deal.hearOffer(page);
      if (others.length > 0) await deal.no(page);
    }
  },

  async family({ page, hall }) {
    await navigate(page, () => page.locator('[formaction="/evening"]').click());
    const table = await Table.at(await Client.host(hall), page.url());
    for (const name of FAMILY) await table.order({ add: { name } });
    // Rounds of Bingo play themselves, and six of them spread the points.
    for (const part of [1, 2, 3, "new", "new", "new"]) await table.planBingo({}, part);
    for (let round = 0; round < 6; round++) {
      await table.start();
      while (!(await table.line.ask("advance")));
      await table.order("leave");
    }
    await page.locator(".podium").waitFor();
  },

  async calling({ page, hall }) {
    await navigate(page, () => page.locator('[formaction="/caller"]').click());
    await online(page);
    await draw(page, 23);
    const { balls } = hiddenSetup(hall, "caller");
    await page.keyboard.type(`${[2, 7, 11, 18, 22].map((place) => balls[place]).join(" ")} `);
    await page.locator(".read .out").nth(4).waitFor();
  },

  async fundraiser({ page, hall, lang }) {
    const { event: title, date, place } = WORDS[lang];
    const table = await event.createEvent(page, hall, title);
    await table.host.post(table.path("details"), { title, date, place, price: "$ 50" });
    await event.makeCards(page, 200);
    await step(page, "sales");
    const surnames = ["Peña", "Rojas", "Quispe", "Ibáñez", "Mora", "Castillo", "Vega"];
    const rows = [42, 31, 47, 18].flatMap((sold, index) =>
      Array.from({ length: 50 }, (_, card) => {
        const holder = card < sold && card % 9 !== 3 ? `${FAMILY[(card % 4) + 1]} ${surnames[card % 7]}` : "";
        return `${index * 50 + card + 1},${holder},${index + 3} A`;
      }),
    );
    await event.uploadSheet(page, ["Cartones,Comprador,Vendedor", ...rows].join("\n"));
    await follow(page, /Guardar los cambios|Save the changes/);
    await page.reload();
  },

  async class({ page, lang }) {
    const line = ([spanish, english]) => (lang === "es" ? `${spanish} = ${english}` : `${english} = ${spanish}`);
    await decks.newDeck(page, decks.ANIMALS.map(line).join("\n"), WORDS[lang].deck);
    await page.reload();
  },

  async loteria({ page, hall, device }) {
    await page.goto("/decks/loteria");
    const table = await decks.play(page, hall);
    for (const name of FAMILY) await table.phone(device, name);
    await table.start();
    await table.order({ pace: "manual" });
    await table.draw(11);
    await page.reload();
    await online(page);
  },
};

/** A line is won, on the TV and on the winner's phone. */
async function round({ hall, device, lang }) {
  const table = await Table.create(hall, "bingo");
  const tv = await table.tv(device, { size: SIZE, motion: true });
  const phone = await table.phone(device, "Lucía", { size: { width: 360, height: 720 }, motion: true });
  for (const name of ["Abuela", "Mateo", "Tomás"]) await table.guest(name);
  await table.planBingo({ by_hand: true, prize0: lang === "es" ? "una torta" : "a cake" });
  await table.start();
  const { cards, balls } = hiddenSetup(hall, table.code);
  const numbers = cards[0].flat();
  const line = WAYS.line[2].map((cell) => numbers[cell]);
  const [strangers, early] = [
    balls.filter((ball) => !numbers.includes(ball)),
    [...line.slice(0, 3), numbers[16], numbers[18]],
  ];
  const order = [...strangers.slice(0, 9), ...early, line[3], strangers[9], line[4]];
  await table.rig((setup) => ({ ...setup, balls: [...new Set([...order, ...balls])] }));
  await Promise.all([tv.reload(), phone.reload()]);
  await table.line.ask("resume");
  const mark = (ball) => phone.locator(".hand td").nth(numbers.indexOf(ball)).click();
  await table.draw(order.length - 3);
  for (const ball of early) await mark(ball);
  await tv.locator("body").click();
  await tv.waitForTimeout(2000);
  await film([tv, phone], inDocs(`images/round.${lang}.gif`), async () => {
    for (const ball of order.slice(-3)) {
      await table.draw();
      await tv.waitForTimeout(1200);
      if (numbers.includes(ball)) await mark(ball);
      await tv.waitForTimeout(600);
    }
    await phone.getByRole("button", { name: /bingo!/i }).click();
    await tv.waitForTimeout(1500);
    await table.line.ask({ play: { bingo: "confirm" } });
    await tv.waitForTimeout(4000);
  });
}

async function photograph(name, stage) {
  const { page, lang } = stage;
  await SCENES[name](stage);
  await ready(page);
  await decks.expectPictures(page);
  await page.mouse.move(0, SIZE.height - 1);
  await page.evaluate(() => document.activeElement.blur());
  await page.screenshot({ path: inDocs(`guide/${lang}/${name}.jpg`), quality: 80 });
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...Object.keys(SCENES), "round"];
for (const [name, lang] of wanted.flatMap((name) => Object.keys(WORDS).map((lang) => [name, lang]))) {
  const [hall, faults, browser] = [new Hall(), [], await chromium.launch(LAUNCH)];
  try {
    await hall.start();
    await restart(hall);
    const device = (options) => openDevice(browser, hall, faults, { lang, ...options });
    const stage = { hall, device, lang, page: await device({ host: true, size: SIZE }) };
    await (name === "round" ? round(stage) : photograph(name, stage));
    if (faults.length > 0) throw new Error(faults.join("\n"));
  } finally {
    await browser.close();
    await hall.remove();
  }
}
