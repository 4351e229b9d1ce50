// Every role against every route in the router's own list, and every screen and order of an event.

import { expect } from "../support/index.js";
import { EVA } from "../support/memory.js";
import { Client, Table, test } from "../support/table.js";

const HOST = ["host"];
const RUNNERS = [...HOST, "remote"];
const SELLERS = [...RUNNERS, "door"];
const SEATS = ["seat", "seat with a key"];
const PLAYERS = [...RUNNERS, ...SEATS];
const ANYONE = [...PLAYERS, "door", "seat elsewhere", "remote elsewhere", "door elsewhere", "stranger"];
const FORBIDDEN = "No tienes permiso para hacer eso.";
const CONTACT = "300 555 0142";
/** Any but the example that the key's field shows. */
const KEY = /\b(?!42-K7M4-QXD)\d+-[\dA-Z]{4}-[\dA-Z]{3}\b/g;
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

const GAMES = ["memory", "deal", "bingo"];
const under = (parent, names) => names.split(" ").map((name) => `${parent}/${name}`);

/** A route is a page of the table or a whole path, as the router has it. `{name=value}` says how to fill it in. */
const get = (routes, allowed, more) => [routes].flat().map((route) => ({ route, allowed, ...more }));
/** With a `status`, what is sent is amiss, and those who are let in are told so. */
const post = (routes, allowed, form = {}, status = undefined) => get(routes, allowed, { form, status });

