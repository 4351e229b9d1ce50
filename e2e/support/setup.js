// A round's hidden setup, from the database, so that a test can steer a game and know what must not be shown.

import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import sqlite from "node-sqlite3-wasm";

const LATEST = `SELECT rounds.rowid, setup FROM rounds JOIN tables ON id = table_id WHERE code = ?
                ORDER BY id DESC, number DESC`;

/** Of the latest round at the table with this code. A classic table's code is its game's id. */
export function hiddenSetup(hall, code) {
  return JSON.parse(withDatabase(copyOfData(hall), (database) => database.get(LATEST, code).setup));
}

/** Changes that setup while the hall is down. The function that it returns puts all the data back as it was. */
export function rewriteSetup(hall, code, change) {
  const copy = copyOfData(hall);
  withDatabase(hall.folder, (database) => {
    const { rowid, setup } = database.get(LATEST, code);
    database.run("UPDATE rounds SET setup = ? WHERE rowid = ?", [JSON.stringify(change(JSON.parse(setup))), rowid]);
  });
  return () => copyDatabase(copy, hall.folder);
}

function copyOfData(hall) {
  const copy = mkdtempSync(join(hall.folder, "copy-"));
  copyDatabase(hall.folder, copy);
  return copy;
}

function copyDatabase(from, to) {
  rmSync(join(to, "kermes.db-shm"), { force: true });
  for (const file of ["kermes.db", "kermes.db-wal"]) copyFileSync(join(from, file), join(to, file));
}

/** This build of SQLite reads a write-ahead log only under an exclusive lock, so never that of an open hall. */
function withDatabase(folder, work) {
  const database = new sqlite.Database(join(folder, "kermes.db"));
  try {
    database.exec("PRAGMA locking_mode = EXCLUSIVE");
    return work(database);
  } finally {
    database.close();
  }
}
