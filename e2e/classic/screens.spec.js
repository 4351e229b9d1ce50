// Every classic screen fits a TV, a laptop and a phone, and passes axe, in both languages and with the longest names.

import * as bingo from "../support/bingo.js";
import * as deal from "../support/deal.js";
import { test as base, expect, follow, hurry, move, online, resume, submit, until } from "../support/index.js";
import * as memory from "../support/memory.js";
import { verify } from "../support/receipts.js";
import { expectAccessible, expectFits } from "../support/screens.js";

/** Forty characters each, one of them with nowhere to break. */
const LONG = [
  "María de los Ángeles Montenegro Guzmán I",
  "Maximiliano_Wenceslao_Domínguez_Mamani_2",
  "Guadalupe Concepción Hernández Zambranos",
  "Juan Nepomuceno Buenaventura Villanuevas",
];
const PLAYERS = [memory.ANA, memory.LUIS].map((player, index) => ({ ...player, name: LONG[index] }));
const CONTESTANT = { ...deal.ROSA, name: LONG[1] };
/** As long as a nickname may be, in wide letters that take three lines at the usual size. */
const LONG_NICKNAME = "MAMUT MAMBOMANÍA MOMENTO";

/** The host's screen in each language. Games are played on the Spanish one, and the English one follows them. */
const test = base.extend({
  screens: async ({ page, device }, use) => use([page, await device({ host: true, lang: "en" })]),
});

async function check(screens, name) {
  for (const page of screens) {
    await expectFits(page, name);
    await expectAccessible(page, `${name}, ${await page.getAttribute("html", "lang")}`);
  }
}

async function visit(screens, ...paths) {
  for (const path of paths) {
    for (const page of screens) await page.goto(path);
    await check(screens, path.slice(1).replaceAll(/\W/g, "-") || "hall");
  }
}

/** Brings the English screen to the position that the Spanish one shows, and checks both. */
async function checkGame(screens, name) {
  const [page, english] = screens;
  const passes = (await page.context().cookies()).filter(({ name }) => /player|rivals/.test(name));
  await english.context().addCookies(passes);
  if (english.url() !== page.url()) await english.goto(page.url());
  const { seen, cue } = await page.evaluate(() => ({ ...document.getElementById("stage").dataset }));
  await until(english, `#stage[data-seen="${seen}"][data-cue="${cue}"]`);
  await check(screens, name);
}

test("the hall's own screens", async ({ screens }) => {
  await visit(screens, "/", "/records", "/nowhere");
  for (const page of screens) await page.context().clearCookies();
  await visit(screens, "/host/an-old-link");
});

test("the documentation of Deal and of Bingo", async ({ screens }) => {
  for (const game of ["deal", "bingo"]) {
    await screens[0].goto(`/${game}`);
    await follow(screens[0], "Documentación");
    await visit(screens, new URL(screens[0].url()).pathname);
  }
  await expect(screens[0].locator(".class-diagram")).toContainText(/Cartón\s*Card/);
});

test("the odds' screens", async ({ screens }) => {
  await visit(screens, "/odds", "/odds?pattern=drawn&cell=0&cards=1", "/odds/deal", "/odds/memory");
});

test("Memoria's menus", async ({ screens, hall }) => {
  await visit(screens, "/memory/record");
  await memory.enrolled(hall, ...PLAYERS);
  await visit(screens, "/memory/menu", "/memory/documentation", "/memory/enrol", "/memory/practice");
  for (const page of screens) {
    await page.goto("/memory/start");
    await submit(memory.form(page), { password: PLAYERS[0].password });
  }
  await check(screens, "memory-second-password");
  for (const page of screens) {
    await page.goto("/settings");
    await page.locator(".person > summary").first().click();
  }
  await check(screens, "settings");
});

