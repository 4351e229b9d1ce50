// How long `kermes cards` takes and how much memory it needs. Exits with 1 if it misses a target.
// Usage: node bench/cards.mjs [BINARY] [RUNS]

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

const [binary = "target/release/kermes", runs = "5"] = process.argv.slice(2);
const SECONDS = 2;
/** "About ten times", with room for a machine's noise. */
const GROWTH = 12;

/** One whole command on a fresh data folder, timed here and weighed by the system's `time`. */
function once(extension, balls, count) {
  const folder = mkdtempSync(join(tmpdir(), "kermes-bench-"));
  try {
    const out = join(folder, `cards.${extension}`);
    const stock = typeof balls === "string" ? "--deck" : "--balls";
    const command = [binary, "cards", "--data", folder, stock, balls, "--count", count, "--out", out].map(String);
    const isMac = process.platform === "darwin";
    const start = performance.now();
    const run = spawnSync("/usr/bin/time", [...(isMac ? ["-l"] : ["-f", "%M maximum"]), ...command], {
      encoding: "utf8",
    });
    const seconds = (performance.now() - start) / 1000;
    if (run.status !== 0) throw run.error ?? new Error(run.stderr);

    const file = readFileSync(out, "latin1");
    const found = extension === "json" ? JSON.parse(file).cards.length : file.match(/\/Type ?\/Page\b/g).length;
    const expected = extension === "json" ? count : Math.ceil(count / (balls === 90 ? 6 : 4));
    if (found !== expected) throw new Error(`${out} has ${found} cards or pages, not ${expected}`);
    const pictures = file.match(/\/SMask \d+/g)?.length ?? 0;
    return {
      seconds,
      pictures,
      megabytes: file.length / 1e6,
      mib: Number(run.stderr.match(/(\d+) +maximum/)[1]) / (isMac ? 2 ** 20 : 2 ** 10),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function measure(extension, balls, count) {
  const all = Array.from({ length: Number(runs) }, () => once(extension, balls, count));
  const median = (figure) => all.map((run) => run[figure]).sort((a, b) => a - b)[all.length >> 1];
  const [seconds, mib] = [median("seconds"), median("mib")];
  console.log(`${extension}, ${balls}, ${count} cards: ${seconds.toFixed(2)} s, ${mib.toFixed(0)} MiB`);
  return { ...all[0], count, seconds, mib };
}

function target(what, figure, most) {
  console.log(`  ${figure <= most ? "met" : "MISSED"}: ${what} ${figure.toFixed(2)}, at most ${most}`);
  if (figure > most) process.exitCode = 1;
}

console.log(`${cpus().length} × ${cpus()[0].model}; medians of ${runs} runs`);
for (const [extension, fewer, timed] of [
  ["pdf", 1000, 1000],
  ["json", 10_000, 100_000],
]) {
  for (const balls of [75, 90, 30]) {
    const [small, large] = [fewer, fewer * 10].map((count) => measure(extension, balls, count));
    target(`seconds for ${timed}`, (small.count === timed ? small : large).seconds, SECONDS);
    target("growth in time", large.seconds / small.seconds, GROWTH);
    target("growth in memory", large.mib / small.mib, GROWTH);
  }
}

const loteria = measure("pdf", "loteria", 200);
target("seconds for 200 lotería boards", loteria.seconds, 3);
target("their megabytes", loteria.megabytes, 5);
target("copies of each of the 54 pictures", loteria.pictures / 54, 1);
