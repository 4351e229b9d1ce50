// What the scripts of `cargo xtask bench` share. Each takes the binary's path, and prints a JSON pair for each figure.

import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { crc32, deflateSync } from "node:zlib";
import { WebSocket } from "ws";

export const BINARY = process.argv[2] ?? "target/release/kermes";
const PATIENCE_MS = 90_000;

/**
 * @param {string} name
 * @param {number} figure
 * @param {number} [most] its target
 */
export function report(name, figure, most) {
  console.log(JSON.stringify([name, Math.round(figure * 100) / 100]));
  if (most !== undefined && !(figure <= most)) console.error(`MISSED: ${name} is over ${most}`);
}

/**
 * By nearest rank.
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/**
 * Beside the binary, since the usual temporary folder may be in memory, where a commit costs nothing.
 * @template T
 * @param {(folder: string) => T | Promise<T>} work
 */
export async function withFolder(work) {
  const folder = mkdtempSync(join(dirname(BINARY), "hall-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {string} folder
 * @param {string[]} args
 */
export function command(folder, ...args) {
  return promisify(execFile)(BINARY, ["--data", folder, ...args], { maxBuffer: 100e6 });
}

/** A running hall, and its host. */
export class Hall {
  /**
   * @template T
   * @param {string} folder
   * @param {(hall: Hall) => Promise<T>} work
   * @param {string[]} wrapper a command to run it under
   */
  static async open(folder, work, wrapper = []) {
    const [program, ...args] = [...wrapper, BINARY, "serve", "--no-open", "--data", folder, "--listen", "127.0.0.1:0"];
    const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
    try {
      let [printed, link] = ["", null];
      while (!link) {
        printed += await once(child.stdout, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
        link = printed.match(/http:\/\/127\.0\.0\.1:\d+\/host\/\S+(?=\s)/)?.[0];
      }
      return await work(Object.assign(new Hall(), { link, pid: child.pid, cookie: await cookieFrom(link) }));
    } finally {
      if (child.kill()) await once(child, "exit");
    }
  }

  /**
   * @param {string} path
   * @param {BodyInit} [body] makes it a POST
   */
  async ask(path, body) {
    const options = { method: body ? "POST" : "GET", body, headers: { cookie: this.cookie }, redirect: "manual" };
    const reply = await fetch(new URL(path, this.link), options);
    if (reply.status >= 400) throw new Error(`${path} gave ${reply.status}`);
    return reply;
  }

  /** A table of Bingo, with the path of its pages, a socket of the host's, and the link of its QR code. */
  async table() {
    const code = (await this.ask("/tables", new URLSearchParams({ game: "bingo" }))).headers
      .get("location")
      .split("/")[2];
    const path = `/table/${code}`;
    const invitation = (await (await this.ask(`${path}/tv`)).text()).match(/&amp;i=([^&"]+)/)[1];
    const host = await this.screen(code, "host-tv");
    return { code, path, host, link: new URL(`${path}?i=${invitation}`, this.link).href };
  }

  api() {
    return Line.open(new URL("/api/socket", this.link), { authorization: `Bearer ${this.link.split("/").pop()}` });
  }

  /**
   * @param {string} code
   * @param {string} screen
   */
  screen(code, screen, cookie = this.cookie) {
    return Line.open(new URL(`/socket/${code}?screen=${screen}`, this.link), { cookie });
  }

  /**
   * @param {{code: string, link: string}} table
   * @param {string} name
   */
  async phone({ code, link }, name) {
    return this.screen(code, "phone", await cookieFrom(link, { method: "POST", body: new URLSearchParams({ name }) }));
  }

  /** The processor's time that its threads have had. */
  cpuMs() {
    const threads = `/proc/${this.pid}/task`;
    const nanoseconds = (thread) => Number.parseInt(readFileSync(join(threads, thread, "schedstat"), "utf8"), 10);
    return readdirSync(threads).reduce((sum, thread) => sum + nanoseconds(thread), 0) / 1e6;
  }
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function cookieFrom(url, options) {
  return (await fetch(url, { ...options, redirect: "manual" })).headers.getSetCookie()[0].split(";")[0];
}

class Line extends WebSocket {
  bytes = 0;

  /**
   * @param {URL} url
   * @param {Record<string, string>} headers
   */
  static async open(url, headers) {
    const line = new Line(url, { headers });
    line.on("message", (data) => {
      line.bytes += data.length;
    });
    await once(line, "open");
    return line;
  }

  /**
   * The next frame that is the `wanted` one.
   * @param {(frame: string) => boolean} wanted
   * @returns {Promise<string>}
   */
  next(wanted) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("No frame came")), PATIENCE_MS).unref();
      const hear = (data) => {
        if (!wanted(String(data))) return;
        clearTimeout(timer);
        this.off("message", hear);
        resolve(String(data));
      };
      this.on("message", hear);
    });
  }

  /** @param {object} request for the JSON socket */
  async ask(request) {
    this.send(JSON.stringify(request));
    return JSON.parse(await this.next((frame) => !frame.startsWith('{"changed"')));
  }

  /** @param {object | string} command for a page's socket */
  async order(command) {
    const id = crypto.randomUUID();
    this.send(JSON.stringify({ id, command }));
    const { message } = JSON.parse(await this.next((frame) => frame.includes(id) || frame.includes('"id":null')));
    if (message) throw new Error(`${JSON.stringify(command).slice(0, 80)} was refused: ${message}`);
  }

  /**
   * Replaces the programme with a round of Bingo, drawn by hand, for each set of options.
   * @param {object[]} rounds
   */
  plan(...rounds) {
    return this.order({ programme: { rounds: rounds.map((bingo) => ({ pace: "manual", options: { bingo } })) } });
  }
}

/**
 * @param {Hall} hall
 * @param {string} code
 * @param {number} count of people with no phone, named "Invitada 1" and so on
 */
export async function seat(hall, code, count) {
  let seated = 0;
  const add = async () => {
    const line = await hall.screen(code, "host-tv");
    while (seated < count) await line.order({ add: { name: `Invitada ${++seated}` } });
    line.close();
  };
  await Promise.all(Array.from({ length: 16 }, add));
}

/**
 * A PNG of random stripes.
 * @param {number} width
 * @param {number} height
 */
export function picture(width, height) {
  const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const rows = Buffer.concat(Array(height).fill(Buffer.concat([Buffer.of(0), randomBytes(3 * width)])));
  const head = chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.of(8, 2, 0, 0, 0)]));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    head,
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.of()),
  ]);
}
