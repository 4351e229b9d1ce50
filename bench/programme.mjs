// The processor's time for the first sight of a programme of 50 different rounds, with 200 people seated.

import { Hall, report, seat, withFolder } from "./support.mjs";

const KINDS = [
  [75, "line"],
  [75, "full"],
  [75, "corners"],
  [75, "x"],
  [90, "line"],
  [90, "two-lines"],
  [90, "full"],
  [30, "line"],
  [30, "full"],
];

await withFolder((folder) =>
  Hall.open(folder, async (hall) => {
    const { code, path, host } = await hall.table();
    await seat(hall, code, 200);
    const rounds = KINDS.flatMap(([format, pattern]) =>
      [1, 2, 3, 4, 5, 6].map((cards_each) => ({ format, stages: [pattern], cards_each })),
    );
    await host.order({ programme: { rounds: rounds.slice(0, 50).map((bingo) => ({ options: { bingo } })) } });
    const before = hall.cpuMs();
    const page = await (await hall.ask(`${path}/plan`)).text();
    report("cpu_ms", hall.cpuMs() - before, 100);
    if (page.split(/\d min/).length <= 50) throw new Error("Some round has no length");
  }),
);
