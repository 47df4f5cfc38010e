-- Levelling.

-- name: clear
DELETE FROM trigraph_levels;
DELETE FROM examples;
DELETE FROM levels;
DELETE FROM prompt_plays;

-- name: trigraphs
SELECT trigraph, trigraph_counts.count, is_allowed AS isAllowed, places
FROM trigraph_counts JOIN trigraph_places USING (trigraph) LEFT JOIN overrides ON word = trigraph
WHERE rank IS NOT NULL
ORDER BY rank;

-- name: hidden-prompts
SELECT word FROM hidden_words WHERE is_lemma OR word IN (SELECT word FROM unigrams);

-- name: allowed-words
SELECT word FROM overrides WHERE is_allowed;

-- name: clear-everyday-words
DELETE FROM everyday_words;

-- name: add-everyday-words
INSERT INTO everyday_words (word, source, zipf) VALUES (?, ?, ?);

-- name: add-trigraph-levels
INSERT INTO trigraph_levels (trigraph, level, unfit) VALUES (?, ?, ?);

-- name: add-examples
INSERT INTO examples (trigraph, position, word) VALUES (?, ?, ?);

-- name: add-prompt-plays
INSERT INTO prompt_plays (trigraph, tries, solved, difficulty, level_before) VALUES (?, ?, ?, ?, ?);

-- name: summarize
-- An empty level gets its row too.
WITH RECURSIVE numbers (level) AS (SELECT 1 UNION ALL SELECT level + 1 FROM numbers WHERE level < :levels)
INSERT INTO levels (level, trigraphs, min_count, max_count)
SELECT level, count(trigraph), min(count), max(count) FROM numbers LEFT JOIN trigraphs USING (level) GROUP BY level;
