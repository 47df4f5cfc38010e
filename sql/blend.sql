-- Blending. The first two queries run on each finished build, and the rest on the draft.

-- name: totals
SELECT count(*) AS words, total(count) AS occurrences, total(lowercase_count) AS lowercaseOccurrences FROM word_counts;

-- name: words
-- The last column is how often the word was seen where case shows. A blend has kept that figure apart.
SELECT word, count, lowercase_count,
  iif(:hasCase, count, coalesce((SELECT seen FROM cased_words WHERE cased_words.word = word_counts.word), 0))
FROM word_counts ORDER BY word;

-- name: add-cased-words
INSERT INTO cased_words (word, seen) VALUES (?, ?);

-- name: seen-with-case
SELECT seen FROM cased_words WHERE word = ?;
