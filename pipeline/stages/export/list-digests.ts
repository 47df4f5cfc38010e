import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { isFile } from '../../io/files.ts';
import type { ListDigest } from '../../model/pack.ts';
import { OPTIONS } from '../../options/options.ts';
import { pathsNamedBy, type Settings } from '../../options/settings.ts';

/** Call it when the lists are read, since the user may edit one during a long download. */
export function digestLists(settings: Settings): Promise<ListDigest[]> {
  const lists = pathsNamedBy(settings).filter(({ option, path }) => OPTIONS.get(option)!.isList && isFile(path));
  return Promise.all(
    lists.map(async ({ option, path }) => ({ option, name: basename(path), sha256: await digestOf(path) })),
  );
}

/** Git changes line ends on Windows, and a checkout there must give the same manifest. */
async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const text of createReadStream(path, 'latin1')) hash.update(text.replaceAll('\r', ''), 'latin1');
  return hash.digest('hex');
}
