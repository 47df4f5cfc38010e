-- The words of --hide, --hide-mature and --refuse-offensive.

-- name: known-words
-- One on each line: a single string is far quicker to hand over than a million rows.
SELECT group_concat(word, char(10)) FROM (SELECT word FROM lexicon UNION ALL SELECT word FROM corpus_answers);

-- name: add
-- The first reason for a word stands.
INSERT OR IGNORE INTO hidden_words (word, reason, is_lemma) VALUES (?, ?, ?);

-- name: mark-unigrams
UPDATE unigrams SET hidden = reason FROM hidden_words
WHERE hidden_words.word = unigrams.word AND hidden IS NOT 'offensive';

-- name: add-refused
INSERT OR IGNORE INTO refused_words (word) SELECT value FROM json_each(?);

-- name: is-refused
SELECT 1 FROM refused_words WHERE word = ?;