test("Memoria's screens", async ({ page, screens, hall }) => {
  const { pairs, miss } = await memory.start(page, hall, PLAYERS);
  await visit(screens, "/memory", "/memory/start");
  await page.goto("/memory/play");
  await online(page);
  await checkGame(screens, "memory-start");
  await memory.skip(page, pairs[0]);
  await checkGame(screens, "memory-pair");
  await memory.skip(page, miss, { thenPause: true });
  await expect(page.locator(".tile.shown")).toHaveCount(2);
  await checkGame(screens, "memory-miss");
  await resume(page);
  await memory.covered(page);
  await checkGame(screens, "memory-hints");
  await memory.skip(page, pairs.slice(1).flat());
  await checkGame(screens, "memory-won");
  await visit(screens, "/memory/record", "/table/memory/rounds", "/table/memory/rounds/1");
});

test("Trato o no trato's screens", async ({ page, screens, hall }) => {
  await visit(screens, "/deal", "/deal/how", "/deal/sign-in");
  await submit(deal.registerForm(page), CONTESTANT);
  await submit(deal.signInForm(screens[1]), CONTESTANT);
  await check(screens, "deal-menu");
  const [own, ...others] = (await deal.play(page, hall)).cases;
  await checkGame(screens, "deal-pick");
  await deal.skip(page, [own, ...others.slice(0, 6)], { thenPause: true });
  await expect(page.locator(".event.ringing")).toBeVisible();
  await checkGame(screens, "deal-ringing");
  await resume(page);
  await deal.hearOffer(page);
  await checkGame(screens, "deal-offer");
  await deal.yes(page);
  await checkGame(screens, "deal-sold");
  await move(page, () => page.keyboard.press("Space"));
  await checkGame(screens, "deal-what-if");
});

test("Trato o no trato's ending, its records and its receipt", async ({ page, screens, hall }) => {
  const { cases } = await deal.start(page, hall, CONTESTANT);
  // The poorest cases go first, which makes for the longest figures.
  await deal.choose(page, cases.pop());
  await deal.refuseAll(page, cases);
  await checkGame(screens, "deal-swap");
  await deal.yes(page);
  await deal.hearOffer(page);
  await checkGame(screens, "deal-last-offer");
  for (const page of screens) {
    await page.keyboard.press("a");
    await page.locator(".adviser").waitFor();
    const [advice, offer] = [await page.locator(".advising").boundingBox(), await page.locator(".event").boundingBox()];
    expect(advice.x, "the advice stands beside the offer").toBeGreaterThan(offer.x + offer.width);
  }
  await check(screens, "deal-adviser");
  await deal.yes(page);
  await checkGame(screens, "deal-ended");
  await visit(screens, "/deal/records", "/table/deal/rounds/1");

  const headers = { cookie: await hall.hostCookie() };
  const { body: receipt } = await hall.request("/table/deal/rounds/1/receipt.json", { headers });
  for (const [name, file] of Object.entries({ sound: receipt, unsound: receipt.slice(1) })) {
    for (const page of screens) await verify(page, Buffer.from(file));
    await check(screens, `verify-${name}`);
  }
});

test("Bingo's screens", async ({ page, screens, hall }) => {
  const nicknames = Object.fromEntries(Array.from({ length: 75 }, (_, index) => [index + 1, LONG_NICKNAME]));
  const headers = { cookie: await hall.hostCookie() };
  for (const lang of ["es", "en"]) await hall.request(`/settings/nicknames/${lang}`, { form: nicknames, headers });
  const { length } = await bingo.start(page, hall, { pattern: "full", names: LONG });
  await checkGame(screens, "bingo-start");
  await bingo.skip(page, length - 1);
  await expect(page.locator(".caption h2")).toContainText(LONG_NICKNAME);
  await checkGame(screens, "bingo-drawing");
  await bingo.draw(page);
  await visit(screens, "/table/bingo/rounds/1", "/bingo/menu");
  await bingo.start(page, hall, { names: LONG.slice(0, 2), pace: 12 });
  await hurry(page, [], { thenPause: true });
  await checkGame(screens, "bingo-paused");
});

test("Bingo's ending", async ({ page, screens, hall }) => {
  await bingo.start(page, hall, { pattern: "full", names: LONG });
  await bingo.rigTie(page, hall);
  await bingo.skip(page, 24);
  await checkGame(screens, "bingo-won");
});
