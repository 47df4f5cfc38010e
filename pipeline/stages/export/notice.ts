/** NOTICE.md: the credits and licence terms of all that a pack was made from. */

import { basename } from 'node:path';
import { plural } from '../../format.ts';
import { readTextFile } from '../../io/text-file.ts';
import type { Credit } from '../../model/corpus.ts';
import type { Manifest } from '../../model/pack.ts';
import type { Settings } from '../../options/settings.ts';
import { licencesIn } from './licences/licences.ts';
import { escaped, link, verbatim } from './licences/markdown.ts';
import { summaryOf, type Works } from './licences/summary.ts';
import { licenceTexts, type Terms, termsOfPackage } from './licences/terms.ts';

export type { Terms };

const LEADS = {
  Corpus: 'The prompts, their counts and their examples derive from these works.',
  'Everyday words':
    'These tell which words people know. They helped to choose the prompts, and to choose and order their examples.',
  Dictionaries:
    '`graph.json` lists the words of these works. The dictionaries also decided which words of the corpus were kept.',
  Glossary:
    'The meanings derive from these works. Their licences cover `meanings/`, `cards.csv` and the table `meanings` in `corpus.sqlite`. The other files hold no meaning, though a glossary may add bare words to those that are accepted, and helps to choose those that are shown.',
  Filters:
    'These helped to choose which words are shown. `corpus.sqlite`, and a site that is made from it, may hold words that were taken from them.',
  Terms:
    'Each file is given word for word. Where one points to another file of its own project, such as `LICENSE.md` or `COPYING`, the pack does not have that file. The licence that it would hold is given in full at the end of this one.',
  'Licence texts': 'These licences ask that a copy of them goes with the work.',
};

/** The files of `--notice`. They are read before any download, so that a wrong path fails at once. */
export function readNotices({ notice = [] }: Settings): Promise<Terms[]> {
  const read = async (path: string): Promise<Terms> => ({
    name: basename(path),
    text: await readTextFile(path, '--notice'),
  });
  return Promise.all([notice].flat().map(read));
}

/** The maker's own corpus has no name but those of its files. */
function titled(source: Manifest['sources'][number]): Credit {
  const [first, ...others] = source.files.map((file) => basename(file.name));
  if (source.name !== 'input' || !first) return source;
  return { ...source, name: others.length > 0 ? `${first} and ${plural(others.length, 'other file')}` : first };
}

function worksOf(
  { sources, wordLists, glossary, everyday = [], settings }: Manifest,
  filters: readonly Credit[],
): Works {
  const own = {
    name: settings.dictionary,
    credit: "The dictionary of this pack's maker",
    license: 'not stated',
    url: '',
  };
  return {
    corpus: sources.map(titled),
    'everyday words': everyday,
    dictionaries: ['auto', 'none'].includes(own.name) ? wordLists : [...wordLists, own],
    glossary: glossary?.sources ?? [],
    filters,
  };
}

function creditList(credits: readonly Credit[]): string {
  const line = ({ name, credit, license, url }: Credit): string =>
    [
      `- **${escaped(name)}**: ${escaped(credit)}. Licence: ${escaped(license)}.`,
      ...licencesIn(license).flatMap(({ address }) => (address ? `Terms: ${link(address)}.` : [])),
      ...(url ? [`Source: ${link(url)}.`] : []),
    ].join(' ');
  return credits.map(line).join('\n');
}

/** Regional dictionaries often share a licence, which then stands once. */
function termsList(terms: readonly Terms[]): string {
  const names = new Map<string, Set<string>>();
  for (const { name, text } of terms) names.set(text, (names.get(text) ?? new Set<string>()).add(name));
  return [...names].map(([text, files]) => `### ${escaped([...files].join(', '))}\n\n${verbatim(text)}`).join('\n\n');
}

function section(title: keyof typeof LEADS, body: string): string[] {
  return body ? [`## ${title}`, LEADS[title], body] : [];
}

export function renderNotice(manifest: Manifest, filters: readonly Credit[], own: readonly Terms[]): string {
  const works = worksOf(manifest, filters);
  const starters = manifest.sources.filter(({ name }) => name === 'starter').flatMap(({ files }) => files);
  const packages = [...starters, ...works['everyday words'], ...manifest.wordLists, ...filters];
  const parts = [
    `# Notices for this ${escaped(manifest.name)} pack`,
    'It was made with trigraph-corpus (MIT) from the works below. Ship this file with it.',
    ...summaryOf(works),
    ...section('Corpus', creditList(works.corpus)),
    ...section('Everyday words', creditList(works['everyday words'])),
    ...section('Dictionaries', creditList(works.dictionaries)),
    ...section('Glossary', creditList(works.glossary)),
    ...section('Filters', creditList(works.filters)),
    ...section('Terms', termsList([...own, ...packages.flatMap(({ name }) => termsOfPackage(name))])),
    ...section('Licence texts', termsList(licenceTexts(Object.values(works).flat()))),
  ];
  return `${parts.join('\n\n')}\n`;
}
