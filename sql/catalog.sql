-- What a database holds, whoever put it there.

-- name: objects
SELECT type, name, tbl_name AS tableName, sql FROM main.sqlite_schema
WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*'
ORDER BY rowid;

-- name: columns
SELECT name, coalesce(dflt_value, 'NULL') AS defaultSql, pk > 0 AS isKey FROM pragma_table_info(?, 'main') ORDER BY pk, cid;

-- name: broken-references
SELECT parent, count(*) AS "rows" FROM pragma_foreign_key_check(?) GROUP BY parent;

-- name: create-unmatched-values
CREATE TABLE IF NOT EXISTS unmatched_values ( -- Values of columns that you added, whose rows a rebuild dropped.
  table_name  TEXT NOT NULL,
  column_name TEXT NOT NULL,
  row_key     TEXT NOT NULL, -- a JSON array, such as ["casa"]
  value       BLOB,          -- of any type
  PRIMARY KEY (table_name, column_name, row_key)
) WITHOUT ROWID;

-- name: draft-settings
PRAGMA journal_mode = OFF; -- a draft that fails is thrown away whole
PRAGMA synchronous = OFF;
PRAGMA foreign_keys = OFF; -- refilling a table of ours must not cascade into the user's
PRAGMA secure_delete = ON; -- a draft may become the published file, where nothing overwritten may linger

-- name: only-in-draft
SELECT type, name, tbl_name AS tableName, sql FROM draft.sqlite_schema
WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*' AND name NOT IN (SELECT name FROM main.sqlite_schema)
ORDER BY rowid;

-- name: any-unmatched-value
SELECT 1 FROM unmatched_values LIMIT 1;
