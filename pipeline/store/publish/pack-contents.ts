/** Which files make a pack, and how to tell them in a folder that has lost its record. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFile } from '../../io/files.ts';
import type { Steps } from '../database/steps.ts';
import { filesOfItsRelease } from '../upgrade.ts';
import { checksumOf } from './file-record.ts';
import { OwnedFolder } from './owned-folder.ts';

export const MANIFEST = 'manifest.json';
/** Every pack has these, beside its manifest and levels. */
const FILES = ['unigrams.csv', 'trigraphs.csv', 'report.html', 'graph.json', 'NOTICE.md', 'prompts.csv'];
const CARDS = 'cards.csv';

export function numberedFiles(folder: string, levels: number): string[] {
  return Array.from({ length: levels }, (_, index) => `${folder}/${String(index + 1).padStart(2, '0')}.json`);
}

/** What an export will write. It has to be known beforehand, so that a refusal comes before the download. */
export function packFiles(levels: number, hasGlossary = false): string[] {
  const meanings = hasGlossary ? [...numberedFiles('meanings', levels), CARDS] : [];
  return [...FILES, ...numberedFiles('levels', levels), ...meanings, MANIFEST];
}

/** As text, since the user may have edited it into something that no longer parses. Empty unless it is a pack's. */
function manifestText(dir: string): string {
  const text = isFile(join(dir, MANIFEST)) ? readFileSync(join(dir, MANIFEST), 'utf8') : '';
  return text.includes('"countsEstimated"') ? text : '';
}

function filesNamedBy(manifest: string): string[] {
  return [
    ...filesOfItsRelease(manifest, FILES),
    ...(manifest.match(/(levels|meanings)\/\d+\.json/g) ?? []),
    ...(manifest.includes('"meanings/') ? [CARDS] : []),
    MANIFEST,
  ];
}

function filesExportedIn(steps: Steps): string[] {
  if (!steps.export) return [];
  return [...filesOfItsRelease('', FILES), ...numberedFiles('levels', steps.level?.details.settings.levels ?? 0)];
}

/** A JSON file of a pack ends in a stamp, the digest of what comes before it, and the manifest repeats that. */
export const stampOf = (body: string | Buffer): string => checksumOf(body).slice(0, 12);

function hasTrueStamp(content: Buffer, manifest: string): boolean {
  const end = content.lastIndexOf(',"stamp":');
  const stamp = stampOf(content.subarray(0, end));
  return String(content.subarray(end)) === `,"stamp":"${stamp}"}\n` && manifest.includes(`"${stamp}"`);
}

/** The manifest says which files are the pack's. If that is gone, the steps of the database do. */
export function ownedPack(dir: string, steps: Steps = {}): OwnedFolder {
  return new OwnedFolder(dir, {
    flag: '--out',
    stem: 'trigraphs',
    recognise() {
      const manifest = manifestText(dir);
      return manifest ? filesNamedBy(manifest) : filesExportedIn(steps);
    },
    isIntact: (content) => hasTrueStamp(content, manifestText(dir)),
  });
}
