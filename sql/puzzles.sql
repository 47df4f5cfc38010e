-- What the puzzles know of the accepted words. The words themselves come from the graph.

-- name: count
SELECT count FROM corpus_answers WHERE word = ?;

-- name: counted
SELECT word, count FROM corpus_answers WHERE count > 0 ORDER BY count DESC, word;

-- name: names
-- The second condition is that of the index.
SELECT word, count FROM verdicts
WHERE verdict IN ('name', 'also-a-name') AND verdict <> 'not-in-dictionary' AND word NOT IN (SELECT word FROM overrides);

-- name: always-listed
-- The words of --allow, and the lone letters that are as common as `a`.
SELECT word FROM overrides WHERE is_allowed
UNION
SELECT word FROM unigrams WHERE length(word) = 1 AND zipf > 6.5;
