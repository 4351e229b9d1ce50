// How soon the hall answers after launch, and its memory before anyone signs in. Exits with 1 if it misses a target.
// Usage: node bench/startup.mjs [BINARY] [RUNS]

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { get } from "node:http";
import { createServer } from "node:net";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [binary = "target/release/kermes", runs = "11"] = process.argv.slice(2);
const TARGETS = { ms: 100, MiB: 15 };
const IDLE_MS = 1000;
const PATIENCE_MS = 10_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function isHealthy(port) {
  return new Promise((resolve) => {
    const options = { host: "127.0.0.1", port, path: "/healthz", agent: false, timeout: PATIENCE_MS };
    get(options, (reply) => resolve(reply.resume().statusCode === 200))
      .on("timeout", () => resolve(false))
      .on("error", () => resolve(false));
  });
}

/** From just before the process is spawned to the first 200, asking every millisecond; then resident memory. */
async function launch(folder) {
  const port = await freePort();
  const args = ["serve", "--no-open", "--data", folder, "--listen", `127.0.0.1:${port}`];
  const start = performance.now();
  const hall = spawn(binary, args, { stdio: ["ignore", "ignore", "inherit"] });
  await once(hall, "spawn");
  try {
    while (!(await isHealthy(port))) {
      if (hall.exitCode !== null || performance.now() - start > PATIENCE_MS) throw new Error("The hall did not open");
      await sleep(1);
    }
    const ms = performance.now() - start;
    await sleep(IDLE_MS);
    return { ms, MiB: Number(execFileSync("ps", ["-o", "rss=", "-p", String(hall.pid)])) / 1024 };
  } finally {
    if (hall.kill()) await once(hall, "exit");
  }
}

const launches = { "new data folder": [], "existing data folder": [] };
for (let run = 0; run < Number(runs); run++) {
  const folder = mkdtempSync(join(tmpdir(), "kermes-bench-"));
  try {
    for (const results of Object.values(launches)) results.push(await launch(folder));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

console.log(`${cpus().length} × ${cpus()[0].model}; medians of ${runs} runs`);
for (const [kind, results] of Object.entries(launches)) {
  for (const [unit, most] of Object.entries(TARGETS)) {
    const sorted = results.map((result) => result[unit]).sort((a, b) => a - b);
    const median = sorted[sorted.length >> 1];
    const figures = `${median.toFixed(1)} ${unit} (worst ${sorted.at(-1).toFixed(1)}), at most ${most}`;
    console.log(`${median <= most ? "met" : "MISSED"}: ${kind}, ${figures}`);
    if (!(median <= most)) process.exitCode = 1;
  }
}
