// What the remote is sent when the 150th person arrives, and how long it takes to find one of 20,000.

import { setTimeout as sleep } from "node:timers/promises";
import { Hall, report, seat, withFolder } from "./support.mjs";

/** Longer than the hall holds back its counts. */
const SETTLING_MS = 1000;

await withFolder((folder) =>
  Hall.open(folder, async (hall) => {
    const table = await hall.table();
    for (let guest = 1; guest < 150; guest++) await hall.phone(table, `Invitada ${guest}`);
    const remote = await hall.screen(table.code, "remote");
    await sleep(SETTLING_MS);
    const before = remote.bytes;
    await hall.phone(table, "María José Fernández");
    await sleep(SETTLING_MS);
    report("arrival_bytes", remote.bytes - before, 2000);

    const crowded = await hall.table();
    await seat(hall, crowded.code, 19_999);
    await crowded.host.order({ add: { name: "Invitada" } });
    const start = performance.now();
    const page = await (await hall.ask(`${crowded.path}/remote?find=invitada`)).text();
    report("search_ms", performance.now() - start);
    report("last_of_20000_not_found", Number(!page.includes("<strong>Invitada</strong>")), 0);
  }),
);