/** Tried in this order. */
const ROUTES = [
  get(["/", "/healthz", "/hello", "/old-browser", "/verify", "/language?to=es&then=/"], ANYONE),
  get(
    [
      "/assets/{name}",
      "/assets/{version=0}/{name=guest.js}",
      "/pictures/{id}",
      "/pictures/{id}/small",
      "/art/{name=gallo.svg}",
    ],
    ANYONE,
  ),
  get(["/guide", "/guide/{page=help}", "/guide/{language=es}/{picture=family.jpg}"], ANYONE),
  get("/host/{key=wrong}", []),
  get("/hello/socket", ANYONE, { socket: true }),
  get("/socket/{code}?screen=tv", ANYONE, { socket: true }),
  // It takes the host's key as a bearer's token, and no cookie.
  get("/api/socket", [], { socket: true, refusal: 401 }),
  post("/join", ANYONE, { code: "" }),
  post("/verify", ANYONE, {}, 400),

  get(["", "tv", "redeem", "its-me", "called", "face/{count=1}/{source=recording}"], ANYONE),
  get(["voice/{source=recording}?language=es&ball=1", "news/{source=recording}?language=es"], ANYONE),
  post("", ANYONE, { name: "<" }, 422),
  post("redeem", ANYONE, { voucher: "" }, 422),
  post("its-me", ANYONE, { name: "Nadie" }),
  get(["rounds", "rounds/{number=1}", "rounds/{number=1}/receipt.json", "advice"], PLAYERS),
  get("key", SEATS),
  post("key", SEATS, { key: "" }, 422),
  get(["door", "door?sold=", "door?numbers=1"], SELLERS),
  post("door", SELLERS, { sale: "again", numbers: 1 }, 422),
  get(["remote", "seat/{seat=2}", "seat/{seat=3}", "plan", "plan/{part=1}", "voucher?voucher=2"], RUNNERS),
  get(["report", "report.csv", "report.pdf"], RUNNERS),
  post(["plan/understood", "plan/{part=1}"], RUNNERS, { game: "memory", size: "4x4" }),
  post("plan", RUNNERS, { go_to: 1 }),
  post("pictures", RUNNERS, {}, 422),
  post("voucher", RUNNERS, { seat: 2 }),
  post("voucher", HOST),
  post("voucher", HOST, { sells: true }),

  get(["details", "cards", ...under("cards", "sample.png file file?kind=zip&only=1")], HOST),
  get(["sales", ...under("sales", "card?number=1 register.csv")], HOST),
  post("details", HOST, { title: "Verbena" }),
  post(["cards", "sales/sheet", "/cards/uploads"], HOST, {}, 400),
  post("cards/series", HOST, { series: 1 }),
  post("cards/printing", HOST, { ticked: true, key: true }),
  post("cards/forecast", HOST, { balls: 75 }),
  post("cards/found", HOST, { only: 1 }),
  post("sales", HOST, { numbers: 5, seller: "Rosa" }),
  post("sales/found", HOST, { find: 1 }),
  post("sales/card", HOST, { number: 1, free: 3 }),
  post("sales/rules", HOST, { sold_only: true }),
  post(["rehearsal", "copy"], HOST),

  get(["/tables", "/cards", "/cards/{id=1}", "/cards/jobs/{job=1}", "/records", "/table/{code=bingo}/tv"], HOST),
  post("/tables", HOST, { game: "bingo" }),
  post("/tables", HOST, { title: "Verbena" }),
  post(["/evening", "/records/reset-bingo"], HOST),
  get(["/check-up", ...under("/check-up", "phones voice/{source=recording}?language=es&ball=1")], HOST),
  post("/check-up/wifi", HOST, { network: "Parroquia", key: "" }),
  post("/check-up", HOST, { url: "" }),
  get(["/caller", "/caller/options", "/caller/screens", "/table/{code=caller}/tv"], HOST),
  post(["/caller", "/caller/screens", "/caller/erase"], HOST),
  post("/caller/options", HOST, {}, 422),

  post("/decks", HOST),
  get(["/decks", "/decks/pictures?name=a&text=sol", "/decks/{key=1}", "/decks/{key=1}/pictures"], HOST),
  get(under("/decks/{key=loteria}", "card.png?grid=3x3 file memory voice"), HOST),
  post(["/decks/{key=loteria}", "/decks/{key=loteria}/save"], HOST, { grid: "4x4" }),
  post("/decks/{key=loteria}/memory", HOST, { size: "4x3", players: 1, confirmed: true }),
  post(["/decks/file", "/decks/{key=1}/list", "/decks/{key=1}/photos"], HOST, {}, 422),
  post(["/decks/{key=1}/pictures", "/decks/{key=1}/erase"], HOST, { revision: 1 }),
  get(["/recordings?language=es&ball=1", "/settings/voice/{language=es}"], HOST),
  post("/recordings?language=es&ball=1", HOST),

  ...GAMES.map((game) => get([`/${game}`, ...under(`/${game}`, "menu play documentation")], HOST)),
  ...GAMES.map((game) => post(`/${game}/resume`, HOST)),
  ...GAMES.map((game) => post(`/${game}/abandon`, HOST, { round: 1 }, 422)),
  get(under("/memory", "enrol start start/second record practice quick"), HOST),
  get(under("/deal", "sign-in start how records quick"), HOST),
  get(["/odds", "/odds/deal", "/odds/memory", "/practice", "/quick-deal"], HOST),
  post("/bingo/menu", HOST, { pattern: "line", players: 1, pace: 0, name1: "Eva" }),
  post("/memory/enrol", HOST, EVA),
  post(["/memory/start", "/memory/start/second", "/deal/sign-in"], HOST, { name: "Nadie", password: "" }, 422),
  post("/memory/practice", HOST, { name: "Eva", skill: "master" }),
  post(["/memory/quick", "/deal/quick"], HOST, { players: 1, confirmed: true }),
  post(["/deal/start", "/deal/leave"], HOST),

  get(["/settings", ...under("/settings", "diagnosis diagnosis.txt backup nicknames/{language=es}")], HOST),
  post("/settings/enrolment", HOST, { enrolment: "open" }),
  post("/settings/credits", HOST, { team: "Sol" }),
  post("/settings/nicknames/{language=es}", HOST),
  post(under("/settings/nicknames/{language=es}", "restore switch"), HOST, { off: true }),
  post(under("/settings/players/{id=1}", "name password withdraw erase"), HOST, EVA),
  post("/settings/abandon/{game=bingo}", HOST, { round: 1 }),

  post("close", HOST),
  // The table is closed from here on, and its remote unpaired.
  get("rounds/{number=2}/receipt.json", [...HOST, ...SEATS]),
  get(["report", "report.csv", "report.pdf", "details", "cards", "sales", "sales/register.csv"], HOST),
  post(["erase", "/settings/link"], HOST),
]
  .flat()
  .map(({ route, ...rest }) => ({
    route: route.startsWith("/") ? route : `/table/{code}${route && "/"}${route}`,
    ...rest,
  }));

