-- Each query in these files follows a "-- name:" line, by which pipeline/store/ asks for it.

-- name: all
SELECT name, fingerprint, details FROM steps;

-- name: save
INSERT OR REPLACE INTO steps (name, fingerprint, details) VALUES (:name, :fingerprint, :details);
