// Every role against every route, screen and order of a free table.

import { expect } from "../support/index.js";
import { Client, Table, test } from "../support/table.js";

const HOST = ["host"];
const RUNNERS = [...HOST, "remote"];
const PLAYERS = [...RUNNERS, "seat"];
const ANYONE = [...PLAYERS, "seat elsewhere", "remote elsewhere", "stranger"];
const FORBIDDEN = "No tienes permiso para hacer eso.";

/** A page of the table, or a whole path; who may have it; and the form, for a post. */
const ROUTES = [
  ["", ANYONE],
  ["tv", ANYONE],
  ["redeem", ANYONE],
  ["its-me", ANYONE],
  ["voice/recording?language=es&ball=1", ANYONE],
  ["news/recording?language=es", ANYONE],
  ["/hello", ANYONE],
  ["rounds", PLAYERS],
  ["rounds/1", PLAYERS],
  ["rounds/1/receipt.json", PLAYERS],
  ["advice", PLAYERS],
  ["remote", RUNNERS],
  ["seat/2", RUNNERS],
  ["plan", RUNNERS],
  ["plan/1", RUNNERS],
  ["report", RUNNERS],
  ["report.csv", RUNNERS],
  ["plan/1", RUNNERS, { game: "memory", size: "4x4" }],
  ["plan", RUNNERS, { go_to: 1 }],
  ["voucher?voucher=2", RUNNERS],
  ["voucher", RUNNERS, { seat: 2 }],
  ["voucher", HOST, {}],
  ["paper", HOST, { series: 0, numbers: "" }],
  ["programmes", HOST, { save: "Viernes" }],
  ["/tables", HOST],
  ["/tables", HOST, { game: "bingo" }],
  ["/check-up", HOST],
  ["/check-up/phones", HOST],
  ["/check-up/wifi", HOST, { network: "Parroquia", key: "" }],
  ["/check-up", HOST, { url: "" }],
  ["/check-up/voice/recording?language=es&ball=1", HOST],
  ["/cards", HOST],
  ["/cards/1/table", HOST, {}],
  ["/records", HOST],
  ["/settings", HOST],
  ["/settings/diagnosis", HOST],
  ["/settings/diagnosis.txt", HOST],
  ["/table/bingo/tv", HOST],
  ["/evening", HOST, {}],
  ...["/caller", "/caller/options", "/caller/screens", "/table/caller/tv", "/memory/quick"].map((path) => [path, HOST]),
  ["/caller", HOST, {}],
  ["/caller/erase", HOST, {}],
  ["/deal/quick", HOST, { players: 1 }],
  ["close", HOST, {}],
  // The table is closed from here on, and its remote unpaired.
  ["rounds/2/receipt.json", ["host", "seat"]],
  ["report", HOST],
  ["report.csv", HOST],
  ["erase", HOST, {}],
];

const SCREENS = [
  ["tv", ANYONE],
  ["host-tv", RUNNERS],
  ["remote", RUNNERS],
  ["phone", ["seat"]],
  ["phone&seat=2", RUNNERS],
  ["shared", []],
];

/** An order, who may give it, and for which seat. Seat 1 is the role's own. Those that end things come last. */
const ORDERS = [
  [{ play: { bingo: "claim" } }, PLAYERS],
  [{ play: { bingo: "claim" } }, PLAYERS, 1],
  [{ play: { bingo: "claim" } }, RUNNERS, 2],
  [{ typed: "7" }, RUNNERS, 2],
  [{ vote: { deal: true } }, PLAYERS, 1],
  [{ vote: { deal: true } }, RUNNERS, 2],
  ...["advance", "pause", "resume", "repeat", "again", "finish", "abandon", "leave"].map((it) => [it, RUNNERS]),
  [{ team: "Sol" }, PLAYERS, 1],
  [{ team: "Sol" }, RUNNERS, 2],
  [{ accept: { card: 1 } }, RUNNERS],
  [{ name: "Verbena" }, RUNNERS],
  [{ pace: "manual" }, RUNNERS],
  [{ check: "1-000001-00" }, RUNNERS],
  [{ start: {} }, RUNNERS],
  [{ programme: { rounds: [] } }, RUNNERS],
  [{ door: { seats: 9, locked: true, approval: true, registration: true } }, RUNNERS],
  [{ change_door: { locked: false } }, RUNNERS],
  [{ add_part: { options: { bingo: {} } } }, RUNNERS],
  [{ change_part: { part: 1, plan: { options: { bingo: {} } } } }, RUNNERS],
  [{ move_part: { part: 2, before: 1 } }, RUNNERS],
  ...["play_next", "remove_part"].map((command) => [{ [command]: 1 }, RUNNERS]),
  [{ add: { name: "Abuela" } }, RUNNERS],
  [{ add_computers: { name: "Robot", skill: "perfect", count: 1 } }, RUNNERS],
  [{ rename: { seat: 2, name: "Otro" } }, RUNNERS],
  ...["approve", "hand_over", "ban", "readmit", "remove"].map((command) => [{ [command]: 2 }, RUNNERS]),
  [{ promote: 99 }, HOST],
  ...["pair", "unpair", "close"].map((command) => [command, HOST]),
];

