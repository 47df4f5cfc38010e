-- What report.html shows, beyond the pack's own files.

-- name: merged-words
-- Crediting `l'homme` to `homme` leaves one word fewer, unless `homme` was not there to begin with.
SELECT count(*) - count(DISTINCT host) FILTER (
  WHERE host NOT IN (SELECT word FROM word_counts) OR host IN (SELECT word FROM clitic_forms)
) FROM clitic_forms;

-- name: words-left-out
-- The commonest words that were not kept. Rarer ones than :examinedFrom have a verdict only in some builds.
SELECT word AS entry, rule FROM (
  SELECT word, count, verdict AS rule FROM verdicts
  WHERE count >= :examinedFrom AND verdict <> 'word' AND verdict <> 'also-a-name'
    AND word NOT IN (SELECT word FROM overrides)
  UNION ALL
  SELECT word, count, iif(word IN (SELECT word FROM refused_words), 'offensive', verdict) FROM verdicts
  WHERE count >= :examinedFrom AND verdict IN ('word', 'also-a-name') AND verdict <> 'not-in-dictionary'
    AND word NOT IN (SELECT word FROM unigrams) AND word NOT IN (SELECT word FROM overrides)
  UNION ALL
  SELECT word, count, 'denied' FROM overrides WHERE NOT is_allowed AND count > 0
  UNION ALL
  SELECT word, count, 'merged' FROM clitic_forms
)
ORDER BY count DESC, word, rule
LIMIT :limit;

-- name: trigraphs-left-out
-- The trigraphs of kept words that are in no level.
SELECT trigraph AS entry, coalesce(unfit, 'rare-trigraph') AS rule
FROM trigraph_counts LEFT JOIN trigraph_levels USING (trigraph)
WHERE level IS NULL ORDER BY trigraph;

-- name: played-prompts
SELECT trigraph, tries, solved, level_before AS before, level AS after
FROM prompt_plays JOIN trigraphs USING (trigraph)
ORDER BY rank;
