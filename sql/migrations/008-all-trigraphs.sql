-- The dictionaries' words live only in the graph, and the database answers two more plain questions.

-- A database of schema 1 has no graph, so there they are kept as answers that the corpus lacks.
INSERT INTO corpus_answers (word, count)
SELECT word, 0 FROM lexicon
WHERE NOT EXISTS (SELECT 1 FROM word_graphs WHERE name = 'accepted')
  AND word NOT IN (SELECT word FROM corpus_answers) AND word NOT IN (SELECT word FROM overrides);

DROP VIEW known_words;
DROP TABLE lexicon;
DELETE FROM steps WHERE name IN ('lexicon', 'verdicts');

CREATE VIEW known_words (word, count) AS -- The accepted words that the corpus has, however rare or short.
  SELECT word, count FROM corpus_answers WHERE count > 0;

CREATE TABLE all_trigraphs ( -- Counts over every kept word, however short. `trigraphs` covers only the answers.
  trigraph TEXT PRIMARY KEY,
  count    INTEGER NOT NULL
) WITHOUT ROWID;

CREATE VIEW build_info (name, value) AS -- How the database was built. The names are those of the manifest.
  SELECT info.key, info.value FROM steps, json_each(json_object(
    'lang', json_extract(details, '$.read.lang'),
    'source', json_extract(details, '$.source.name'),
    'years', json_extract(details, '$.read.years.first') || '-' || json_extract(details, '$.read.years.last'),
    'countsEstimated', json_extract(details, '$.countsEstimated'),
    'occurrences', json_extract(details, '$.occurrences')
  )) AS info
  WHERE steps.name = 'count'
  UNION ALL
  SELECT setting.key, setting.value FROM steps, json_each(details, '$.settings') AS setting
  WHERE steps.name IN ('prune', 'level');
