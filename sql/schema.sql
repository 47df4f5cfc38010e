-- Version 1 of corpus.sqlite, which migrations/ builds on. docs/database.md is the guide; the comments here
-- show up in sqlite3's `.schema`.

PRAGMA page_size = 16384;
PRAGMA application_id = 0x54524947; -- "TRIG"
PRAGMA user_version = 1;

-- Count

CREATE TABLE word_counts ( -- Every word counted, before pruning.
  word            TEXT PRIMARY KEY,  -- NFC, lower case
  count           INTEGER NOT NULL,  -- all case variants together
  lowercase_count INTEGER NOT NULL   -- the part that was already in lower case
) WITHOUT ROWID;

-- Prune

CREATE TABLE unigrams ( -- The words that survive pruning, of every length.
  word   TEXT NOT NULL,
  count  INTEGER NOT NULL,    -- with its elided forms: l'homme counts for homme
  rank   INTEGER PRIMARY KEY, -- from 1, by count falling and then by code point
  zipf   REAL NOT NULL,       -- log10 of occurrences per billion words
  hidden TEXT                 -- why it is never an example: 'offensive', 'also-a-name', or NULL
);
CREATE UNIQUE INDEX unigrams_by_word ON unigrams (word);

CREATE TABLE trigraph_counts ( -- Every trigraph of those words. Query the view `trigraphs` instead.
  trigraph TEXT PRIMARY KEY,
  count    INTEGER NOT NULL,
  rank     INTEGER,         -- NULL for one that was pruned as rare
  answers  INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE clitic_forms ( -- Words whose count goes to another: l'homme to homme.
  word            TEXT PRIMARY KEY,
  host            TEXT NOT NULL,
  count           INTEGER NOT NULL,
  lowercase_count INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX clitic_forms_by_host ON clitic_forms (host);

CREATE TABLE verdicts ( -- What the word rules made of each word, kept so that a new threshold need not ask again.
  word    TEXT PRIMARY KEY,
  count   INTEGER NOT NULL,
  verdict TEXT NOT NULL -- 'word', 'also-a-name', or the rule that drops it
) WITHOUT ROWID;

CREATE TABLE overrides ( -- The words of --allow and --deny.
  word       TEXT PRIMARY KEY,
  is_allowed INTEGER NOT NULL,
  count      INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE lexicon ( -- The words that the dictionaries describe, in the corpus or not.
  word TEXT PRIMARY KEY
) WITHOUT ROWID;

CREATE TABLE offensive_words ( -- With their inflections. Empty under --keep-offensive.
  word TEXT PRIMARY KEY
) WITHOUT ROWID;

CREATE TABLE corpus_answers ( -- Valid words that were counted or allowed, rare ones included.
  word  TEXT PRIMARY KEY,
  count INTEGER NOT NULL
) WITHOUT ROWID;

CREATE VIEW known_words (word, count) AS -- Every valid word, of any length. words.json has the long ones.
  SELECT word, count FROM corpus_answers
  UNION ALL
  SELECT word, 0 FROM lexicon
  WHERE word NOT IN (SELECT word FROM corpus_answers) AND word NOT IN (SELECT word FROM overrides);

-- Level

CREATE TABLE trigraph_levels ( -- Each trigraph's level, or the rule that makes it unfit to be a prompt.
  trigraph TEXT PRIMARY KEY,
  level    INTEGER,
  unfit    TEXT
) WITHOUT ROWID;
CREATE INDEX trigraph_levels_by_level ON trigraph_levels (level);

CREATE VIEW trigraphs (trigraph, count, rank, answers, level, unfit) AS -- The trigraphs that survive pruning.
  SELECT trigraph, count, rank, answers, level, unfit
  FROM trigraph_counts LEFT JOIN trigraph_levels USING (trigraph)
  WHERE rank IS NOT NULL;

CREATE TABLE examples ( -- Up to five answers for each prompt.
  trigraph TEXT NOT NULL,
  position INTEGER NOT NULL, -- from 1, best first
  word     TEXT NOT NULL,
  PRIMARY KEY (trigraph, position)
) WITHOUT ROWID;

CREATE TABLE levels (
  level     INTEGER PRIMARY KEY, -- 1 is the easiest
  trigraphs INTEGER NOT NULL,
  min_count INTEGER,             -- NULL for an empty level
  max_count INTEGER
);

-- Bookkeeping

CREATE TABLE steps ( -- The settings and figures of each finished piece of work.
  name        TEXT PRIMARY KEY,
  fingerprint TEXT NOT NULL, -- of all that it depended on
  details     TEXT NOT NULL  -- JSON
) WITHOUT ROWID;
