// node rivals.mjs gunzip|duckdb|clickhouse 2020|2012 DIR FILES...
// The databases do the count stage's job: skip tags, fold case, sum by word and store the result.
// Each prints its total, which the benchmark holds against ours. DIR is where they are installed.
import { createReadStream, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { createGunzip } from 'node:zlib';

const [rival, version, dir, ...files] = process.argv.slice(2);
const load = createRequire(join(dir, 'package.json'));
const quoted = (text) => `'${text.replaceAll("'", "''")}'`;
const WORD = "^[\\pL\\pM'-]*\\pL[\\pL\\pM'-]*$";

const rivals = {
  async gunzip() {
    const unpack = async (file) => {
      for await (const _ of createReadStream(file, { highWaterMark: 1 << 20 }).pipe(
        createGunzip({ chunkSize: 1 << 20 }),
      ));
    };
    await Promise.all(files.map(unpack));
  },

  async duckdb() {
    const path = join(dir, 'counts.duckdb');
    rmSync(path, { force: true });
    const connection = await (await load('@duckdb/node-api').DuckDBInstance.create(path)).connect();
    const read = (delimiter, columns) =>
      `read_csv([${files.map(quoted)}], delim='${delimiter}', quote='', escape='', header=false, auto_detect=false, columns={${columns}})`;
    // A token that is a word has no comma, so the counts are every second item from the second.
    const totals =
      version === '2020'
        ? `SELECT w, list_sum(string_split(line, ',')[2:-1:2]::BIGINT[]) AS n
           FROM (SELECT line, line[:instr(line, '\t') - 1] AS w FROM ${read('\x01', "line: 'VARCHAR'")})
           WHERE NOT contains(w, '_') AND NOT contains(w, ',')`
        : `SELECT w, sum(matches) AS n FROM ${read('\t', "w: 'VARCHAR', year: 'INT', matches: 'BIGINT', volumes: 'BIGINT'")}
           WHERE NOT contains(w, '_') GROUP BY w`;
    await connection.run(`CREATE TABLE counts AS
      SELECT lower(w) AS word, sum(n) AS count, sum(n) FILTER (w = lower(w)) AS lowercase_count
      FROM (${totals}) WHERE regexp_matches(w, ${quoted(WORD)}) GROUP BY word`);
    console.log(String((await connection.runAndReadAll('SELECT sum(count) FROM counts')).getRows()[0][0]));
  },

  clickhouse() {
    const { query } = load('chdb');
    const source = join(dirname(files[0]), `{${files.map((file) => basename(file))}}`);
    const result = quoted(join(dir, 'counts.native'));
    const totals =
      version === '2020'
        ? `SELECT substring(line, 1, position(line, '\t') - 1) AS w,
             arraySum(arrayMap(x -> toUInt64(x), arrayFilter((x, i) -> i % 2 = 0, splitByChar(',', substring(line, position(line, '\t') + 1)) AS parts, arrayEnumerate(parts)))) AS n
           FROM file(${quoted(source)}, LineAsString) WHERE position(w, '_') = 0`
        : `SELECT w, sum(matches) AS n FROM file(${quoted(source)}, TabSeparatedRaw, 'w String, year UInt16, matches UInt64, volumes UInt64')
           WHERE position(w, '_') = 0 GROUP BY w`;
    const tuning = version === '2020' ? ', max_block_size=2048, input_format_parallel_parsing=0' : '';
    query(`INSERT INTO FUNCTION file(${result}, Native)
      SELECT lowerUTF8(w) AS word, sum(n) AS count, sumIf(n, w = word) AS lowercase_count
      FROM (${totals}) WHERE match(w, ${quoted(WORD.replaceAll('\\', '\\\\'))}) GROUP BY word
      SETTINGS engine_file_truncate_on_insert=1${tuning}`);
    console.log(query(`SELECT sum(count) FROM file(${result}, Native)`, 'CSV').trim());
  },
};

await rivals[rival]();
