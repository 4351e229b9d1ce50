-- Paper cards. AUTOINCREMENT, so that a serial once printed never names another card.
CREATE TABLE series (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    balls INTEGER NOT NULL,
    title TEXT NOT NULL
) STRICT;

-- Cards that were made together: the first ones, then each batch for latecomers.
CREATE TABLE card_sets (
    series INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    PRIMARY KEY (series, first)
) STRICT, WITHOUT ROWID;

-- `cells` has a byte a cell, row by row, with 0 for a free or blank one.
CREATE TABLE cards (
    series INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
    number INTEGER NOT NULL,
    cells BLOB NOT NULL,
    holder TEXT,
    PRIMARY KEY (series, number)
) STRICT, WITHOUT ROWID;
