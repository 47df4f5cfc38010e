-- The commonest trigraphs of the language, over words of every length, and the share that each has of them all.
SELECT trigraph, count, round(100.0 * count / (SELECT sum(count) FROM all_trigraphs), 2) AS percent
FROM all_trigraphs
ORDER BY count DESC, trigraph
LIMIT 20;
