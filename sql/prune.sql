-- Pruning. The word rules run once, and their verdicts go into `verdicts`; thresholds are then a matter of these queries.

-- name: clear-verdicts
DROP INDEX IF EXISTS verdicts_by_verdict;
DELETE FROM verdicts;
DELETE FROM clitic_forms;

-- name: words-like
SELECT word, count, lowercase_count FROM word_counts WHERE word GLOB ?;

-- name: count-of
SELECT count FROM word_counts WHERE word = ?;

-- name: add-credited-forms
-- Two patterns may find the same word.
INSERT OR IGNORE INTO clitic_forms (word, host, count, lowercase_count) VALUES (?, ?, ?, ?);

-- name: end-of-stretch
-- Words are judged a stretch of the alphabet at a time: after the word :after, and up to the word :last.
SELECT word FROM word_counts WHERE word > :after ORDER BY word LIMIT 1 OFFSET :size;

-- name: add-candidates
-- The words whose count, with that of their clitic forms, is from :least and below :below. Most of a large corpus is
-- junk, so all start as that, and only the others have to pass through the program.
WITH credited AS (
  SELECT word, count, lowercase_count FROM word_counts
  WHERE word > :after AND word <= :last AND count >= :least
    AND word NOT IN (SELECT word FROM clitic_forms) AND word NOT IN (SELECT host FROM clitic_forms)
  UNION ALL
  SELECT host, sum(form.count) + coalesce(own.count, 0), sum(form.lowercase_count) + coalesce(own.lowercase_count, 0)
  FROM clitic_forms AS form LEFT JOIN word_counts AS own ON own.word = form.host
  WHERE host > :after AND host <= :last GROUP BY host
)
INSERT INTO verdicts (word, count, verdict)
SELECT word, iif(:lowercaseOnly, lowercase_count, count) AS used_count, 'not-in-dictionary' FROM credited
WHERE used_count >= :least AND used_count < :below;

-- name: candidates
-- One on each line.
SELECT group_concat(word, char(10)) FROM verdicts WHERE word > :after AND word <= :last AND count >= :least AND count < :below;

-- name: counts-of
-- For each of these words in turn: its count, and the part of that which was in lower case.
SELECT
  verdicts.count,
  coalesce((SELECT lowercase_count FROM word_counts WHERE word = value), 0)
    + (SELECT total(lowercase_count) FROM clitic_forms WHERE host = value)
FROM json_each(?) CROSS JOIN verdicts ON word = value;

-- name: set-verdict
UPDATE verdicts SET verdict = ? WHERE word IN (SELECT value FROM json_each(?));

-- name: index-verdicts
-- Made once the table is full, which is quicker than keeping it up row by row. A query has to repeat its condition.
CREATE INDEX IF NOT EXISTS verdicts_by_verdict ON verdicts (verdict, count DESC) WHERE verdict <> 'not-in-dictionary';

-- name: counts-from
SELECT json_group_array(count) FROM word_counts WHERE count >= ?;

-- name: words-from
SELECT group_concat(word, char(10)) FROM word_counts WHERE count >= ?;

-- name: by-count
SELECT word FROM json_each(?) CROSS JOIN word_counts ON word = value ORDER BY count DESC, word LIMIT ?;

-- name: save-graph
INSERT OR REPLACE INTO word_graphs (name, nodes) VALUES (?, ?);

-- name: add-offensive
INSERT OR IGNORE INTO offensive_words (word) SELECT value FROM json_each(?);

-- name: clear-overrides
DELETE FROM overrides;
DELETE FROM offensive_words;

-- name: clear-kept
DELETE FROM corpus_answers;
DELETE FROM unigrams;
DELETE FROM word_graphs;
DELETE FROM hidden_words;
DELETE FROM refused_words;

-- name: clear-trigraphs
DELETE FROM trigraph_counts;
DELETE FROM trigraph_places;
DELETE FROM all_trigraphs;

-- name: add-override
INSERT OR REPLACE INTO overrides (word, is_allowed, count)
SELECT :word, :isAllowed, coalesce(sum(iif(:lowercaseOnly, lowercase_count, count)), 0)
FROM (
  SELECT count, lowercase_count FROM word_counts WHERE word = :word
  UNION ALL
  SELECT count, lowercase_count FROM clitic_forms WHERE host = :word
);

-- name: collect-answers
INSERT INTO corpus_answers (word, count)
SELECT word, count FROM verdicts
WHERE count >= :examinedFrom AND verdict IN ('word', 'also-a-name') AND verdict <> 'not-in-dictionary'
  AND word NOT IN (SELECT word FROM overrides)
UNION ALL
SELECT word, count FROM overrides WHERE is_allowed;

