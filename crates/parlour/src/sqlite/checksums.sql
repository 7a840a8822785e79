-- The CRC-32 of a row's key and contents. Rows that the first release wrote have none.
ALTER TABLE tables ADD COLUMN checksum INTEGER;
ALTER TABLE steps ADD COLUMN checksum INTEGER;
ALTER TABLE snapshots ADD COLUMN checksum INTEGER;
ALTER TABLE passes ADD COLUMN checksum INTEGER;

-- Written to and emptied, to learn whether a disk that failed has been mended.
CREATE TABLE probe (filler BLOB) STRICT;
