-- The seat of the team that a seat plays in. A team's own seat names itself.
ALTER TABLE seats ADD COLUMN team INTEGER;

-- What each round has given at a table that gives points: a row for each win, and for each of the best guessers.
CREATE TABLE points (
    table_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    won INTEGER NOT NULL,
    FOREIGN KEY (table_id, round) REFERENCES rounds,
    FOREIGN KEY (table_id, seat) REFERENCES seats
) STRICT;
CREATE INDEX points_of_rounds ON points (table_id, round);

-- The names that the host gave to cards which Kermés did not print. `stage` is the one that the card won, if any.
CREATE TABLE outside_cards (
    table_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    card INTEGER NOT NULL,
    name TEXT NOT NULL,
    stage INTEGER,
    PRIMARY KEY (table_id, round, card),
    FOREIGN KEY (table_id, round) REFERENCES rounds
) STRICT, WITHOUT ROWID;
