-- What one language needs of one glossary. It is a file of its own in raw/, and no part of corpus.sqlite.

-- name: create
-- The file is put in place only once it is whole, so it needs no journal.
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
BEGIN;
CREATE TABLE about (details TEXT NOT NULL);
CREATE TABLE entries ( -- In the glossary's own order.
  word     TEXT NOT NULL, -- the headword in lower case
  headword TEXT NOT NULL,
  pos      TEXT,
  senses   TEXT NOT NULL  -- JSON
);
CREATE TABLE listings ( -- The forms in the entries' tables.
  word       TEXT NOT NULL,
  headword   TEXT NOT NULL,
  pos        TEXT,
  is_current INTEGER NOT NULL
);

-- name: add-entries
INSERT INTO entries (word, headword, pos, senses) VALUES (?, ?, ?, ?);

-- name: add-listings
INSERT INTO listings (word, headword, pos, is_current) SELECT value, :headword, :pos, :isCurrent FROM json_each(:words);

-- name: describe
INSERT INTO about (details) VALUES (?);

-- name: finish
CREATE INDEX entries_by_word ON entries (word);
CREATE INDEX listings_by_word ON listings (word);
COMMIT;

-- name: about
SELECT details FROM about;

-- name: entries
SELECT headword, pos, senses FROM entries WHERE word = ? ORDER BY rowid;

-- name: listings
SELECT DISTINCT headword, pos FROM listings WHERE word = ? ORDER BY rowid;

-- name: current-words
-- A form is current only if what it leads to is: `estoient` says no more than "plural of estoit".
WITH RECURSIVE
  senses AS MATERIALIZED (
    SELECT word, headword, value ->> 'formOf' AS target FROM entries, json_each(entries.senses)
    WHERE value ->> 'usage' NOT IN ('obsolete', 'wrong', 'name')
  ),
  current (word, headword) AS (
    SELECT word, headword FROM senses WHERE target IS NULL OR target NOT IN (SELECT headword FROM entries)
    UNION
    SELECT senses.word, senses.headword FROM current JOIN senses ON target = current.headword
  )
SELECT word FROM current
UNION
SELECT word FROM listings WHERE is_current AND headword IN (SELECT headword FROM current);

-- name: doubtful-words
WITH RECURSIVE
  senses AS MATERIALIZED (
    SELECT word, headword, value ->> 'formOf' AS target, value ->> 'usage' AS usage FROM entries, json_each(entries.senses)
    WHERE target IS NOT NULL OR usage = 'offensive'
  ),
  doubtful (word, headword) AS (
    SELECT word, headword FROM senses WHERE usage = 'offensive'
    UNION
    SELECT senses.word, senses.headword FROM doubtful JOIN senses ON target = doubtful.headword
  )
SELECT word FROM doubtful
UNION
SELECT word FROM listings WHERE headword IN (SELECT headword FROM doubtful);
