// Shows from a trace of system calls that nothing leaves the hall while a change is written and not yet synced. A kill
// cannot show that, since the system's cache outlives it. It needs `strace`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { command, Hall, picture, report, withFolder } from "./support.mjs";

const EACH = 25;
const TRACED = "trace=pwrite64,fsync,fdatasync,write,writev,sendto,sendmsg";

/**
 * An answer is a page's, which names its order, or the head of an HTTP one. Each must follow a commit of its own.
 * @param {string[]} calls
 */
function audit(calls) {
  const [found, syncing] = [{ answers: 0, early: 0 }, new Set()];
  let [isDirty, hasCommitted] = [false, false];
  for (const call of calls) {
    const thread = Number.parseInt(call, 10);
    if (/ pwrite64\(\d+<.*-wal>/.test(call)) isDirty = true;
    if (/ f(data)?sync\(\d+<.*-wal>/.test(call)) syncing.add(thread);
    if (call.endsWith("= 0") && syncing.delete(thread)) [isDirty, hasCommitted] = [false, hasCommitted || isDirty];
    if (!call.includes("<TCP:")) continue;
    const isAnswer = /\\"id\\":\\"[\da-f]{8}-|HTTP\/1\.1 (200|303)/.test(call);
    if (isDirty || (isAnswer && !hasCommitted)) found.early++;
    if (isAnswer) [found.answers, hasCommitted] = [found.answers + 1, false];
  }
  return found;
}

await withFolder(async (folder) => {
  const trace = join(folder, "trace");
  const read = () => readFileSync(trace, "utf8").split("\n");
  await command(folder, "cards", "--count", String(EACH), "--out", join(folder, "cards.json"));
  const work = async (hall) => {
    const table = await hall.table();
    const { host, path } = table;
    await hall.ask(`${path}/cards/series`, new URLSearchParams({ series: 1 }));
    await hall.phone(table, "Ana");
    await host.plan({ stages: ["full"], drum: "real" });
    await host.order({ start: {} });
    await sleep(500);
    const before = read().length - 1;
    const steps = Array.from({ length: EACH }, (_, index) => [
      () => host.order({ play: { bingo: { enter: 75 } } }),
      () => host.order({ play: { bingo: { replace: { ball: 75, with: index + 1 } } } }),
      () => host.order({ add: { name: `Invitada ${index}` } }),
      () => hall.ask(`${path}/door`, new URLSearchParams({ sale: `s${index}`, numbers: index + 1, holder: "Luis" })),
    ]).flat();
    steps.push(() => hall.ask(`${path}/pictures`, picture(600, 400)));
    // One at a time, with the screens told of each before the next, so that every write belongs to one of them.
    for (const step of steps) await step().then(() => sleep(300));
    return [read().slice(before), steps.length];
  };
  const [calls, sent] = await Hall.open(folder, work, [
    "strace",
    "-I2",
    "-f",
    "-yy",
    "-s80",
    "-e",
    TRACED,
    "-o",
    trace,
  ]);
  const { answers, early } = audit(calls);
  if (answers !== sent) throw new Error(`The trace has ${answers} answers to ${sent} requests`);
  report("answers", answers);
  report("sent_before_sync", early, 0);
  // The same trace without its syncs shows that the audit can fail.
  report("if_syncs_are_struck_out", audit(calls.filter((call) => !call.includes("sync"))).early);
});
