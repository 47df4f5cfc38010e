-- What a glossary says of the words. All three are empty without one.

CREATE TABLE meanings ( -- For the kept words that a glossary covers, and the words of a vocabulary.
  word  TEXT PRIMARY KEY,
  lemma TEXT NOT NULL, -- the dictionary form
  pos   TEXT,          -- the part of speech, if the glossary gives one
  gloss TEXT NOT NULL  -- one short meaning
) WITHOUT ROWID;

CREATE TABLE meaning_sources ( -- Which glossary each meaning is from.
  word   TEXT PRIMARY KEY,
  source TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE glossary_rulings ( -- The words on which a glossary overruled the other rules.
  word    TEXT NOT NULL,
  source  TEXT NOT NULL,
  was     TEXT,          -- its verdict without the glossary; NULL beside 'offensive'
  verdict TEXT NOT NULL, -- its verdict now, or 'offensive'
  PRIMARY KEY (word, verdict)
) WITHOUT ROWID;
