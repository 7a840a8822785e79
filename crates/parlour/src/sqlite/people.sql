-- A table's people, teams and controls, as a few small documents that are replaced whole.
CREATE TABLE documents (
    table_number INTEGER NOT NULL,
    name         TEXT NOT NULL,
    body         TEXT NOT NULL,
    checksum     INTEGER NOT NULL,
    UNIQUE (table_number, name)
) STRICT;

-- What people type to join, until the game ends.
ALTER TABLE tables ADD COLUMN code TEXT;
CREATE INDEX tables_by_code ON tables (code) WHERE code IS NOT NULL;
