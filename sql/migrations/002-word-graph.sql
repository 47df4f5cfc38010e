-- The word graph, and the way from a trigraph to its words.

CREATE TABLE word_graphs ( -- Sets of words, in the text of docs/word-graph.md.
  name  TEXT PRIMARY KEY, -- 'accepted' is the pack's; 'words' and 'answers' are the dictionaries' own
  nodes TEXT NOT NULL
);

CREATE TABLE trigraph_places ( -- Where each trigraph that survives pruning stands. Query `trigraph_words` instead.
  trigraph TEXT PRIMARY KEY,
  accepted INTEGER NOT NULL, -- how many of the graph's words contain it
  places   TEXT NOT NULL     -- a JSON array of 1000 × the word's rank + the position, a tenth the size of rows
);

CREATE VIEW trigraph_words (trigraph, word, position, count, rank) AS -- One row for each occurrence in a kept word.
  SELECT trigraph, word, place.value % 1000, count, rank
  FROM trigraph_places CROSS JOIN json_each(places) AS place CROSS JOIN unigrams ON rank = place.value / 1000;
