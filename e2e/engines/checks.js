// What every supported engine must do. The tab has the host's cookie, and each check has a table of its own.

import assert from "node:assert/strict";
import { WAYS } from "../support/bingo.js";
import { LAPTOP, PHONE } from "../support/devices.js";
import { hiddenSetup } from "../support/setup.js";
import { ballsNeeded, Table } from "../support/table.js";

const TV = { width: 1280, height: 720 };
const HUES = "pink gold teal blue violet";
const [NONE, SOME, MOST] = [
  [0, 1],
  [3, 100],
  [45, 100],
];
const MARKED = { cross: SOME };
const UNMARKED = { cross: NONE };

async function showOnTv(tab, table) {
  await tab.open(table.path("tv"), TV);
  await tab.find("[data-online]");
}

/** As a guest who has scanned the QR code. */
async function join(tab, table) {
  await tab.open(table.link.slice(table.hall.url.length), PHONE);
  await tab.click("main [name=name]");
  await tab.type("Rosa");
  await tab.click("main form button");
  await tab.find("[data-online] .status");
}

/** The first card's numbers, row by row, with 0 for the free cell. */
async function cardOnPhone(tab) {
  await tab.find(".hand td", 25);
  return (await tab.texts(".hand td")).map((text) => Number(text) || 0);
}

const cell = (index) => `.hand tr:nth-last-child(${5 - Math.floor(index / 5)}) td:nth-child(${(index % 5) + 1})`;

