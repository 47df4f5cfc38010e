-- Reading a build: for the later stages, the library, `why` and the puzzles.

-- name: unigrams
-- One page. Handing over rows one by one is slower.
SELECT word, count, rank, zipf, hidden FROM unigrams
WHERE rank > :after AND length(word) >= :minLength ORDER BY rank LIMIT 5000;

-- name: unigram
SELECT word, count, rank, zipf, hidden FROM unigrams WHERE word = ?;

-- name: unigram-at-rank
SELECT word, count, rank, zipf, hidden FROM unigrams WHERE rank = ?;

-- name: unigrams-containing
SELECT word, count, rank, zipf, hidden FROM unigrams WHERE instr(word, :part) AND length(word) >= :minLength ORDER BY rank;

-- name: trigraphs
SELECT trigraph, count, rank, answers, level, unfit FROM trigraphs ORDER BY rank;

-- name: trigraph
-- Unlike the view, this also finds one that was pruned as rare.
SELECT trigraph, count, rank, answers, level, unfit
FROM trigraph_counts LEFT JOIN trigraph_levels USING (trigraph)
WHERE trigraph = ?;

-- name: examples
SELECT word FROM examples WHERE trigraph = ? ORDER BY position;

-- name: prompts
SELECT trigraph, count, answers, accepted,
  (SELECT json_group_array(word ORDER BY position) FROM examples WHERE examples.trigraph = trigraphs.trigraph)
FROM trigraphs WHERE level = ? ORDER BY rank;

-- name: graph
SELECT nodes FROM word_graphs WHERE name = ?;

-- name: corpus-answers
SELECT word FROM corpus_answers;

-- name: levels
SELECT level, trigraphs, min_count AS minCount, max_count AS maxCount FROM levels ORDER BY level;

-- name: word-history
-- All that the build knows of one word, in one row.
SELECT
  counted.count,
  counted.lowercase_count AS lowercaseCount,
  form.host,
  verdicts.verdict AS ruling,
  verdicts.count AS creditedCount,
  overrides.is_allowed AS isAllowed,
  :word IN (SELECT word FROM refused_words) AS isRefused
FROM (SELECT :word AS word)
LEFT JOIN word_counts AS counted USING (word)
LEFT JOIN clitic_forms AS form USING (word)
LEFT JOIN verdicts USING (word)
LEFT JOIN overrides USING (word);

-- name: offensive-words
-- With all their forms there are tens of thousands, which are quicker to hand over as one value.
SELECT json_group_array(word) FROM (
  SELECT word FROM offensive_words UNION ALL SELECT word FROM unigrams WHERE hidden = 'offensive'
);

-- name: hidden-words
SELECT word FROM hidden_words;

-- name: witness
SELECT source, zipf FROM everyday_words WHERE word = ?;

-- name: showable-words
-- Where a build had a second witness, only the words that it vouches for.
SELECT word FROM unigrams
WHERE hidden IS NULL AND (word IN (SELECT word FROM everyday_words) OR NOT EXISTS (SELECT 1 FROM everyday_words))
ORDER BY rank LIMIT ?;