async function paired(table) {
  const remote = new Client(table.hall);
  const [, voucher] = (await table.host.post(table.path("voucher"), {})).match(/voucher=(\d+)/);
  await remote.post(table.path("redeem"), { voucher });
  return remote;
}

/** A second round of Bingo under way, and a client in each role: the host last, since it may end the others. */
async function cast(hall) {
  const [table, elsewhere] = [await Table.create(hall, "bingo"), await Table.create(hall, "bingo")];
  const roles = {
    stranger: new Client(hall),
    "seat elsewhere": await elsewhere.guest("Ana"),
    "remote elsewhere": await paired(elsewhere),
    seat: await table.guest("Ana"),
    remote: await paired(table),
    host: table.host,
  };
  await table.guest("Beto");
  await table.planBingo({ by_hand: true, real_drum: true });
  await table.start();
  await table.order("leave");
  await table.start();
  return { table, roles };
}

test("each route and each screen is open to its roles alone", async ({ hall }) => {
  const { table, roles } = await cast(hall);
  await hall.run("cards", "--count", "1", "--out", `${hall.folder}/one.json`);
  const admitted = async (attempt) => {
    const names = [];
    for (const [name, client] of Object.entries(roles)) {
      const status = await attempt(client);
      if (status < 400) names.push(name);
      else expect.soft(status, name).toBe(403);
    }
    return names.sort();
  };
  for (const [screen, allowed] of SCREENS) {
    const path = `/socket/${table.code}?screen=${screen}`;
    expect.soft(await admitted((client) => hall.knock(path, client.headers)), screen).toEqual(allowed.toSorted());
    const origin = "http://elsewhere.test";
    expect.soft(await admitted((client) => hall.knock(path, { ...client.headers, origin })), screen).toEqual([]);
  }
  for (const [page, allowed, form] of ROUTES) {
    const path = page.startsWith("/") ? page : table.path(page);
    const names = await admitted(async (client) => (await client.request(path, form)).status);
    expect.soft(names, `${form ? "POST" : "GET"} ${path}`).toEqual(allowed.toSorted());
  }
});

test("each order is obeyed from its roles alone, whatever the screen", async ({ hall }) => {
  const { table, roles } = await cast(hall);
  const lines = [];
  for (const [screen, allowed] of SCREENS) {
    for (const name of allowed) lines.push({ name, screen, line: await roles[name].open(table.code, screen) });
  }
  // Who is online is told to the host in its own time.
  const presence = /data-now="\d+"|\(\d+ en línea\)|<small class="presence.*?<\/small>/g;
  const state = async () => (await table.host.request(table.path("remote"))).body.replace(presence, "");
  const before = await state();
  for (const [command, allowed, seat] of ORDERS) {
    for (const { name, screen, line } of lines.filter(({ name }) => !allowed.includes(name))) {
      expect
        .soft(await line.ask(command, { seat }), `${name} on ${screen}: ${JSON.stringify(command)}`)
        .toBe(FORBIDDEN);
    }
  }
  const lineOf = (role) => lines.find(({ name, screen }) => name === role && screen === "tv").line;
  const hostsMoves = ["halt", "confirm", { check: 1 }, { enter: 7 }, { take_back: 7 }, { void: { seat: 2 } }];
  for (const command of [{ typed: "7" }, ...hostsMoves.map((bingo) => ({ play: { bingo } }))]) {
    expect
      .soft(await lineOf("seat").ask(command), JSON.stringify(command))
      .toBe("Eso solo puede hacerlo el anfitrión.");
  }
  expect(await state()).toBe(before);

  // The rules may still refuse these, but not for who sent them, nor for being unreadable.
  for (const [command, allowed, seat] of ORDERS) {
    for (const name of allowed) {
      const refusal = (await lineOf(name).ask(command, { seat })) ?? "";
      expect.soft(refusal, `${name}: ${JSON.stringify(command)}`).not.toMatch(/permiso|no entendió/);
    }
  }
});
