CREATE TABLE prompt_plays ( -- One row for each prompt, played or not. Empty without --plays.
  trigraph     TEXT PRIMARY KEY,
  tries        INTEGER NOT NULL,
  solved       INTEGER NOT NULL,
  difficulty   REAL NOT NULL,   -- the log odds that an average player misses it
  level_before INTEGER NOT NULL -- its level without --plays
) WITHOUT ROWID;
