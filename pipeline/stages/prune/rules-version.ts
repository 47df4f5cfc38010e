import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** All the code and the lists that decide what becomes of a word. */
const FOLDERS = ['./', '../dictionary/', '../../graph/', '../../language/', '../../model/'];

/** A digest of the rules themselves. Nobody has to remember to raise it, so what they made before cannot go stale. */
export function rulesVersion(): string {
  const hash = createHash('sha256');
  for (const folder of FOLDERS.map((path) => fileURLToPath(new URL(path, import.meta.url)))) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.(js|txt)$/.test(file));
    for (const file of files.sort()) hash.update(readFileSync(join(folder, file)));
  }
  return hash.digest('hex');
}
