/** Which files make a pack, and how to tell them in a folder that has lost its record. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFile } from '../../io/files.ts';
import type { Steps } from '../database/steps.ts';
import { checksumOf } from './file-record.ts';
import type { FolderKind } from './owned-folder.ts';

export const MANIFEST = 'manifest.json';
/** Every pack has these, beside its manifest and levels. */
const FIRST_FILES = ['unigrams.csv', 'trigraphs.csv', 'report.html'];
/** A pack has these too if its manifest has stamps. */
const LATER_FILES = ['graph.json', 'NOTICE.md', 'prompts.csv'];
const CARDS = 'cards.csv';

function numberedFiles(folder: string, levels: number): string[] {
  return Array.from({ length: levels }, (_, index) => `${folder}/${String(index + 1).padStart(2, '0')}.json`);
}

/** What an export will write. It has to be known beforehand, so that a refusal comes before the download. */
export function packFiles(levels: number, hasGlossary = false): string[] {
  const meanings = hasGlossary ? [...numberedFiles('meanings', levels), CARDS] : [];
  return [...FIRST_FILES, ...LATER_FILES, ...numberedFiles('levels', levels), ...meanings, MANIFEST];
}

/** As text, since the user may have edited it into something that no longer parses. Empty unless it is a pack's. */
function manifestText(dir: string): string {
  const text = isFile(join(dir, MANIFEST)) ? readFileSync(join(dir, MANIFEST), 'utf8') : '';
  return text.includes('"countsEstimated"') ? text : '';
}

function filesNamedBy(manifest: string): string[] {
  return [
    ...FIRST_FILES,
    ...(manifest.includes('"stamps"') ? LATER_FILES : []),
    ...(!manifest.includes('"stamps"') || manifest.includes('"words.json":') ? ['words.json'] : []),
    ...(manifest.match(/(levels|meanings)\/\d+\.json/g) ?? []),
    ...(manifest.includes('"meanings/') ? [CARDS] : []),
    MANIFEST,
  ];
}

function filesExportedIn(steps: Steps): string[] {
  return steps.export ? [...FIRST_FILES, ...numberedFiles('levels', steps.level?.details.settings.levels ?? 0)] : [];
}

/** A JSON file of a pack ends in a stamp, the digest of what comes before it, and the manifest repeats that. */
function hasTrueStamp(content: Buffer, manifest: string): boolean {
  const end = content.lastIndexOf(',"stamp":');
  const stamp = checksumOf(content.subarray(0, end)).slice(0, 12);
  return String(content.subarray(end)) === `,"stamp":"${stamp}"}\n` && manifest.includes(`"${stamp}"`);
}

/** The manifest says which files are the pack's. If that is gone, the steps of the database do. */
export function packFolderKind(dir: string, steps: () => Steps = () => ({})): FolderKind {
  return {
    flag: '--out',
    stem: 'trigraphs',
    recognise() {
      const manifest = manifestText(dir);
      return manifest ? filesNamedBy(manifest) : filesExportedIn(steps());
    },
    isIntact: (content) => hasTrueStamp(content, manifestText(dir)),
  };
}
