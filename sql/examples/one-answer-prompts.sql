-- Common trigraphs that owe their whole count to one word. They are harder than their level says.
SELECT trigraph, level, word
FROM trigraphs JOIN examples USING (trigraph)
WHERE answers = 1
ORDER BY rank
LIMIT 20;
