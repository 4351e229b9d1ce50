-- Values are JSON.
CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- AUTOINCREMENT, so that an erased player's id is never anyone else's.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    cedula TEXT UNIQUE,
    password_hash TEXT NOT NULL,
    enrolled INTEGER NOT NULL
) STRICT;

-- Each classic game has one table, whose code is the game's id. Free tables have codes of digits.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    arrangements TEXT NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0,
    opened_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
CREATE UNIQUE INDEX open_tables ON tables (code) WHERE NOT closed;

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    standing TEXT NOT NULL,
    player_id INTEGER REFERENCES players,
    token_digest TEXT,
    computer TEXT,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_of_players ON seats (player_id) WHERE player_id IS NOT NULL;

-- `terms` is kept to the byte, since the round's chance is derived from it.
CREATE TABLE rounds (
    table_id INTEGER NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    state TEXT NOT NULL,
    started_at INTEGER NOT NULL DEFAULT (unixepoch()),
    secret TEXT NOT NULL,
    phrase TEXT NOT NULL,
    dressing TEXT NOT NULL,
    terms TEXT NOT NULL,
    setup TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT;

CREATE TABLE events (
    table_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (table_id, round, number),
    FOREIGN KEY (table_id, round) REFERENCES rounds
) STRICT, WITHOUT ROWID;

-- What each round has earned so far. Records and scoreboards are sums of these.
CREATE TABLE results (
    table_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    merit TEXT NOT NULL,
    value INTEGER NOT NULL,
    FOREIGN KEY (table_id, round) REFERENCES rounds,
    FOREIGN KEY (table_id, seat) REFERENCES seats
) STRICT;
CREATE INDEX results_of_rounds ON results (table_id, round);
CREATE INDEX results_of_seats ON results (table_id, seat, merit, value);

-- The audience's votes on the banker's offers.
CREATE TABLE votes (
    table_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    step INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    PRIMARY KEY (table_id, round, step, seat),
    FOREIGN KEY (table_id, round) REFERENCES rounds
) STRICT, WITHOUT ROWID;
