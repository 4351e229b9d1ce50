// A round's hidden setup, read from the database, so that a test can steer a game and know what must not be shown.

import { copyFileSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import sqlite from "node-sqlite3-wasm";

/** Of the latest round at the table with this code. A classic table's code is its game's id. */
export function hiddenSetup(hall, code) {
  // This build of SQLite reads a write-ahead log only under an exclusive lock, so it is given a copy.
  const copy = mkdtempSync(join(hall.folder, "copy-"));
  for (const file of ["kermes.db", "kermes.db-wal"]) copyFileSync(join(hall.folder, file), join(copy, file));
  const database = new sqlite.Database(join(copy, "kermes.db"));
  try {
    database.exec("PRAGMA locking_mode = EXCLUSIVE");
    const latest = "SELECT setup FROM rounds JOIN tables ON id = table_id WHERE code = ? ORDER BY id DESC, number DESC";
    return JSON.parse(database.get(latest, code).setup);
  } finally {
    database.close();
  }
}
