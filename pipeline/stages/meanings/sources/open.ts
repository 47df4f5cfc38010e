/** Opens the sources of `--glossary`. A dump is read once for each language, whose part then stays in raw/. */
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { inputError } from '../../../errors.ts';
import { formatCount } from '../../../format.ts';
import { checkFreeSpace, fingerprint, moveFile, renameFile } from '../../../io/files.ts';
import { displayPath } from '../../../io/paths.ts';
import type { Glossary } from '../../../model/glossary.ts';
import { isWebAddress, isWiktionary } from '../../../options/option-types.ts';
import { type VolumeDetails, VolumeFile } from '../../../store/volume-file.ts';
import { VERSIONS } from '../../../versions.ts';
import type { Build, FetchFile } from '../../context.ts';
import { openLookup } from '../choosing/lookup.ts';
import { creditOf, editionNamed } from '../wiktionary/editions.ts';
import { type Extract, extract, isUpToDate, rulesFor } from './extract.ts';
import { fetchGlossary } from './fetch.ts';

/** An extract is seldom more than this part of its file, even one of a single language. */
const EXTRACT_BYTES_PER_BYTE = 0.3;

export interface Closable {
  close(): void;
}

/** It comes before the corpus, so that a wrong one fails at once. The caller closes what is put in `opened`. */
export async function openGlossary(build: Build, fetchFile: FetchFile, opened: Closable[]): Promise<Glossary> {
  const { glossary = [], until } = build.settings;
  const names = until === 'count' ? [] : [...new Set([glossary].flat())];
  // A mistake in the last must not wait for the download of the first.
  for (const name of names) checkName(name, build);
  const volumes: VolumeFile[] = [];
  for (const name of names) {
    const volume = await openVolume(name, build, fetchFile);
    volumes.push(volume);
    opened.push(volume);
  }
  const contents = volumes.map(({ source, details }) => [source.name, source.sha256, details.version]);
  return {
    volumes,
    fingerprint: fingerprint(VERSIONS.meanings, contents),
    openLookup: () => openLookup(build, volumes),
  };
}

const isRemote = (name: string): boolean => isWiktionary(name) || isWebAddress(name);

/** Where a source's extracts lie, one for each language. A mirror has the same files, so it has no folder of its own. */
function extractPath(name: string, { settings }: Build): string {
  const folder = isWiktionary(name)
    ? `wiktionary-${editionNamed(name)}`
    : fingerprint(isRemote(name) ? name : resolve(name));
  return resolve(settings.raw, 'glossaries', folder, `${settings.lang}.sqlite`);
}

function checkName(name: string, build: Build): void {
  if (existsSync(extractPath(name, build)) || isRemote(name)) return;
  const stats = statSync(name, { throwIfNoEntry: false });
  if (!stats) throw noFileError(name);
  if (stats.isDirectory()) throw inputError(`${displayPath(name)} is a folder.`, 'Give --glossary a file.');
}

function noFileError(path: string): Error {
  return inputError(`There is no file ${displayPath(path)}.`, 'Give --glossary a file, a URL, or wiktionary.');
}

async function openVolume(name: string, build: Build, fetchFile: FetchFile): Promise<VolumeFile> {
  const { settings, reporter } = build;
  const path = extractPath(name, build);
  const found = VolumeFile.open(path);
  const saved = found?.details.rules === rulesFor(settings.language) ? found.details : undefined;
  found?.close();
  if (!found && existsSync(path)) reporter.warn(`${displayPath(path)} is damaged, so the glossary must be read again.`);

  const made = isRemote(name)
    ? await fetchGlossary(name, saved, existsSync(dirname(path)), build, fetchFile)
    : await readLocal(name, saved, build);
  // A table is read again in every build: it is small, and its maker edits it.
  if (made?.isDump) keep(made.path, path);
  const code = isWiktionary(name) ? editionNamed(name) : undefined;
  const edition = code ? { code, credit: creditOf(code) } : undefined;
  const volume = VolumeFile.open(made && !made.isDump ? made.path : path, edition)!;
  const { source, entries } = volume.details;
  const size = entries === 1 ? '1 entry' : `${formatCount(entries)} entries`;
  reporter.note(`Glossary: ${size} from ${source.name}${source.date ? ` of ${source.date}` : ''}.`);
  if (isRemote(name) && !isUpToDate(volume.details)) {
    reporter.note('An older version read this glossary. --refresh-glossary fetches it again, for better meanings.');
  }
  return volume;
}

/** Nothing, if the saved extract will do. */
async function readLocal(path: string, saved: VolumeDetails | undefined, build: Build): Promise<Extract | undefined> {
  const { settings, workspace, reporter } = build;
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  if (!stats) {
    if (!saved) throw noFileError(path);
    reporter.note(`${displayPath(path)} is gone. Using what was kept of it in ${displayPath(settings.raw)}.`);
    return undefined;
  }
  const identity = `${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;
  if (identity === saved?.identity && isUpToDate(saved) && stats.isFile()) return undefined;
  const bytes = Number(stats.size);
  checkFreeSpace([{ folder: workspace.scratchDir, bytes: Math.min(bytes * EXTRACT_BYTES_PER_BYTE, 1e9) }]);
  return extract({ name: displayPath(path), label: basename(path), path, bytes, identity, date: () => null }, build);
}

/** In two steps, since raw/ may be on another disk, and another build may be reading the old file. */
function keep(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  const beside = join(dirname(to), basename(from));
  moveFile(from, beside);
  renameFile(beside, to);
}
