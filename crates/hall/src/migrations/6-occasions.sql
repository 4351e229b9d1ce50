-- The register. `search` is the holder's name as names are compared, and `sale` the form that sold the card, so that one
-- which is sent twice sells once.
ALTER TABLE cards ADD COLUMN status TEXT NOT NULL DEFAULT 'unsold';
ALTER TABLE cards ADD COLUMN contact TEXT;
ALTER TABLE cards ADD COLUMN seller TEXT;
ALTER TABLE cards ADD COLUMN search TEXT;
ALTER TABLE cards ADD COLUMN sale TEXT;
INSERT INTO settings SELECT 'holders_unindexed', 'true' WHERE EXISTS (SELECT 1 FROM cards);

-- Every card's key is derived from it.
ALTER TABLE series ADD COLUMN secret TEXT NOT NULL DEFAULT '';
UPDATE series SET secret = lower(hex(randomblob(16)));

-- A table named the cards that could win. Where that left some out, they become the sold ones, which alone can win.
CREATE TEMP TABLE chosen AS
SELECT id, closed, arrangements ->> '$.paper.series' AS series, arrangements ->> '$.paper.numbers' AS numbers
FROM tables WHERE CASE WHEN json_valid(arrangements) THEN arrangements ->> '$.paper.series' IN (SELECT id FROM series) END;
CREATE TEMP TABLE narrowed AS
SELECT * FROM chosen WHERE NOT closed AND numbers != (
    SELECT iif(max(last) = 1, '1', '1-' || max(last)) FROM card_sets WHERE card_sets.series = chosen.series);
UPDATE cards SET status = 'sold' WHERE holder IS NOT NULL AND series NOT IN (SELECT series FROM narrowed);
UPDATE cards SET status = 'sold'
FROM (SELECT series, value ->> 0 AS first, value ->> '$[#-1]' AS last
      FROM narrowed, json_each('[[' || replace(replace(numbers, ', ', '],['), '-', ',') || ']]')) AS ranges
WHERE cards.series = ranges.series AND number BETWEEN first AND last;
UPDATE tables SET arrangements = json_set(json_remove(arrangements, '$.paper'),
    '$.series', chosen.series, '$.deals_anyway', json('true'),
    '$.sold_only', json(iif(tables.id IN (SELECT id FROM narrowed), 'true', 'false')))
FROM chosen WHERE tables.id = chosen.id;
DROP TABLE chosen;
DROP TABLE narrowed;

-- The cards of a table's series that phones have taken by their keys. `place` orders a phone's cards, and is null once
-- the host has freed the key, which that seat may then not take again.
CREATE TABLE card_keys (
    table_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    card INTEGER NOT NULL,
    place INTEGER,
    PRIMARY KEY (table_id, seat, card),
    FOREIGN KEY (table_id, seat) REFERENCES seats
) STRICT, WITHOUT ROWID;

-- Named by their digests, which tables and rounds hold in their JSON. `sent_to` is the code of the last table that
-- was sent one, whose form may not have been saved yet.
CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    sent_to TEXT NOT NULL,
    bytes BLOB NOT NULL
) STRICT;
