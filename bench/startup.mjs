// How soon the hall answers after launch, and its memory before anyone signs in.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { BINARY, quantile, report, withFolder } from "./support.mjs";

const RUNS = 11;
/** A quarter more than version 0.1.0 takes on the Xeon that docs/performance.md names. */
const TARGETS = { new: { ms: 18.1, mib: 17 }, existing: { ms: 14.4, mib: 17 } };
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
  const hall = spawn(BINARY, args, { stdio: ["ignore", "ignore", "inherit"] });
  await once(hall, "spawn");
  try {
    while (!(await isHealthy(port))) {
      if (hall.exitCode !== null || performance.now() - start > PATIENCE_MS) throw new Error("The hall did not open");
      await sleep(1);
    }
    const ms = performance.now() - start;
    await sleep(IDLE_MS);
    return { ms, mib: Number(execFileSync("ps", ["-o", "rss=", "-p", String(hall.pid)])) / 1024 };
  } finally {
    if (hall.kill()) await once(hall, "exit");
  }
}

const launches = { new: [], existing: [] };
for (let run = 0; run < RUNS; run++) {
  await withFolder(async (folder) => {
    for (const results of Object.values(launches)) results.push(await launch(folder));
  });
}
for (const [kind, results] of Object.entries(launches)) {
  for (const [unit, most] of Object.entries(TARGETS[kind])) {
    report(
      `${kind}_folder_${unit}`,
      quantile(
        results.map((result) => result[unit]),
        0.5,
      ),
      most,
    );
  }
}