-- name: refuse-answers
INSERT INTO refused_words (word)
SELECT word FROM corpus_answers WHERE is_offensive(word) AND word NOT IN (SELECT word FROM overrides);
DELETE FROM corpus_answers WHERE word IN (SELECT word FROM refused_words);

-- name: collect-unigrams
-- Rows arrive in rank order, so the row id is the rank. is_offensive() is the language's own rule.
INSERT INTO unigrams (word, count, zipf, hidden)
SELECT
  word,
  answer.count,
  log10(answer.count * 1e9 / :occurrences),
  CASE
    WHEN is_allowed THEN NULL
    WHEN is_offensive(word) THEN 'offensive'
    WHEN verdict = 'also-a-name' THEN verdict
  END
FROM corpus_answers AS answer LEFT JOIN overrides USING (word) LEFT JOIN verdicts USING (word)
WHERE answer.count >= iif(is_allowed, 1, :minWordCount)
ORDER BY answer.count DESC, word;

-- name: add-trigraphs
INSERT INTO trigraph_counts (trigraph, count, rank, answers) VALUES (?, ?, ?, ?);

-- name: add-places
INSERT INTO trigraph_places (trigraph, accepted, places) VALUES (?, ?, ?);

-- name: words-shorter-than
SELECT word, count FROM unigrams WHERE length(word) < ?;

-- name: add-all-trigraphs
INSERT INTO all_trigraphs (trigraph, count) VALUES (?, ?);

-- name: drops
-- What each word rule dropped.
SELECT verdict AS rule, count(*) AS entries, sum(count) AS occurrences FROM verdicts
WHERE count >= :examinedFrom AND verdict NOT IN ('word', 'also-a-name') AND verdict <> 'not-in-dictionary'
  AND word NOT IN (SELECT word FROM overrides)
GROUP BY verdict
UNION ALL
SELECT 'not-in-dictionary', count(*), total(count) FROM verdicts
WHERE count >= :examinedFrom AND verdict = 'not-in-dictionary' AND word NOT IN (SELECT word FROM overrides)
UNION ALL
SELECT 'denied', count(*), total(count) FROM overrides WHERE NOT is_allowed AND count > 0
UNION ALL
SELECT 'offensive', count(*), total(count) FROM refused_words CROSS JOIN verdicts USING (word) WHERE count >= :minWordCount
UNION ALL
-- Rare words are counted like the rest, and not as a remainder, so that read = kept + dropped is a real check.
SELECT 'rare-word', count(*), total(used_count) FROM (
  SELECT word, count AS used_count FROM verdicts
  WHERE count >= :examinedFrom AND count < :minWordCount AND verdict IN ('word', 'also-a-name')
    AND verdict <> 'not-in-dictionary'
  UNION ALL
  SELECT word, iif(:lowercaseOnly, lowercase_count, count) AS used_count FROM word_counts
  WHERE used_count < :examinedFrom
    AND word NOT IN (SELECT word FROM clitic_forms) AND word NOT IN (SELECT host FROM clitic_forms)
  UNION ALL
  SELECT host, sum(iif(:lowercaseOnly, form.lowercase_count, form.count))
    + coalesce(iif(:lowercaseOnly, own.lowercase_count, own.count), 0) AS used_count
  FROM clitic_forms AS form LEFT JOIN word_counts AS own ON own.word = form.host
  GROUP BY host HAVING used_count < :examinedFrom
)
WHERE word NOT IN (SELECT word FROM overrides WHERE count > 0);

-- name: commonest-dropped
-- Candidates for a rule's examples. A few spare ones make up for those that may not be shown.
SELECT word, count FROM (
  SELECT word, count FROM verdicts
  WHERE verdict = iif(:rule = 'rare-word', 'word', :rule) AND word NOT IN (SELECT word FROM overrides)
    AND verdict <> 'not-in-dictionary' AND count >= :examinedFrom AND (:rule <> 'rare-word' OR count < :minWordCount)
  UNION ALL
  SELECT word, count FROM verdicts
  WHERE :rule = 'not-in-dictionary' AND +verdict = :rule AND count >= :examinedFrom
    AND word NOT IN (SELECT word FROM overrides)
  UNION ALL
  SELECT word, count FROM overrides WHERE :rule = 'denied' AND NOT is_allowed AND count > 0
)
ORDER BY count DESC, word
LIMIT 40;

-- name: common-outside-alphabet
-- What the alphabet dropped, and that would have stood among the :commonest words.
SELECT word FROM verdicts
WHERE verdict = 'alphabet' AND verdict <> 'not-in-dictionary' AND word NOT IN (SELECT word FROM overrides)
  AND count > coalesce((SELECT count FROM verdicts WHERE verdict = 'word' AND verdict <> 'not-in-dictionary' ORDER BY count DESC LIMIT 1 OFFSET :commonest - 1), 0)
ORDER BY count DESC, word
LIMIT :limit;
