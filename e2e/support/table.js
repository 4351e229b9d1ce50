// Free tables: making one, joining it with a browser or without, and its remote.

import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import { test as base, expect, follow, LAPTOP, navigate, online, PHONE, submit, told } from "./index.js";
import { expectAccessible, expectFits } from "./screens.js";
import { rewriteSetup } from "./setup.js";

/** On loopback the hall has no address for phones, so it is told one, as it would be behind a proxy. */
export async function restart(hall) {
  await hall.kill();
  await hall.start("--public-url", hall.url);
}

export const test = base.extend({
  hall: async ({ hall }, use) => {
    await restart(hall);
    await use(hall);
  },
});

export const caption = (page) => page.locator("#stage .caption").first();
export const press = (page, name) => page.getByRole("button", { name }).click();
export const toast = (page) => page.locator(".toast");
export const pick = (page, name, value) => page.locator(`[name="${name}"][value="${value}"]`).check();

/** A name of the greatest length allowed. */
export const longName = (first) => `${first} Wenceslao Montemayor de Guadalajara Wong`.slice(0, 40).replace(/ $/, "o");

/** The screen fits, at the sizes given or at all, and has no serious fault of accessibility. */
export async function inspect(page, name, sizes) {
  await told(page);
  await expectFits(page, `table-${name}`, sizes);
  await expectAccessible(page, name);
}

/** From the hall's menu to a new event's details. Gives the path that its pages begin with. */
export async function newEvent(page, title = "") {
  await follow(page, /Organizar un evento|Run an event/);
  await submit(page.locator(".new-event"), { title });
  return new URL(page.url()).pathname.replace("/details", "");
}

/** Goes to another step of the event on screen, by the last word of its path. */
export function step(page, name) {
  return navigate(page, () => page.locator(`.steps-of-event [href$="/${name}"]`).click());
}

/** A device with no browser: its cookies, its requests and its sockets. */
export class Client {
  #cookies = new Map();

  constructor(hall, lang = "es") {
    Object.assign(this, { hall, lang });
  }

  static async host(hall) {
    const host = new Client(hall);
    await host.request(hall.hostPath);
    return host;
  }

  get headers() {
    return { cookie: [...this.#cookies].map((pair) => pair.join("=")).join("; "), "accept-language": this.lang };
  }

  async request(path, form) {
    const reply = await this.hall.request(path, { form, headers: this.headers });
    for (const cookie of reply.headers["set-cookie"] ?? []) this.#cookies.set(...cookie.split(";")[0].split("="));
    return reply;
  }

  /** A post that must be accepted. Gives where it leads. */
  async post(path, form) {
    const { status, headers, body } = await this.request(path, form);
    expect(status, body).toBe(303);
    return headers.location;
  }

  async open(code, screen) {
    const line = new Line(`ws://127.0.0.1:${this.hall.port}/socket/${code}?screen=${screen}`, this.headers);
    await line.until(() => line.stage);
    return line;
  }
}

/** An open socket. It ends with the hall. */
class Line extends EventEmitter {
  frames = [];
  stage = "";
  #socket;

  constructor(url, headers) {
    super();
    this.#socket = new WebSocket(url, { headers });
    this.#socket.on("error", (error) => this.listenerCount("error") && this.emit("error", error));
    this.#socket.on("message", (data) => {
      this.frames.push(String(data));
      if (String(data).startsWith('<div id="stage"')) this.stage = String(data);
      this.emit("frame");
    });
  }

  async until(found) {
    while (!found()) await once(this, "frame", { signal: AbortSignal.timeout(30_000) });
    return found();
  }

  /** Gives the words of the refusal, if there is one. */
  async ask(command, { id = crypto.randomUUID(), ...rest } = {}) {
    const sent = this.frames.length;
    this.#socket.send(JSON.stringify({ id, command, ...rest }));
    const answer = await this.until(() => this.frames.slice(sent).find((frame) => frame.includes(`"id":"${id}"`)));
    return JSON.parse(answer).message;
  }

  /** An order that must be obeyed. */
  async order(command, rest) {
    const refusal = await this.ask(command, rest);
    if (refusal) throw new Error(`${JSON.stringify(command)} was refused: ${refusal}`);
  }
}

