/** Has a glossary on the web downloaded, and reads it as it arrives. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isWiktionary } from '../../../options/option-types.ts';
import type { Settings } from '../../../options/settings.ts';
import type { VolumeDetails } from '../../../store/volume-file.ts';
import type { Build, FetchFile, WantedFile } from '../../context.ts';
import { addressOf, editionNamed } from '../wiktionary/editions.ts';
import { type Extract, extract, isUpToDate } from './extract.ts';

const UNREACHABLE =
  'Check the network, HTTPS_PROXY and --mirror. Or give --glossary a file that you have, or leave it out.';

function placeOf(name: string, { raw, mirror }: Settings): Pick<WantedFile, 'url' | 'known'> {
  if (!isWiktionary(name)) return { url: name };
  const edition = editionNamed(name);
  const path = resolve(raw, 'glossaries', `wiktionary-${edition}.jsonl.gz`);
  return { url: addressOf(edition, mirror), known: { name: `wiktionary:${edition}`, path } };
}

/**
 * Nothing, if the extract that was saved will do. A dump changes weekly, and a game's words must not
 * change unasked, so its server is asked only under `--refresh-glossary`. A table's is asked each time.
 */
export async function fetchGlossary(
  name: string,
  saved: VolumeDetails | undefined,
  isKnownDump: boolean,
  build: Build,
  fetchFile: FetchFile,
): Promise<Extract | undefined> {
  const { settings } = build;
  const place = placeOf(name, settings);
  // An older reader's extract is made again, but is not worth a download.
  const isAtHand = place.known && existsSync(place.known.path);
  if (saved && !settings.refreshGlossary && (isUpToDate(saved) || !isAtHand)) return undefined;
  const savedHash = saved && isUpToDate(saved) ? saved.source.sha256 : undefined;
  const isPinned = (isWiktionary(name) || isKnownDump) && !settings.refreshGlossary;
  const wanted = { ...place, isPinned, savedHash, offlineHint: UNREACHABLE };
  return fetchFile(build, wanted, (file) => extract(file, build));
}
