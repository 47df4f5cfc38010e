CREATE TABLE cased_words ( -- In a blend, the words that builds with letter case have seen. Otherwise empty.
  word TEXT PRIMARY KEY,
  seen INTEGER NOT NULL -- how often they saw it, unweighted
) WITHOUT ROWID;
