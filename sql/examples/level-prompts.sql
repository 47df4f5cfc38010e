-- The prompts of level 10, with their examples.
SELECT
  trigraph,
  count,
  (
    SELECT group_concat(word, ', ')
    FROM (SELECT word FROM examples WHERE examples.trigraph = trigraphs.trigraph ORDER BY position)
  ) AS examples
FROM trigraphs
WHERE level = 10
ORDER BY rank;
