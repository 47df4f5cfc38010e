-- The commonest words that contain "fta", and where it stands in each. It uses an index, and scans nothing.
SELECT word, position, count
FROM trigraph_words
WHERE trigraph = 'fta'
ORDER BY rank
LIMIT 20;