const SCREENS = [
  ["tv", ANYONE],
  ["host-tv", RUNNERS],
  ["remote", RUNNERS],
  ["phone", SEATS],
  ["phone&seat=2", RUNNERS],
  ["shared", []],
];

const FIRST_SEAT = [...RUNNERS, "seat"];

/** An order, who may give it, and for which seat. Those that end things come last. */
const ORDERS = [
  [{ play: { bingo: "claim" } }, PLAYERS],
  [{ play: { bingo: "claim" } }, FIRST_SEAT, 1],
  [{ play: { bingo: "claim" } }, RUNNERS, 2],
  [{ typed: "7" }, RUNNERS, 2],
  [{ vote: { deal: true } }, FIRST_SEAT, 1],
  [{ vote: { deal: true } }, RUNNERS, 2],
  ...["advance", "pause", "resume", "repeat", "again", "finish", "abandon", "leave"].map((it) => [it, RUNNERS]),
  [{ team: "Sol" }, FIRST_SEAT, 1],
  [{ team: "Sol" }, RUNNERS, 2],
  [{ accept: { card: 1 } }, RUNNERS],
  [{ name_winner: { card: 1, name: "Eva" } }, RUNNERS],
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
  [{ change_door: { keys_only: false } }, RUNNERS],
  [{ free_key: { card: 1 } }, RUNNERS],
  ...["approve", "hand_over", "ban", "readmit", "remove"].map((command) => [{ [command]: 2 }, RUNNERS]),
  [{ promote: 99 }, HOST],
  ...[{ details: {} }, { printing: {} }, { sold_only: true }, { rehearse: false }].map((command) => [command, HOST]),
  ...["pair", "unpair", "pair_seller", "unpair_sellers", "close"].map((command) => [command, HOST]),
];

async function paired(table, purpose = {}) {
  const phone = new Client(table.hall);
  const [, voucher] = (await table.host.post(table.path("voucher"), purpose)).match(/voucher=(\d+)/);
  await phone.post(table.path("redeem"), { voucher });
  return phone;
}

/** Gives the page that the seller sees next. */
async function sell(table, seller, numbers) {
  const sale = { sale: crypto.randomUUID(), numbers, holder: "Carmen", contact: CONTACT };
  return (await seller.request(await seller.post(table.path("door"), sale))).body;
}

/** A second round of Bingo under way, two cards sold, and a client in each role: the host last, since it may end the others. */
async function cast(hall) {
  await hall.run("cards", "--count", "6", "--out", `${hall.folder}/cards.json`);
  const [table, elsewhere] = [await Table.create(hall, "bingo"), await Table.create(hall, "bingo")];
  await table.useSeries(1);
  await table.order({ printing: { key: true } });
  const keys = (await sell(table, table.host, "1-2")).match(KEY);
  expect(keys).toHaveLength(2);
  const [seat, keyed] = [await table.guest("Ana"), new Client(hall)];
  await table.guest("Beto");
  await keyed.post(table.path(), { name: "Caro", key: keys[0] });
  const roles = {
    stranger: new Client(hall),
    "seat elsewhere": await elsewhere.guest("Ana"),
    "remote elsewhere": await paired(elsewhere),
    "door elsewhere": await paired(elsewhere, { sells: true }),
    door: await paired(table, { sells: true }),
    seat,
    "seat with a key": keyed,
    remote: await paired(table),
    host: table.host,
  };
  await table.planBingo({ by_hand: true, real_drum: true });
  await table.start();
  await table.order("leave");
  await table.start();
  return { table, roles };
}

const secretsIn = (text) => [...(text.match(KEY) ?? []), ...(text.includes(CONTACT) ? [CONTACT] : [])];

