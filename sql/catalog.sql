-- What a database holds, whoever put it there.

-- name: objects
SELECT type, name, tbl_name AS tableName, sql FROM main.sqlite_schema
WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*'
ORDER BY rowid;
