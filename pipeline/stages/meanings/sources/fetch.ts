/** Brings a glossary in through the download stage, and reads it as it arrives. */
import { resolve } from 'node:path';
import type { Input } from '../../../model/corpus.ts';
import { isWiktionary } from '../../../options/option-types.ts';
import type { Build } from '../../context.ts';
import { readReceipt } from '../../download/cache.ts';
import { Downloads } from '../../download/download.ts';
import { HttpClient } from '../../download/http.ts';
import { OWN_SOURCE } from '../../download/sources/own.ts';
import { addressed, checkVersion, type RemoteInput } from '../../download/sources/remote.ts';
import { addressOf, editionNamed } from '../wiktionary/editions.ts';
import { type Extract, extract } from './extract.ts';

const UNREACHABLE =
  'Check the network, HTTPS_PROXY and --mirror. Or give --glossary a file that you have, or leave it out.';

function inputFor(name: string, { settings }: Build): RemoteInput {
  if (!isWiktionary(name)) return addressed(name, settings.raw);
  const edition = editionNamed(name);
  const label = `wiktionary:${edition}`;
  const path = resolve(settings.raw, 'glossaries', `wiktionary-${edition}.jsonl.gz`);
  return { name: label, label, path, url: addressOf(edition, settings.mirror), identity: label };
}

function publishedOn({ path }: Input): string | null {
  const date = new Date(readReceipt(path)?.lastModified ?? Number.NaN);
  return Number.isNaN(date.getTime()) ? null : date.toISOString().slice(0, 10);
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
): Promise<Extract | undefined> {
  const { settings, reporter, signal } = build;
  if (savedHash && !settings.refreshGlossary) return undefined;
  const http = new HttpClient(settings.stallTimeout, UNREACHABLE);
  const downloads = new Downloads(build, http);
  try {
    const given = inputFor(name, build);
    const isPinned = (isWiktionary(name) || isKnownDump) && !settings.refreshGlossary;
    const checked = isPinned ? given : await checkVersion(given, { http, reporter, signal });
    if (savedHash && !checked.isOutdated && readReceipt(given.path)?.sha256 === savedHash) return undefined;

    const input: Input = { ...checked, kind: 'shard' };
    await downloads.prepare({ source: OWN_SOURCE, inputs: [input] }, [input]);
    const made = await downloads.supply(input, signal, ({ download }) => {
      const date = (): string | null => publishedOn(input);
      return extract({ ...input, bytes: downloads.sizeOf(input), date, download }, build);
    });
    downloads.release(input);
    return made;
  } finally {
    downloads.close();
    await http.close();
  }
}
