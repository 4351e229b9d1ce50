// How long an event's page takes to search 100,000 cards, and to make 600 pictures.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { command, Hall, picture, quantile, report, withFolder } from "./support.mjs";

const [CARDS, PICTURES, RUNS] = [100_000, 600, 21];
/** What is typed, and how many cards it must list. The first two must read every name. */
const SEARCHES = [
  ["nadie", 0],
  ["pena 100000", 1],
  ["familia", 60],
  ["54321", 1],
];

async function search(ask, event) {
  for (const [find, expected] of SEARCHES) {
    const times = [];
    while (times.length < RUNS) {
      const start = performance.now();
      const page = await (await ask(`${event}/sales/found`, new URLSearchParams({ find }))).text();
      times.push(performance.now() - start);
      if (page.split('scope="row"').length - 1 !== expected) throw new Error(`“${find}” found other cards`);
    }
    report(`search_${find.replace(" ", "_")}_ms`, quantile(times, 0.5), 50);
  }
}

async function makePictures(ask, event) {
  const logo = await (await ask(`${event}/pictures`, picture(600, 400))).text();
  await ask(`${event}/details`, new URLSearchParams({ title: "Gran bingo", date: "15 de mayo", logo }));
  const [start, percentages] = [performance.now(), new Set()];
  const file = ask(`${event}/cards/file?kind=zip&only=1-${PICTURES}&job=1&ticked=true&details=true&key=true`);
  while (!(await Promise.race([file, sleep(250)]))) percentages.add(await (await ask("/cards/jobs/1")).json());
  const zip = Buffer.from(await (await file).arrayBuffer());
  const seconds = (performance.now() - start) / 1000;
  if (zip.toString("latin1").split("IHDR").length - 1 !== PICTURES) throw new Error("The zip lacks pictures");
  if (percentages.size < 3) throw new Error("No progress was shown");
  report("pictures_mb", zip.length / 1e6);
  report("pictures_s", seconds, 30);
}

await withFolder(async (folder) => {
  const sales = Array.from(
    { length: CARDS },
    (_, index) => `${index + 1},Familia Peña ${index + 1},Curso ${index % 12}`,
  );
  writeFileSync(join(folder, "sales.csv"), ["Card,Name,Seller", ...sales].join("\n"));
  await command(folder, "cards", "--count", String(CARDS), "--out", join(folder, "cards.json"));
  await command(folder, "holders", "--series", "1", "--import", join(folder, "sales.csv"));
  await Hall.open(folder, async (hall) => {
    const ask = hall.ask.bind(hall);
    const event = (await ask("/cards/1")).headers.get("location").replace(/\/cards$/, "");
    await search(ask, event);
    await makePictures(ask, event);
  });
});
