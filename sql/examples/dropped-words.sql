-- The commonest words that a rule dropped: the place to look for entries for --allow.
SELECT word, count, verdict AS rule
FROM verdicts
WHERE verdict NOT IN ('word', 'also-a-name')
ORDER BY count DESC, word
LIMIT 20;
