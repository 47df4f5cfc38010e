/** Has a glossary on the web downloaded, and reads it as it arrives. */
import { resolve } from 'node:path';
import { isWiktionary } from '../../../options/option-types.ts';
import type { Settings } from '../../../options/settings.ts';
import type { Build, FetchFile, WantedFile } from '../../context.ts';
import { addressOf, editionNamed } from '../wiktionary/editions.ts';
import { type Extract, extract } from './extract.ts';

const UNREACHABLE =
  'Check the network, HTTPS_PROXY and --mirror. Or give --glossary a file that you have, or leave it out.';

function placeOf(name: string, { raw, mirror }: Settings): Pick<WantedFile, 'url' | 'known'> {
  if (!isWiktionary(name)) return { url: name };
  const edition = editionNamed(name);
  const path = resolve(raw, 'glossaries', `wiktionary-${edition}.jsonl.gz`);
  return { url: addressOf(edition, mirror), known: { name: `wiktionary:${edition}`, path } };
}

/**
 * Nothing, if the extract that was made of `savedHash` will do. A dump changes weekly, and a game's words must not
 * change unasked, so its server is asked only under `--refresh-glossary`. A table's is asked each time.
 */
export async function fetchGlossary(
  name: string,
  savedHash: string | undefined,
  isKnownDump: boolean,
  build: Build,
  fetchFile: FetchFile,
): Promise<Extract | undefined> {
  const { settings } = build;
  if (savedHash && !settings.refreshGlossary) return undefined;
  const isPinned = (isWiktionary(name) || isKnownDump) && !settings.refreshGlossary;
  const wanted = { ...placeOf(name, settings), isPinned, savedHash, offlineHint: UNREACHABLE };
  return fetchFile(build, wanted, (file) => extract(file, build));
}
