/** Derives from the options' table what saved work depends on, so that no option can be forgotten. */
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { fingerprint } from '../io/files.ts';
import { isPath } from './option-types.ts';
import { OPTION_GROUPS, type Option, RESTARTS, type Restart } from './options.ts';
import type { Settings } from './settings.ts';

/** A larger file is known by its size and date, since reading it would take longer than pruning. */
const LARGEST_FILE_READ = 1 << 24;

/** Of every option that the work from this restart to the next, or any before it, may look at. A file counts by what it holds. */
export function optionsFingerprint(settings: Settings, step: Restart): string {
  const values: Record<string, unknown> = { ...settings };
  const options = Object.entries(OPTION_GROUPS).flatMap(([group, entries]) =>
    Object.entries(entries).filter(([, { redoes = group === 'Pruning' ? 'dictionary' : undefined }]) => {
      return redoes && RESTARTS.indexOf(redoes) <= RESTARTS.indexOf(step);
    }),
  );
  return fingerprint(options.map(([name, option]) => [name, [values[name]].flat().map((it) => identify(it, option))]));
}

function identify(value: unknown, { type }: Option): unknown {
  if (!isPath(type, value)) return value;
  const file = statSync(value, { throwIfNoEntry: false });
  if (!file?.isFile()) return basename(value);
  return [basename(value), file.size > LARGEST_FILE_READ ? [file.size, file.mtimeMs] : readFileSync(value, 'latin1')];
}
