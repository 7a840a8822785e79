-- Pictures, kept once however many scenarios have them. The hash is the SHA-256 of the `data:` URL.
CREATE TABLE pictures (
    hash BLOB PRIMARY KEY,
    url  TEXT NOT NULL
) STRICT;

-- The byte of a scenario's stored text before which a picture belongs. With no rows here, that text is whole.
CREATE TABLE scenario_pictures (
    scenario BLOB NOT NULL,
    at       INTEGER NOT NULL,
    picture  BLOB NOT NULL,
    PRIMARY KEY (scenario, at)
) STRICT, WITHOUT ROWID;
CREATE INDEX scenarios_by_picture ON scenario_pictures (picture);

-- The last day, counted from 1970, on which someone opened the table, if that is known to be later than its making.
ALTER TABLE tables ADD COLUMN visited INTEGER;

-- The rule by which abandoned tables are deleted, if there has ever been one.
CREATE TABLE expiry (
    only    INTEGER PRIMARY KEY CHECK (only = 1),
    days    INTEGER NOT NULL,
    since   INTEGER NOT NULL,
    checked INTEGER NOT NULL
) STRICT;
