-- The rarest trigraphs that still make a fair prompt, each with its best answer.
SELECT trigraph, count, answers, word AS example
FROM trigraphs JOIN examples USING (trigraph)
WHERE position = 1
ORDER BY rank DESC
LIMIT 20;
