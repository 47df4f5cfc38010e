-- The commonest words that contain "fta".
SELECT word, count, round(zipf, 1) AS zipf
FROM unigrams
WHERE instr(word, 'fta') AND length(word) >= 5
ORDER BY rank
LIMIT 20;
