/** A digest of the rules themselves. Nobody has to remember to raise it, so what they made before cannot go stale. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fingerprint, readPackageJson } from '../io/files.ts';
import { NAME_PACKAGES } from '../model/name-lists.ts';

const CODE = fileURLToPath(new URL('../', import.meta.url));
const QUERIES = fileURLToPath(new URL('../../sql/', import.meta.url));
/** Any other file counts, so that a new one cannot be forgotten. */
const NO_SAY_IN_PRUNING = /^(cli|web|schemas|stages[\\/](download|count|level|export))[\\/]|bundled-/;
const LIST_PACKAGES = ['naughty-words', 'cuss', 'dictionary-en', ...NAME_PACKAGES];

/** The paths of the code, the lists and the queries that may decide what becomes of a word. */
export function ruleFiles(): string[] {
  return [CODE, QUERIES].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(js|txt|sql)$/.test(file) && !NO_SAY_IN_PRUNING.test(file))
      .sort()
      .map((file) => join(folder, file)),
  );
}

export function rulesFingerprint(): string {
  const hash = createHash('sha256');
  for (const file of ruleFiles()) hash.update(readFileSync(file));
  const versions = LIST_PACKAGES.map((name) => readPackageJson<{ version: string }>(name, 'package.json').version);
  // The names of countries come with Node.
  return fingerprint(hash.digest('hex'), versions, process.versions.cldr);
}
