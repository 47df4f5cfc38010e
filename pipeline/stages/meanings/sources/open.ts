/** Opens the sources of `--glossary`. A dump is read once for each language, whose part then stays in raw/. */
import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { formatCount } from '../../../format.ts';
import { fingerprint, moveFile, renameFile, requireFile } from '../../../io/files.ts';
import { displayPath } from '../../../io/paths.ts';
import type { Glossary } from '../../../model/glossary.ts';
import { isWebAddress, isWiktionary } from '../../../options/option-types.ts';
import { type VolumeDetails, VolumeFile } from '../../../store/volume-file.ts';
import type { Build, FetchFile } from '../../context.ts';
import { openLookup } from '../choosing/lookup.ts';
import { addressOf, creditOf, editionNamed } from '../wiktionary/editions.ts';
import { type Extract, extract, isUpToDate, rulesFor } from './extract.ts';

const UNREACHABLE =
  'Check the network, HTTPS_PROXY and --mirror. Or give --glossary a file that you have, or leave it out.';

export interface Closable {
  close(): void;
}

/** It comes before the corpus, so that a wrong one fails at once. The caller closes what is put in `opened`. */
export async function openGlossary(build: Build, fetchFile: FetchFile, opened: Closable[]): Promise<Glossary> {
  const { glossary = [], until } = build.settings;
  const names = until === 'count' ? [] : [...new Set([glossary].flat())];
  // A mistake in the last must not wait for the download of the first.
  for (const name of names)
    if (!existsSync(extractPath(name, build)) && !isRemote(name)) requireFile(name, '--glossary');
  const volumes: VolumeFile[] = [];
  for (const name of names) {
    const volume = await openVolume(name, build, fetchFile);
    volumes.push(volume);
    opened.push(volume);
  }
  const contents = volumes.map(({ source, details }) => [source.name, source.sha256, details.version]);
  return { volumes, fingerprint: fingerprint(contents), openLookup: () => openLookup(build, volumes) };
}

const isRemote = (name: string): boolean => isWiktionary(name) || isWebAddress(name);

/** Where a source's extracts lie, one for each language. A mirror has the same files, so it has no folder of its own. */
function extractPath(name: string, { settings }: Build): string {
  const folder = isWiktionary(name)
    ? `wiktionary-${editionNamed(name)}`
    : fingerprint(isRemote(name) ? name : resolve(name));
  return resolve(settings.raw, 'glossaries', folder, `${settings.lang}.sqlite`);
}

async function openVolume(name: string, build: Build, fetchFile: FetchFile): Promise<VolumeFile> {
  const { settings, reporter } = build;
  const path = extractPath(name, build);
  const found = await VolumeFile.open(path);
  const saved = found?.details.rules === rulesFor(settings.language) ? found.details : undefined;
  found?.close();
  if (!found && existsSync(path)) reporter.warn(`${displayPath(path)} is damaged, so the glossary must be read again.`);

  const made = isRemote(name) ? await readRemote(name, saved, build, fetchFile) : await readLocal(name, saved, build);
  // A table is read again in every build: it is small, and its maker edits it.
  if (made?.isDump) keep(made.path, path);
  const volume = (await VolumeFile.open(made && !made.isDump ? made.path : path))!;
  // An edition that the user named wins over the one that was guessed when the file was made.
  if (isWiktionary(name)) {
    volume.glossLanguage = editionNamed(name);
    volume.source = { ...volume.source, ...creditOf(volume.glossLanguage) };
  }
  const { source, entries } = volume.details;
  const size = entries === 1 ? '1 entry' : `${formatCount(entries)} entries`;
  reporter.note(`Glossary: ${size} from ${source.name}${source.date ? ` of ${source.date}` : ''}.`);
  if (isRemote(name) && !isUpToDate(volume.details)) {
    reporter.note('An older version read this glossary. --refresh-glossary fetches it again, for better meanings.');
  }
  return volume;
}

/**
 * Nothing, if the extract that was saved will do. A dump changes weekly, and a game's words must not
 * change unasked, so its server is asked only under `--refresh-glossary`. A table's is asked each time.
 */
async function readRemote(
  name: string,
  saved: VolumeDetails | undefined,
  build: Build,
  fetchFile: FetchFile,
): Promise<Extract | undefined> {
  const { raw, mirror, refreshGlossary } = build.settings;
  const edition = isWiktionary(name) ? editionNamed(name) : undefined;
  const url = edition ? addressOf(edition, mirror) : name;
  const known = edition
    ? { name: `wiktionary:${edition}`, path: resolve(raw, 'glossaries', `wiktionary-${edition}.jsonl.gz`) }
    : undefined;
  // An older reader's extract is made again, but is not worth a download.
  const isAtHand = known && existsSync(known.path);
  if (saved && !refreshGlossary && (isUpToDate(saved) || !isAtHand)) return undefined;
  const savedHash = saved && isUpToDate(saved) ? saved.source.sha256 : undefined;
  const isDump = edition !== undefined || existsSync(dirname(extractPath(name, build)));
  const wanted = { url, known, isPinned: isDump && !refreshGlossary, savedHash, offlineHint: UNREACHABLE };
  return fetchFile(build, wanted, (file) => extract(file, build));
}

/** Nothing, if the saved extract will do. */
async function readLocal(path: string, saved: VolumeDetails | undefined, build: Build): Promise<Extract | undefined> {
  const { settings, reporter } = build;
  if (saved && !existsSync(path)) {
    reporter.note(`${displayPath(path)} is gone. Using what was kept of it in ${displayPath(settings.raw)}.`);
    return undefined;
  }
  const stats = requireFile(path, '--glossary');
  const identity = `${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;
  if (identity === saved?.identity && isUpToDate(saved) && stats.isFile()) return undefined;
  const bytes = Number(stats.size);
  return extract({ name: displayPath(path), label: basename(path), path, bytes, identity, date: () => null }, build);
}

/** In two steps, since raw/ may be on another disk, and another build may be reading the old file. */
function keep(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  const beside = join(dirname(to), basename(from));
  moveFile(from, beside);
  renameFile(beside, to);
}
