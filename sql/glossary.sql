-- What a glossary adds to corpus.sqlite.

-- name: clear-meanings
DELETE FROM meanings;
DELETE FROM meaning_sources;

-- name: add-meanings
INSERT INTO meanings (word, lemma, pos, gloss) VALUES (?, ?, ?, ?);

-- name: add-sources
INSERT INTO meaning_sources (word, source) VALUES (?, ?);

-- name: meaning
SELECT lemma, pos, gloss FROM meanings WHERE word = ?;

-- name: source-of-meaning
SELECT source FROM meaning_sources WHERE word = ?;

-- name: lemmas
SELECT word, lemma FROM meanings;

-- name: explained-examples
-- Each example that has a meaning, with the first level that shows it. The commonest come first.
SELECT word, lemma, pos, gloss, min(level) AS level
FROM examples JOIN meanings USING (word) JOIN trigraph_levels USING (trigraph) LEFT JOIN unigrams USING (word)
GROUP BY word ORDER BY rank NULLS LAST, word;

-- name: examined
SELECT word, verdict, coalesce(counted.count, 0) AS count, coalesce(lowercase_count, 0) AS lowercaseCount
FROM verdicts LEFT JOIN word_counts AS counted USING (word)
WHERE verdicts.count >= ? AND verdict IN ('word', 'also-a-name', 'name', 'not-in-dictionary');

-- name: add-rulings
INSERT INTO glossary_rulings (word, source, was, verdict) VALUES (?, ?, ?, ?);

-- name: apply-rulings
UPDATE verdicts SET verdict = ruling.verdict FROM glossary_rulings AS ruling
WHERE ruling.word = verdicts.word AND ruling.verdict <> 'offensive';

-- name: undo-rulings
UPDATE verdicts SET verdict = was FROM glossary_rulings AS ruling WHERE ruling.word = verdicts.word AND was IS NOT NULL;
DELETE FROM glossary_rulings;

-- name: rulings
SELECT source, was, verdict FROM glossary_rulings WHERE word = ?;
