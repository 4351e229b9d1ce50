// How late a ball reaches a phone while the host does each kind of heavy work, in a hall with a long history.
// After the binary's path, it takes the names of the jobs to run, if not all.

import { randomBytes } from "node:crypto";
import { closeSync, fsyncSync, openSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import sqlite from "node-sqlite3-wasm";
import { Hall, picture, quantile, report, seat, withFolder } from "./support.mjs";

const BALL_MS = 50;
const BALLS_A_ROUND = 70;
/** A job is repeated for at least this long. */
const JOB_MS = 6000;
const PAST_ROUNDS = 100_000;
const CARDS = 100_000;

/** @param {Record<string, string | Blob>} fields */
function multipart(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** @param {Hall} hall Each job gets ready, and then gives the work that is to be repeated. */
function jobs(hall) {
  const download = async (path) => (await hall.ask(path)).body.pipeTo(new WritableStream());
  const submit = async (path, fields) => {
    if ((await hall.ask(path, multipart(fields))).status !== 303) throw new Error(`${path} did nothing`);
  };
  const makeCards = async (count) => {
    const { path } = await hall.table();
    await submit(`${path}/cards`, { count: String(count), balls: "75" });
    return path;
  };
  const withCards = async (count, work) => work.bind(null, await makeCards(count));
  const importSales = (count) => async () => {
    const rows = (holder) => Array.from({ length: count }, (_, index) => `${index + 1},${holder} ${index}`);
    const file = new Blob([["Card,Name", ...rows("Familia")].join("\n")]);
    const events = [await makeCards(count), await makeCards(count), await makeCards(count)];
    return async () => {
      const path = events.pop();
      await (path ? submit(`${path}/sales/sheet`, { file, apply: "all" }) : sleep(BALL_MS));
    };
  };
  return {
    nothing: () => () => sleep(JOB_MS),
    receipt: async () => {
      const { code, path, host } = await hall.table();
      await seat(hall, code, 18_000);
      await host.plan({ cards_each: 6 });
      for (const order of [{ start: {} }, "leave"]) await host.order(order);
      const receipt = `${path}/rounds/1/receipt.json`;
      report("receipt_mb", (await (await hall.ask(receipt)).arrayBuffer()).byteLength / 1e6);
      return () => download(receipt);
    },
    cards: () => () => Promise.all([CARDS, CARDS, CARDS].map(makeCards)),
    pdf: () => withCards(10_000, (path) => download(`${path}/cards/file`)),
    pngs: () => withCards(200, (path) => download(`${path}/cards/file?kind=zip`)),
    pictures: async () => {
      const [{ path }, file] = [await hall.table(), picture(4000, 3000)];
      return () => hall.ask(`${path}/pictures`, file);
    },
    import_5000: importSales(5000),
    import_100000: importSales(CARDS),
    backup: () => () => download("/settings/backup"),
    erase: async () => {
      const api = await hall.api();
      return async () => {
        const name = `Jugadora ${randomBytes(4).toString("hex")}`;
        await api.ask({ enrol: { name, cedula: "12345678", password: name } });
        const [erase] = (await (await hall.ask("/settings")).text()).match(/\/settings\/players\/\d+\/erase/);
        await hall.ask(erase, new URLSearchParams());
      };
    },
  };
}

/**
 * Each is timed from when it was due, so that a stall counts against every ball that it holds up.
 * @param {Hall} hall
 * @param {() => Promise<unknown>} work
 */
async function delaysBeside(hall, work) {
  const [table, delays] = [await hall.table(), []];
  const phone = await hall.phone(table, "Ana");
  await table.host.plan({ format: 90, stages: ["full"], marking: "by_hand" });
  await table.host.order({ start: {} });
  const start = performance.now();
  let isWorking = true;
  const repeat = async () => {
    while (performance.now() - start < JOB_MS) await work();
    isWorking = false;
  };
  const call = async () => {
    while (isWorking || start + delays.length * BALL_MS < performance.now()) {
      const [due, count] = [start + delays.length * BALL_MS, (delays.length % BALLS_A_ROUND) + 1];
      await sleep(Math.max(due - performance.now(), 0));
      const heard = phone.next((frame) => frame.match(/data-called="([^"]*)"/)?.[1].match(/\d+/g)?.length === count);
      await Promise.all([heard, table.host.order("advance")]);
      delays.push(performance.now() - due);
      if (count === BALLS_A_ROUND) for (const order of ["leave", { start: {} }]) await table.host.order(order);
    }
  };
  await Promise.all([repeat(), call()]);
  return delays;
}

/** @param {string} folder Its one finished round is copied, with its moves. */
function addHistory(folder) {
  const db = new sqlite.Database(join(folder, "kermes.db"));
  // This build of SQLite can open a database with a write-ahead log only if it is alone in it.
  db.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA foreign_keys = OFF; PRAGMA journal_mode = OFF");
  for (const [table, round] of [
    ["rounds", "number"],
    ["events", "round"],
  ]) {
    const columns = db.all("SELECT name FROM pragma_table_info(?)", table);
    db.exec(`PRAGMA synchronous = OFF; CREATE TEMP TABLE played AS SELECT * FROM ${table};
      WITH RECURSIVE copies (copy) AS (SELECT 2 UNION ALL SELECT copy + 1 FROM copies WHERE copy < ${PAST_ROUNDS})
      INSERT INTO ${table} SELECT ${columns.map(({ name }) => (name === round ? "copy" : name))} FROM copies CROSS JOIN played;
      DROP TABLE played`);
  }
  db.close();
  // Or the disk would still be busy with it while the balls are timed.
  const file = openSync(join(folder, "kermes.db"), "r+");
  fsyncSync(file);
  closeSync(file);
  report("database_mb", statSync(join(folder, "kermes.db")).size / 1e6);
}

await withFolder(async (folder) => {
  await Hall.open(folder, async (hall) => {
    const { code, host } = await hall.table();
    await seat(hall, code, 8);
    await host.plan({ marking: "by_hand" });
    for (const order of [{ start: {} }, ...Array(20).fill("advance"), "leave"]) await host.order(order);
  });
  addHistory(folder);
  await Hall.open(folder, async (hall) => {
    const chosen = process.argv.slice(3);
    for (const [name, prepare] of Object.entries(jobs(hall))) {
      if (chosen.length > 0 && !chosen.includes(name)) continue;
      const delays = await delaysBeside(hall, await prepare());
      report(`${name}_p99_ms`, quantile(delays, 0.99), 100);
      report(`${name}_worst_ms`, quantile(delays, 1));
    }
  });
});