/** The roles that get a good answer, or else `status`. The rest must be refused, and only the host sees a secret. */
async function admitted(roles, what, attempt, { status, refusal = 403 } = {}) {
  const names = [];
  for (const [name, client] of Object.entries(roles)) {
    const reply = await attempt(client);
    if (reply.status < 400 || reply.status === status) names.push(name);
    else expect.soft(reply.status, `${what}: ${name}`).toBe(refusal);
    if (name !== "host") expect.soft(secretsIn(reply.body ?? ""), `${what}: ${name}`).toEqual([]);
  }
  return names.sort();
}

test("each route and method that the router has is in the list", async ({ hall }) => {
  const [host, listed] = [await Client.host(hall), (await hall.request("/routes")).body.trim().split("\n")];
  const served = [...new Set(listed)].filter((route) => !route.includes("axum_fallback"));
  const pattern = ({ route }) => route.split("?")[0].replace(/=[^}]+/g, "");
  expect([...new Set(ROUTES.map(pattern))].sort()).toEqual(served.sort());
  for (const route of served) {
    const posts = ROUTES.filter((entry) => pattern(entry) === route).map(({ form }) => Boolean(form));
    for (const isPost of [false, true].filter((isPost) => !posts.includes(isPost))) {
      const { status } = await host.request(route.replace(/{\w+}/g, "1"), isPost ? {} : undefined);
      expect.soft(status, `${isPost ? "POST" : "GET"} ${route} has no expectation`).toBe(405);
    }
  }
});

test("each route is open to its roles alone, and shows contacts and keys to the host alone", async ({ hall }) => {
  const { table, roles } = await cast(hall);
  const upload = { method: "POST", headers: table.host.headers, body: Buffer.from(PIXEL, "base64") };
  const id = await (await fetch(`http://127.0.0.1:${hall.port}${table.path("pictures")}`, upload)).text();
  const [, name] = (await table.host.request("/")).body.match(/"\/assets\/([^"]+)"/);
  const usual = { code: table.code, id, name };
  for (const { route, allowed, form, socket, ...answers } of ROUTES) {
    const path = route.replace(/{(\w+)(?:=([^}]+))?}/g, (_, name, value) => value ?? usual[name]);
    const attempt = async (client) =>
      socket ? { status: await hall.knock(path, client.headers) } : client.request(path, form);
    const what = `${form ? "POST" : "GET"} ${route}`;
    expect.soft(await admitted(roles, what, attempt, answers), what).toEqual(allowed.toSorted());
  }
});

test("each screen is open to its roles alone, and to no other site", async ({ hall }) => {
  const { table, roles } = await cast(hall);
  for (const [screen, allowed] of SCREENS) {
    const knock = (more) => async (client) => ({
      status: await hall.knock(`/socket/${table.code}?screen=${screen}`, { ...client.headers, ...more }),
    });
    expect.soft(await admitted(roles, screen, knock()), screen).toEqual(allowed.toSorted());
    expect.soft(await admitted(roles, screen, knock({ origin: "http://elsewhere.test" })), screen).toEqual([]);
  }
});

test("a seller sees the keys of its own sale, and no screen shows a key or a contact", async ({ hall }) => {
  const { table, roles } = await cast(hall);
  const lines = [];
  for (const [screen, allowed] of SCREENS) {
    for (const name of allowed) lines.push({ name, screen, line: await roles[name].open(table.code, screen) });
  }
  expect(secretsIn(await sell(table, roles.door, "3"))).toEqual([expect.stringMatching(/^3-/)]);
  expect(secretsIn(await sell(table, roles.remote, "4"))).toEqual([expect.stringMatching(/^4-/)]);
  for (const page of ["sales/card?number=3", "sales/register.csv"]) {
    expect((await table.host.request(table.path(page))).body).toContain(CONTACT);
  }
  await table.order({ check: "1" });
  await table.line.until(() => table.line.stage.includes("Carmen"));
  await table.order("leave");
  await table.order({ name: "Verbena" });
  for (const { name, screen, line } of lines) {
    await line.until(() => screen !== "tv" || line.stage.includes("Verbena"));
    await line.ask("repeat");
    expect.soft(secretsIn(line.frames.join()), `${name} on ${screen}`).toEqual([]);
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
