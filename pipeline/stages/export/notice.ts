/** NOTICE.md: the credits and licence terms of all that a pack was made from. */

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Warn } from '../../errors.ts';
import { plural } from '../../format.ts';
import { findPackage } from '../../io/packages.ts';
import { readTextFile } from '../../io/word-file.ts';
import type { Credit } from '../../model/corpus.ts';
import type { Manifest } from '../../model/pack.ts';
import type { Settings } from '../../options/settings.ts';

/** A licence file, word for word. */
export interface Terms {
  name: string;
  text: string;
}

const LICENCE_FILE = /^(licen[cs]e|notice|copying|third_party)/i;

/** The files of `--notice`. They are read before any download, so that a wrong path fails at once. */
export function readNotices({ notice = [], language }: Settings, warn: Warn): Promise<Terms[]> {
  const read = async (path: string): Promise<Terms> => ({
    name: basename(path),
    text: await readTextFile(path, '--notice', language, warn),
  });
  return Promise.all([notice].flat().map(read));
}

/** The licence files of `name@version`, if that is an installed package. */
function termsOf(versioned: string): Terms[] {
  const name = /^((?:@[\w.-]+\/)?[\w.-]+)@\d/.exec(versioned)?.[1];
  const folder = name && findPackage(name);
  if (!folder) return [];
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  return files.sort().map((file) => ({ name: `${name}/${file}`, text: readFileSync(join(folder, file), 'utf8') }));
}

const escaped = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_<[\]]/g, '\\$&');

function creditLine({ name, credit, license, url }: Credit): string {
  return `- **${escaped(name)}**: ${escaped(credit)}. Licence: ${escaped(license)}.${url && ` <${url}>`}`;
}

/** The maker's own corpus has no name but those of its files. */
function titled(source: Manifest['sources'][number]): Credit {
  const [first, ...others] = source.files.map((file) => basename(file.name));
  if (source.name !== 'input' || !first) return source;
  return { ...source, name: others.length > 0 ? `${first} and ${plural(others.length, 'other file')}` : first };
}

/** Regional dictionaries often share a licence, which then stands once. */
function termsSections(terms: readonly Terms[]): string[] {
  const names = new Map<string, string[]>();
  for (const { name, text } of terms) names.set(text, [...(names.get(text) ?? []), name]);
  return [...names].map(([text, files]) => {
    const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
    return `### ${escaped([...new Set(files)].join(', '))}\n\n${fence}text\n${text.replace(/\r\n?/g, '\n').trim()}\n${fence}`;
  });
}

export function renderNotice(
  { name, sources, wordLists, settings }: Manifest,
  filters: readonly Credit[],
  own: readonly Terms[],
): string {
  const ownDictionary = ['auto', 'none'].includes(settings.dictionary)
    ? []
    : [`- **${escaped(settings.dictionary)}**: the dictionary of this pack's maker.`];
  const starters = sources.filter((source) => source.name === 'starter').flatMap(({ files }) => files);
  const terms = [...own, ...[...starters, ...wordLists, ...filters].flatMap((credit) => termsOf(credit.name))];
  const section = (title: string, lead: string, items: string[], separator = '\n'): string[] =>
    items.length > 0 ? [`## ${title}`, lead, items.join(separator)] : [];
  const parts = [
    `# Notices for this ${escaped(name)} pack`,
    'It was made with trigraph-corpus (MIT) from the works below. Ship this file with it.',
    ...section(
      'Corpus',
      'The prompts, their counts and their examples derive from:',
      sources.map(titled).map(creditLine),
    ),
    ...section('Dictionaries', '`graph.json` and `words.json` derive from:', [
      ...wordLists.map(creditLine),
      ...ownDictionary,
    ]),
    ...section(
      'Filters',
      'These only helped to choose what is shown. The pack holds no copy of them.',
      filters.map(creditLine),
    ),
    ...section('Terms', 'Each file is given word for word.', termsSections(terms), '\n\n'),
  ];
  return `${parts.join('\n\n')}\n`;
}
