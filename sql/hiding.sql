-- The words of --hide, --hide-mature and --refuse-offensive.

-- name: add
-- The first reason for a word stands.
INSERT OR IGNORE INTO hidden_words (word, reason, is_lemma) VALUES (?, ?, ?);

-- name: mark-unigrams
UPDATE unigrams SET hidden = reason FROM hidden_words
WHERE hidden_words.word = unigrams.word AND hidden IS NOT 'offensive';

-- name: mark-unread
UPDATE unigrams SET hidden = 'unread' WHERE hidden IS NULL AND word IN (SELECT value FROM json_each(?));

-- name: add-refused
INSERT OR IGNORE INTO refused_words (word) SELECT value FROM json_each(?);
