-- Each viewer's log in parts of equal length, for the games that are slow to fold. A viewer is 0 for the public, or
-- else one more than a seat's number. Whatever is missing here can be made from the steps.
CREATE TABLE log_parts (
    table_number INTEGER NOT NULL,
    viewer       INTEGER NOT NULL,
    number       INTEGER NOT NULL,
    body         TEXT NOT NULL,
    checksum     INTEGER NOT NULL,
    UNIQUE (table_number, viewer, number)
) STRICT;
