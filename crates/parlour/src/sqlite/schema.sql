-- Scenario files, kept once however many tables play them.
CREATE TABLE scenarios (
    hash BLOB PRIMARY KEY,
    text TEXT NOT NULL
) STRICT;

CREATE TABLE tables (
    number   INTEGER PRIMARY KEY AUTOINCREMENT,
    id       TEXT NOT NULL UNIQUE,
    format   INTEGER NOT NULL,
    game     TEXT NOT NULL,
    title    TEXT NOT NULL,
    scenario BLOB NOT NULL,
    options  TEXT NOT NULL,
    setup    TEXT NOT NULL,
    created  INTEGER NOT NULL,
    -- When a computer seat or a deadline needs the table with nobody at it.
    wake     INTEGER,
    result   TEXT
) STRICT;
CREATE INDEX tables_to_wake ON tables (wake) WHERE wake IS NOT NULL;
CREATE INDEX tables_by_scenario ON tables (scenario);

-- Bodies are appended in the order of commit, so a group of them shares pages.
CREATE TABLE steps (
    table_number INTEGER NOT NULL,
    number       INTEGER NOT NULL,
    body         TEXT NOT NULL,
    UNIQUE (table_number, number)
) STRICT;

-- The latest snapshot of each table, taken after this many steps.
CREATE TABLE snapshots (
    table_number INTEGER PRIMARY KEY,
    steps        INTEGER NOT NULL,
    body         TEXT NOT NULL
) STRICT;

-- The SHA-256 of each token. A holder is a seat's number, -1 for the host or -2 for a spectator.
CREATE TABLE passes (
    table_number INTEGER NOT NULL,
    hash         BLOB NOT NULL,
    holder       INTEGER NOT NULL,
    PRIMARY KEY (table_number, hash)
) STRICT, WITHOUT ROWID;
