-- What --hide, --hide-mature and --refuse-offensive take out of sight. Both tables are empty without them.

CREATE TABLE hidden_words ( -- Accepted, and never shown. `unigrams.hidden` repeats the reason.
  word     TEXT PRIMARY KEY,
  reason   TEXT NOT NULL,   -- 'by-request' or 'mature'
  is_lemma INTEGER NOT NULL -- 1 if a list has it in just this form
) WITHOUT ROWID;

CREATE TABLE refused_words ( -- Offensive words that would otherwise be accepted.
  word TEXT PRIMARY KEY
) WITHOUT ROWID;

DROP VIEW known_words;
CREATE VIEW known_words (word, count) AS -- Every valid word, of any length. words.json has the long ones.
  SELECT word, count FROM corpus_answers
  UNION ALL
  SELECT word, 0 FROM lexicon
  WHERE word NOT IN (SELECT word FROM corpus_answers) AND word NOT IN (SELECT word FROM overrides)
    AND word NOT IN (SELECT word FROM refused_words);
