-- What --everyday knows of the kept words. It is empty under --everyday none.

CREATE TABLE everyday_words ( -- The kept words that have a second witness, beside the corpus.
  word   TEXT PRIMARY KEY,
  source TEXT NOT NULL, -- 'starter', 'labelled', 'file' or 'allowed'
  zipf   REAL NOT NULL  -- in everyday speech
) WITHOUT ROWID;
