/** npm run quality -- [--out out] [--everyday DIR]: judges each built pack's guesses and examples. */

import { isUtf8 } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { answersOf } from '../pipeline/games/pack.ts';
import type { WordGraph } from '../pipeline/graph/word-graph.ts';
import { readPack } from '../pipeline/index.ts';
import { capitalize } from '../pipeline/language/word.ts';
import { measureRefusals } from './refusals.ts';

const JUDGES: Record<string, { hunspell: string[]; wordLists: string[] }> = {
  en: { hunspell: ['en_US', 'en_GB'], wordLists: ['american-english', 'british-english'] },
  es: { hunspell: ['es_ES'], wordLists: ['spanish'] },
  fr: { hunspell: ['fr_FR'], wordLists: ['french'] },
  it: { hunspell: ['it_IT'], wordLists: ['italian'] },
  pt: { hunspell: ['pt_PT', 'pt_BR'], wordLists: ['portuguese', 'brazilian'] },
  de: { hunspell: ['de_DE'], wordLists: ['ngerman'] },
  ru: { hunspell: ['ru_RU'], wordLists: [] },
};

function wordList(name: string): string[] {
  const bytes = readFileSync(join('/usr/share/dict', name));
  return bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1').split('\n');
}

function acceptedByHunspell(dictionary: string, words: string[]): string[] {
  const options = { input: words.join('\n'), encoding: 'utf8', env: { ...process.env, LC_ALL: 'C.UTF-8' } } as const;
  return execFileSync('hunspell', ['-G', '-i', 'utf-8', '-d', dictionary], options).split('\n');
}

const { out, everyday } = parseArgs({
  options: {
    out: { type: 'string', default: 'out' },
    everyday: { type: 'string', default: '../shared/data/everyday' },
  },
}).values;
const built = Object.keys(JUDGES).filter((lang) => existsSync(join(out, lang)));

console.log(
  '| Language | Refused | Typos accepted | To the first prompt | To check a guess | Memory | Slowest guess |',
);
console.log('|---|---|---|---|---|---|---|');
for (const lang of built.filter((code) => existsSync(join(everyday, `${code}.txt`)))) {
  const found = await measureRefusals(
    join(out, lang),
    readFileSync(join(everyday, `${lang}.txt`), 'utf8')
      .trim()
      .split('\n'),
  );
  const cells = [
    ...[found.refusedShare, found.typoShare].map((share) => `${(100 * share).toFixed(2)}%`),
    ...[found.bytesToPrompt, found.bytesToCheck].map((bytes) => `${(bytes / 1000).toFixed(1)} kB`),
    `${(found.heldBytes / 2 ** 20).toFixed(1)} MiB`,
    `${found.slowestMilliseconds.toFixed(2)} ms`,
  ];
  console.log(`| ${[lang, ...cells].join(' | ')} |`);
}

console.log(
  '\n| Language | Prompts | Examples | Hunspell or word lists | Word lists alone | Accepted answers |\n|---|---|---|---|---|---|',
);
for (const lang of built) {
  const { hunspell, wordLists } = JUDGES[lang]!;
  const pack = await readPack(join(out, lang));
  const prompts = pack.levels.flat();
  const examples = prompts.flatMap((prompt) => prompt.examples);
  const spellings = (word: string): string[] => (lang === 'de' ? [word, capitalize(word)] : [word]);
  const listed = new Set(wordLists.flatMap(wordList));
  const spelt = new Set(
    hunspell.flatMap((dictionary) => acceptedByHunspell(dictionary, [...new Set(examples)].flatMap(spellings))),
  );
  const share = (...judges: Set<string>[]): string => {
    const accepted = examples.filter((word) =>
      spellings(word).some((spelling) => judges.some((judge) => judge.has(spelling))),
    );
    return `${((100 * accepted.length) / examples.length).toFixed(1)}%`;
  };
  const cells = [
    lang,
    prompts.length,
    examples.length,
    share(spelt, listed),
    listed.size > 0 ? share(listed) : 'no list',
    (answersOf(pack) as WordGraph).size(pack.rules.minLength),
  ];
  console.log(`| ${cells.map((cell) => cell.toLocaleString('en')).join(' | ')} |`);
}
