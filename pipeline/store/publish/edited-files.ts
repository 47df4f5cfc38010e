import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Warn } from '../../errors.ts';
import { syncFolder } from '../../io/files.ts';
import { displayPath } from '../../io/paths.ts';
import { checksumOf } from './file-record.ts';
import { Replacement } from './replacement.ts';

const EDITED = '.trigraphs-edited';

/** Copies files that are about to be replaced or deleted, and may hold the user's work. No copy replaces another. */
export function keepCopies(dir: string, names: string[], isRecorded: (name: string) => boolean, warn: Warn): void {
  for (const name of names) {
    const content = readFileSync(join(dir, name));
    const copy = new Replacement(join(dir, EDITED, `${name}.${checksumOf(content).slice(0, 8)}`));
    copy.prepare((path) => writeFileSync(path, content, { mode: statSync(join(dir, name)).mode | 0o200, flush: true }));
    copy.commit();
    syncFolder(copy.folder);
  }
  const where = displayPath(join(dir, EDITED));
  const changed = names.filter(isRecorded).join(', ');
  const unknown = names.filter((name) => !isRecorded(name)).join(', ');
  if (changed) warn(`Changes to ${changed} were replaced. Your version is kept in ${where}.`);
  if (unknown) warn(`No record says whether you changed ${unknown}. The old version is kept in ${where}.`);
}
