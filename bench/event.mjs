// How long an event's page takes to search 100,000 cards, and to make 600 pictures. Exits with 1 if it misses a target.
// Usage: node bench/event.mjs [BINARY]

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [binary = "target/release/kermes"] = process.argv.slice(2);
const [CARDS, PICTURES, RUNS] = [100_000, 600, 21];
/** What is typed, and how many cards it must list. The first two must read every name. */
const SEARCHES = [
  ["nadie", 0],
  ["pena 100000", 1],
  ["familia", 60],
  ["54321", 1],
];

const folder = mkdtempSync(join(tmpdir(), "kermes-bench-"));
const run = (...args) => execFileSync(binary, ["--data", folder, ...args], { stdio: "ignore" });

function target(what, figure, most) {
  console.log(`${figure <= most ? "met" : "MISSED"}: ${what} ${figure.toFixed(1)}, at most ${most}`);
  if (figure > most) process.exitCode = 1;
}

/** Gives a way to send requests as the host. */
async function signIn(hall) {
  let [printed, link] = ["", null];
  while (!link) {
    printed += await once(hall.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    link = printed.match(/http:\/\/127\.0\.0\.1:\d+\/host\/\S+(?=\s)/)?.[0];
  }
  const cookie = (await fetch(link, { redirect: "manual" })).headers.get("set-cookie").split(";")[0];
  return async (path, body) => {
    const reply = await fetch(new URL(path, link), { method: body ? "POST" : "GET", body, headers: { cookie } });
    if (!reply.ok) throw new Error(`${path} gave ${reply.status}`);
    return reply;
  };
}

async function search(ask, event) {
  for (const [find, expected] of SEARCHES) {
    const times = [];
    while (times.length < RUNS) {
      const start = performance.now();
      const page = await (await ask(`${event}/sales/found`, new URLSearchParams({ find }))).text();
      times.push(performance.now() - start);
      if (page.split('scope="row"').length - 1 !== expected) throw new Error(`“${find}” found other cards`);
    }
    target(`median ms to search for “${find}”`, times.sort((a, b) => a - b)[RUNS >> 1], 50);
  }
}

async function makePictures(ask, event) {
  const logo = await (await ask(`${event}/pictures`, readFileSync("docs/images/hall.png"))).text();
  await ask(`${event}/details`, new URLSearchParams({ title: "Gran bingo", date: "15 de mayo", logo }));
  const [start, percentages] = [performance.now(), new Set()];
  const file = ask(`${event}/cards/file?kind=zip&only=1-${PICTURES}&job=1&ticked=true&details=true&key=true`);
  while (!(await Promise.race([file, sleep(250)]))) percentages.add(await (await ask("/cards/jobs/1")).json());
  const zip = Buffer.from(await (await file).arrayBuffer());
  const seconds = (performance.now() - start) / 1000;
  if (zip.toString("latin1").split("IHDR").length - 1 !== PICTURES) throw new Error("The zip lacks pictures");
  if (percentages.size < 3) throw new Error("No progress was shown");
  console.log(`${(zip.length / 1e6).toFixed(0)} MB, with ${percentages.size} different reports of progress`);
  target(`seconds for ${PICTURES} pictures`, seconds, 30);
}

console.log(`${cpus().length} × ${cpus()[0].model}`);
const sales = Array.from({ length: CARDS }, (_, index) => `${index + 1},Familia Peña ${index + 1},Curso ${index % 12}`);
writeFileSync(join(folder, "sales.csv"), ["Card,Name,Seller", ...sales].join("\n"));
run("cards", "--count", String(CARDS), "--out", join(folder, "cards.json"));
run("holders", "--series", "1", "--import", join(folder, "sales.csv"));
const hall = spawn(binary, ["serve", "--no-open", "--data", folder, "--listen", "127.0.0.1:0"]);
try {
  const ask = await signIn(hall);
  const event = (await ask("/cards/1")).url.replace(/\/cards$/, "");
  await search(ask, event);
  await makePictures(ask, event);
} finally {
  hall.kill();
  await once(hall, "exit");
  rmSync(folder, { recursive: true });
}
