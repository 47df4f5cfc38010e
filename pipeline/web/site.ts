import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FAMILIAR_WORDS } from '../games/puzzles/puzzle-words.ts';
import { languageToJson } from '../language/stored.ts';
import { capitalize, lengthOf } from '../language/word.ts';
import type { Manifest } from '../model/pack.ts';
import { openCorpus } from '../store/corpus-database.ts';
import { readPack } from '../store/read-pack.ts';
import type { SiteData, SiteGlobals } from './site-data.ts';
import { siteFolder } from './site-folder.ts';

const STATIC_FILES = ['index.html', 'style.css', 'app.js'];

async function siteData(out: string, lang: string): Promise<SiteData> {
  const { words, ...pack } = await readPack(join(out, lang));
  const { sources, wordLists }: Manifest = JSON.parse(readFileSync(join(out, lang, 'manifest.json'), 'utf8'));
  const corpus = openCorpus({ lang, out });
  try {
    const { minLength } = pack.rules;
    const isListed = (word: string): boolean => corpus.puzzleCount(word, false) !== undefined;
    const short = corpus
      .puzzleCandidates(false)
      .split('\n')
      .filter((word) => lengthOf(word) < minLength);
    return {
      ...pack,
      language: languageToJson(corpus.language),
      words: [...words].join('\n'),
      shortWords: [...new Set(short)].filter(isListed).join('\n'),
      unlisted: corpus
        .offensiveWords()
        .filter((word) => words.has(word) && !isListed(word))
        .join('\n'),
      ranked: Array.from(corpus.words(), ({ word }) => word).join('\n'),
      familiar: corpus.showableWords(FAMILIAR_WORDS).join('\n'),
      credits: [...sources.filter(({ url }) => url), ...wordLists].map(
        ({ credit, license }) => `${credit} (${license})`,
      ),
    };
  } finally {
    corpus.close();
  }
}

function script<Name extends keyof SiteGlobals>(name: Name, value: SiteGlobals[Name]): string {
  return `globalThis.${name} = ${JSON.stringify(value)};\n`;
}

/** Writes the site for these built languages, and returns the names of its files. */
export async function writeSite(out: string, codes: readonly string[], site: string): Promise<string[]> {
  const files = new Map<string, string>();
  for (const code of codes) files.set(`data/${code}.js`, script('trigraphData', await siteData(out, code)));
  const ownName = (code: string): string =>
    capitalize(new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code);
  files.set(
    'data/languages.js',
    script(
      'trigraphLanguages',
      codes.map((code) => ({ code, name: ownName(code) })),
    ),
  );
  for (const file of STATIC_FILES) files.set(file, readFileSync(new URL(`./static/${file}`, import.meta.url), 'utf8'));
  siteFolder(site).replaceAll(files);
  return [...files.keys()];
}