export const CHECKS = {
  async "the TV's lobby shows a QR code that can be scanned"(tab, hall) {
    const table = await Table.create(hall, "bingo");
    await showOnTv(tab, table);
    await table.guest("Abuela");
    await tab.look("lobby", { ".arrivals li": { [HUES]: MOST } }, (picture) =>
      assert.equal(picture.qrCode(), table.link, "The QR code cannot be read"),
    );
  },

  async "Bingo's TV draws a ball at a key, and lights it"(tab, hall) {
    const table = await Table.create(hall, "bingo");
    await table.planBingo({ pattern0: "full" });
    await table.guest("Abuela");
    await table.start();
    await table.draw(11);
    await showOnTv(tab, table);
    await tab.type(" ");
    await tab.find(".ball-board .out", 12);
    await tab.look("bingo-tv", {
      ".last-ball": { cream: [15, 40], night: SOME },
      ".ball-board .out": { [HUES]: MOST },
      ".ball-board span:not(.out)": { "pink gold teal": NONE },
      ".invitation .code": { gold: SOME },
    });
  },

  async "a guest joins, marks by hand and claims"(tab, hall) {
    const table = await Table.create(hall, "bingo");
    await table.planBingo({ by_hand: true });
    await join(tab, table);
    await table.start();
    const [card, { balls }] = [await cardOnPhone(tab), hiddenSetup(hall, table.code)];
    const needed = ballsNeeded(card, WAYS.line, balls);
    const line = WAYS.line.find((way) => ballsNeeded(card, [way], balls) === needed).filter((index) => card[index]);
    await table.draw(needed);
    await tab.find(`.strip[data-called="${balls.slice(0, needed)}"]`);
    for (const index of line) await tab.click(cell(index));
    await tab.find(".hand .marked", line.length);
    await tab.look("phone-by-hand", {
      [line.map(cell)]: MARKED,
      ".hand td:not(.marked):not(.free)": UNMARKED,
      ".last-ball": { cream: [15, 40] },
      "button.shout": { gold: MOST },
    });
    await tab.click("button.shout");
    await tab.look("phone-claimed", { "p.shout": { teal: MOST } });
    await table.order({ play: { bingo: "confirm" } });
    await tab.look("phone-won", { ".shout.won": { gold: MOST } });
  },

  async "a phone's card marks itself"(tab, hall) {
    const table = await Table.create(hall, "bingo");
    await table.planBingo({ pattern0: "full" });
    await join(tab, table);
    await table.start();
    const [card, { balls }] = [await cardOnPhone(tab), hiddenSetup(hall, table.code)];
    const hits = balls.filter((ball) => card.includes(ball)).slice(0, 3);
    await table.draw(balls.indexOf(hits[2]) + 1);
    await tab.find(".hand .marked", 3);
    await tab.look("phone", {
      [hits.map((ball) => cell(card.indexOf(ball)))]: MARKED,
      ".hand td:not(.marked):not(.free)": UNMARKED,
    });
    const [[strip], [hand]] = [await tab.boxes(".strip"), await tab.boxes(".hand")];
    assert.ok(hand.top - strip.bottom < strip.height / 4, "The card does not fill the room under the last ball");
  },

  async "Memoria's tiles turn over, by a click and by typing"(tab, hall) {
    const table = await Table.create(hall, "memory");
    for (const name of ["Ana", "Luis"]) await table.guest(name);
    await table.start();
    await showOnTv(tab, table);
    const { digits } = hiddenSetup(hall, table.code);
    const covered = { ".tile.covered": { stripes: MOST, night: [0, 2] } };
    await tab.click(".tile:first-of-type");
    await tab.look("memory", { ".tile.shown": { cream: [75, 99], night: [1, 20], stripes: NONE }, ...covered });
    const twin = digits.lastIndexOf(digits[0]);
    await tab.type(`${Math.floor(twin / 3) + 1}${(twin % 3) + 1}`);
    await tab.find(".tile.matched", 2);
    await tab.look("memory-pair", { ".tile.matched": { teal: [75, 99], night: [1, 20], stripes: NONE }, ...covered });
  },

  async "Deal's cases open, and its adviser hides nothing"(tab, hall) {
    const table = await Table.create(hall, "deal");
    await table.guest("Ana");
    await table.start();
    await showOnTv(tab, table);
    await tab.click(".cases .case:nth-child(1)");
    await tab.find(".contestant .case");
    await tab.click(".cases .case:nth-child(5)");
    await tab.find(".ladder .gone", 1);
    await tab.look("deal", {
      ".cases .case:not(.open):not(.own)": { silver: [25, 100] },
      ".cases .open": { night: [30, 100], silver: [0, 10] },
      ".contestant .case": { gold: [20, 100] },
      ".ladder.low li:not(.gone)": { blue: MOST },
      ".ladder.high li:not(.gone)": { gold: MOST },
      ".ladder .gone": { gold: NONE },
    });
    await tab.click("[data-adviser]");
    await tab.look("deal-adviser", { ".adviser h2": { teal: [1, 100] } });
    const [[event], [adviser]] = [await tab.boxes(".event"), await tab.boxes(".advising")];
    assert.ok(event.right <= adviser.left, "The adviser covers the offer");
  },

  async "the hall's menu has its awnings and its pictures"(tab) {
    await tab.open("/", LAPTOP);
    await tab.look("home", {
      ".booth .of-memory": { stripes: [20, 100] },
      ".booth .of-deal": { silver: SOME },
      ".booth .of-bingo": { gold: SOME },
    });
  },

  async "classic Bingo asks for as many names as play, and deals their cards"(tab) {
    await tab.open("/bingo/menu", LAPTOP);
    await tab.click("[name=players][value='3']");
    await tab.find(".names input", 3);
    await tab.look("bingo-menu", { ".names input": { cream: MOST } });
    await tab.click(".bingo-options > button");
    await tab.find("[data-online] .card", 3);
    await tab.look("bingo", { ".card th": { [HUES]: MOST }, ".drum": { gold: SOME } });
  },

  async "the host's forms show only what applies"(tab, hall) {
    const table = await Table.create(hall, "bingo");
    await tab.open(table.path("plan/1"), LAPTOP);
    await tab.find("[name=cell0-0]", 0);
    await tab.click("[name=pattern0][value=drawn]");
    await tab.find("[name=cell0-0]", 1);
    await tab.photograph("plan");
    await tab.click("[name=balls][value='90']");
    await tab.find("[name=pattern0][value=x]", 0);

    await tab.open(table.path("cards"));
    await tab.find("textarea", 0);
    await tab.click("[name=source][value=pasted]");
    await tab.look("cards", { textarea: { cream: MOST } });
  },

  async "the remote starts a round"(tab, hall) {
    const table = await Table.create(hall, "bingo");
    await table.guest("Abuela");
    await tab.open(table.path("remote"), LAPTOP);
    await tab.find("[data-online]");
    await tab.click("#cast .primary");
    await tab.find(".calling");
    await tab.look("remote", { ".controls .primary": { gold: MOST } });
  },
};
