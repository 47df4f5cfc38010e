-- The view `trigraphs` gains `accepted`, as its last column. It is NULL in a database of schema 1.

DROP VIEW trigraphs;

CREATE VIEW trigraphs (trigraph, count, rank, answers, level, unfit, accepted) AS -- The trigraphs that survive pruning.
  SELECT trigraph, count, rank, answers, level, unfit, accepted
  FROM trigraph_counts LEFT JOIN trigraph_levels USING (trigraph) LEFT JOIN trigraph_places USING (trigraph)
  WHERE rank IS NOT NULL;
