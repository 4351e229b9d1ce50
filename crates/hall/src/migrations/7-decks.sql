-- The host's own decks. `list` is as it was typed, and `deck` what it reads as, with no faces while it has a fault.
-- `attachments` are the pictures that its lines refer to. AUTOINCREMENT, so that an old page never edits another deck.
-- `writer` is the page that made the last change.
CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name_key TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL DEFAULT 1,
    writer TEXT NOT NULL DEFAULT '',
    list TEXT NOT NULL,
    attachments TEXT NOT NULL,
    deck TEXT NOT NULL
) STRICT;

-- A series has its own copy of the deck that it was dealt from, whose number of faces is then in `balls`.
ALTER TABLE series ADD COLUMN deck TEXT;

-- The host's voice, as WAV, by what it says. So it serves every deck that has those words.
CREATE TABLE recordings (
    saying TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
) STRICT;
