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
INSERT INTO listings (word, headword, pos, is_current) SELECT value, ?, ?, ? FROM json_each(?);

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
SELECT headword, pos, max(is_current) FROM listings WHERE word = ? GROUP BY headword, pos ORDER BY min(rowid);

-- name: current-words
-- A form is current only if what it leads to is: `estoient` says no more than "plural of estoit". Two steps lead from
-- `utilisées` to `utiliser`. They are spelt out, since SQLite would scan the senses for each row of a recursion.
WITH
  senses AS MATERIALIZED (
    SELECT DISTINCT word, headword, value ->> 'formOf' AS target FROM entries, json_each(entries.senses)
    WHERE value ->> 'usage' NOT IN ('obsolete', 'wrong', 'name')
  ),
  lemmas AS MATERIALIZED (SELECT headword FROM senses WHERE target IS NULL OR target NOT IN (SELECT headword FROM entries)),
  near AS MATERIALIZED (SELECT headword FROM lemmas UNION SELECT headword FROM senses WHERE target IN lemmas)
SELECT word FROM senses WHERE headword IN near OR target IN near
UNION
SELECT word FROM listings WHERE is_current AND headword IN near;

-- name: doubtful-words
WITH
  lemmas AS MATERIALIZED (SELECT headword FROM entries WHERE instr(senses, '"usage":"offensive"')),
  pointers AS MATERIALIZED (
    SELECT word, headword, value ->> 'formOf' AS target FROM entries, json_each(entries.senses) WHERE target IS NOT NULL
  ),
  near AS MATERIALIZED (SELECT headword FROM lemmas UNION SELECT headword FROM pointers WHERE target IN lemmas)
SELECT word FROM entries WHERE headword IN near
UNION
SELECT word FROM pointers WHERE target IN near
UNION
SELECT word FROM listings WHERE headword IN near;
