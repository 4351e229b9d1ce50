// How long `kermes cards` takes, and how much memory it needs.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, quantile, report, withFolder } from "./support.mjs";

const RUNS = 3;
const SECONDS = 2;
/** "About ten times", with room for a machine's noise. */
const GROWTH = 12;

/** One whole command on a fresh data folder, timed here and weighed by the system's `time`. */
function once(extension, balls, count) {
  return withFolder((folder) => {
    const out = join(folder, `cards.${extension}`);
    const stock = typeof balls === "string" ? "--deck" : "--balls";
    const command = [BINARY, "cards", "--data", folder, stock, balls, "--count", count, "--out", out].map(String);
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
  });
}

async function measure(extension, balls, count, runs = RUNS) {
  const all = [];
  while (all.length < runs) all.push(await once(extension, balls, count));
  const median = (figure) =>
    quantile(
      all.map((run) => run[figure]),
      0.5,
    );
  return { ...all[0], name: `${extension}_${balls}_${count}`, count, seconds: median("seconds"), mib: median("mib") };
}

const [many, most] = [await measure("pdf", 75, 10_000, 1), await measure("pdf", 75, 100_000, 1)];
report(`${most.name}_s`, most.seconds);
report(`${most.name}_mib`, most.mib, Math.min(300, 3 * many.mib));

for (const [extension, fewer, timed] of [
  ["pdf", 1000, 1000],
  ["json", 10_000, 100_000],
]) {
  for (const balls of [75, 90, 30]) {
    const small = await measure(extension, balls, fewer);
    const large = await measure(extension, balls, fewer * 10);
    for (const { name, count, seconds, mib } of [small, large]) {
      report(`${name}_s`, seconds, count === timed ? SECONDS : GROWTH * small.seconds);
      report(`${name}_mib`, mib, GROWTH * small.mib);
    }
  }
}

const loteria = await measure("pdf", "loteria", 200);
report("loteria_200_s", loteria.seconds, 3);
report("loteria_200_mb", loteria.megabytes, 5);
report("loteria_copies_of_a_picture", loteria.pictures / 54, 1);