/** A table, with a socket of the host's for whatever a test is not about. */
export class Table {
  static async create(hall, game) {
    const host = await Client.host(hall);
    return Table.at(host, await host.post("/tables", { game }));
  }

  /** As a new host does it, from the hall's menu. It leaves `page` at the remote. */
  static async createOn(page, hall, game) {
    await newEvent(page);
    await step(page, "remote");
    if (game !== "bingo") {
      await follow(page, /Cambiar el juego|Change the game/);
      await navigate(page, () => page.locator(`a.toggle[href$="game=${game}"]`).click());
      await submit(page.locator(".round-form"), {});
    }
    await online(page);
    return Table.at(await Client.host(hall), page.url());
  }

  /** The table that `path` is a page of. */
  static async at(host, path) {
    const table = Object.assign(new Table(), { host, hall: host.hall, code: path.match(/table\/(\d+)/)[1] });
    [, table.link] = (await host.request(table.path("remote"))).body.match(/data-url="([^"]+)"/);
    table.line = await host.open(table.code, "host-tv");
    return table;
  }

  path(page) {
    return `/table/${this.code}${page ? `/${page}` : ""}`;
  }

  order(command, rest) {
    return this.line.order(command, rest);
  }

  start(cast = "everyone") {
    return this.order({ start: { cast } });
  }

  async draw(count = 1) {
    for (let ball = 0; ball < count; ball++) await this.order("advance");
  }

  /** Cuts short the banker's call or a knock-out's opened cases. If the clock was first, this is refused harmlessly. */
  skipWait() {
    return this.line.ask("advance");
  }

  /** Sends the form of a round of Bingo: the table's first, or with "new" one more. */
  planBingo(fields, part = 1) {
    const usual = { game: "bingo", balls: 75, pattern0: "line", cards: 1, pace: 0 };
    return this.host.post(this.path(`plan/${part}`), { ...usual, ...fields });
  }

  /** Gives the table the cards of a stored series. */
  useSeries(series) {
    return this.host.post(this.path("cards/series"), { series });
  }

  /** Kills the hall, sees that these pages say so, and waits until they are back. */
  async crash(...pages) {
    await this.hall.kill();
    for (const page of pages) await expect(page.locator("#offline")).toBeVisible();
    await restart(this.hall);
    this.line = await this.host.open(this.code, "host-tv");
    for (const page of pages) await online(page);
  }

  /** Changes what the round in play was dealt. Open pages come back by themselves. */
  async rig(change) {
    await this.hall.kill();
    rewriteSetup(this.hall, this.code, change);
    await restart(this.hall);
    this.line = await this.host.open(this.code, "host-tv");
  }

  async enter(...balls) {
    for (const enter of balls) await this.order({ play: { bingo: { enter } } });
  }

  /** Someone seated, with no browser. */
  async guest(name, lang) {
    const guest = new Client(this.hall, lang);
    await guest.post(this.link.slice(this.hall.url.length), { name });
    return guest;
  }

  /** A phone that has scanned the QR code and given its name. */
  async phone(device, name, options) {
    const page = await device({ size: PHONE, ...options });
    await this.join(page, name);
    await online(page);
    return page;
  }

  async join(page, name) {
    await page.goto(this.link);
    await submit(page.locator("main form"), { name });
  }

  /** Another device that has been given the code and made the TV. */
  async tv(device, options) {
    const page = await device({ size: LAPTOP, ...options });
    await page.goto("/");
    await page.locator("[name=code]").fill(this.code);
    await navigate(page, () => page.locator("[name=tv]").click());
    await online(page);
    return page;
  }

  async remote(page) {
    await page.goto(this.path("remote"));
    await online(page);
  }
}

/** How many of `balls` a card needs to fill one of `ways`, each a list of cells. */
export function ballsNeeded(card, ways, balls) {
  const numbers = card.flat();
  const arrival = (cell) => (numbers[cell] ? balls.indexOf(numbers[cell]) + 1 || Infinity : 0);
  return Math.min(...ways.map((way) => Math.max(...way.map(arrival))));
}
