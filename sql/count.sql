-- Counting. Workers hand over sorted runs of words, which wait in a checkpoint database until every
-- input is done. One merge then fills word_counts in key order, the only fast way into a B-tree.

-- name: checkpoint-schema
PRAGMA page_size = 16384;
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA cache_size = -2000;
CREATE TABLE IF NOT EXISTS blocks (
  id      INTEGER PRIMARY KEY,
  attempt INTEGER NOT NULL, -- one reading of one input
  run     INTEGER NOT NULL,
  bytes   BLOB NOT NULL     -- see pipeline/store/runs/sorted-runs.ts
);
CREATE INDEX IF NOT EXISTS blocks_by_run ON blocks (attempt, run);
-- An attempt's blocks count for nothing until its row is here. That one insert both adds an input to
-- the totals and marks it as done, so no crash can separate the two.
CREATE TABLE IF NOT EXISTS finished (
  key     TEXT PRIMARY KEY, -- the input's identity and the counting settings
  attempt INTEGER NOT NULL,
  details TEXT NOT NULL
);

-- name: drop-unfinished-blocks
DELETE FROM blocks WHERE attempt NOT IN (SELECT attempt FROM finished);

-- name: finished
SELECT key, attempt, details FROM finished;

-- name: finish
INSERT OR REPLACE INTO finished (key, attempt, details) VALUES (?, ?, ?);

-- name: forget
DELETE FROM finished WHERE key = ?;

-- name: add-block
INSERT INTO blocks (attempt, run, bytes) VALUES (?, ?, ?);

-- name: runs
SELECT json_group_array(id ORDER BY id) FROM blocks WHERE attempt = ? GROUP BY run;

-- name: block
SELECT bytes FROM blocks WHERE id = ?;

-- name: clear-words
DELETE FROM word_counts;
DELETE FROM cased_words;

-- name: add-words
-- From a JSON object that maps each word to count × 10^9 + lowercase_count.
INSERT OR FAIL INTO word_counts (word, count, lowercase_count)
SELECT key, value / 1000000000, value % 1000000000 FROM json_each(CAST(? AS TEXT));

-- name: add-word
INSERT INTO word_counts (word, count, lowercase_count) VALUES (?, ?, ?);

-- name: attach
ATTACH ? AS other;

-- name: copy-words
INSERT OR FAIL INTO main.word_counts (word, count, lowercase_count)
SELECT word, count, lowercase_count FROM other.word_counts ORDER BY word;
