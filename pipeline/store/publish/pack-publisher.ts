/** Publishes into `OUT/LANG`. Its database decides which results count: the pack's files follow once it is replaced. */
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CorpusError, messageOf, type Warn } from '../../errors.ts';
import { flagOf } from '../../format.ts';
import { fingerprint, isFile, moveFile, realPath } from '../../io/files.ts';
import { displayPath } from '../../io/paths.ts';
import { pathsNamedBy, type Settings } from '../../options/settings.ts';
import { DATABASE_FILE, stepsAt } from '../database/corpus-file.ts';
import type { Steps } from '../database/steps.ts';
import { type Lock, tryLock } from './lock.ts';
import { MANIFEST, ownedPack, packFiles } from './pack-contents.ts';
import { Replacement } from './replacement.ts';
import { workFolderOf } from './work-folder.ts';

const stepsIn = (dir: string): Steps => stepsAt(join(dir, DATABASE_FILE));

/** Throws if an export would replace a file of the user's, or one that the build reads. */
export function checkExport(dir: string, settings: Settings): void {
  const pack = ownedPack(dir, stepsIn(dir));
  const names = packFiles(settings.levels, Boolean(settings.glossary?.length));
  const touched = [...names, ...pack.ownedFiles].map((name) => join(dir, name)).filter(existsSync);
  // The search of an input folder passes over the recorded files, unless it starts below the record.
  const readThrough = (file: string): string[] => [file, dirname(file)].filter((path) => path !== dir).map(realPath);
  const piped = settings.inputs.includes('-') ? [{ option: 'input', path: '/dev/stdin' }] : [];
  for (const { option, path } of [...pathsNamedBy(settings), ...piped]) {
    const read = realPath(path);
    const clash = touched.find((file) => readThrough(file).includes(read));
    if (!clash) continue;
    throw new CorpusError(
      'disk',
      `${displayPath(clash)} is read through ${flagOf(option)}, and would be overwritten by the export.`,
      `Give ${flagOf(option)} a copy that is kept elsewhere, or choose another --out.`,
    );
  }
  pack.checkWritable(names);
}

/** Takes the files in `draftDir`, to be put in place once the database has these steps. */
export function beginPublish(dir: string, draftDir: string, steps: Steps): void {
  const names = readdirSync(draftDir, { recursive: true, encoding: 'utf8' })
    .filter((name) => isFile(join(draftDir, name)) && name !== DATABASE_FILE && name !== MANIFEST)
    .map((name) => name.replaceAll(sep, '/'))
    .sort();
  const files = [...names, MANIFEST].map((name) => [name, (to: string) => moveFile(join(draftDir, name), to)] as const);
  ownedPack(dir, stepsIn(dir)).prepare(new Map(files), editionOf(steps));
}

/** Finishes a publish that got as far as the database, and undoes one that did not. It needs the build's lock. */
export function endPublish(dir: string, warn: Warn): void {
  // Never put in place later: a client may have written to the old one since.
  new Replacement(join(dir, DATABASE_FILE)).discard();
  const pack = ownedPack(dir);
  if (pack.isUnsettled) pack.settle(editionOf(stepsIn(dir)), warn);
}

function editionOf(steps: Steps): string {
  const names = Object.entries(steps).map(([name, step]) => `${name} ${step.fingerprint}`);
  return fingerprint(names.sort());
}

/** For a reader of the pack in `dir`: waits for a publish that is under way, or finishes one that was interrupted. */
export async function settlePack(dir: string, warn: Warn = process.emitWarning): Promise<void> {
  const real = realPath(dir);
  while (ownedPack(real).isUnsettled) {
    let lock: Lock | undefined;
    try {
      lock = tryLock(`${workFolderOf(real)}.lock`);
      if (lock) endPublish(real, warn);
      else await sleep(50);
    } catch (error) {
      if (error instanceof CorpusError) throw error;
      throw new CorpusError(
        'bad-pack',
        `A build was interrupted while it replaced the files in ${displayPath(dir)}, and that cannot be finished now (${messageOf(error)}).`,
        'Run the build again, or this command as a user who can write there.',
        { cause: error },
      );
    } finally {
      lock?.release();
    }
  }
}
