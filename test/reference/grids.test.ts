/** A year of the page's daily grids, from the files of a real site. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { showableWords } from '../../pipeline/games/puzzles/showable.ts';
import { makeTarget } from '../../pipeline/games/puzzles/target.ts';
import { WordGraph } from '../../pipeline/graph/word-graph.ts';
import { findLanguage } from '../../pipeline/language/lookup.ts';
import { readInstalled } from '../../pipeline/stages/dictionary/files.ts';
import { loadHunspell } from '../../pipeline/stages/dictionary/hunspell/hunspell.ts';
import { withCapitals } from '../../pipeline/web/page/capitals.ts';
import { succeed } from '../support/cli.ts';
import { query, tempDir } from '../support/files.ts';
import { SHARED, skipsSample } from '../support/shared.ts';

const DAYS = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10));

/** The words of all the grids, each with the spelling that the page shows, and the verdicts of the build. */
async function listedInAYear(lang: string, source: string[]) {
  const dir = tempDir();
  await succeed(dir, ['build', '--lang', lang, ...source]);
  await succeed(dir, 'web --site site');
  const read = (file) => JSON.parse(/= (.*);$/m.exec(readFileSync(join(dir, 'site/data', lang, file), 'utf8'))[1]);
  const [{ rules }, puzzles, accepted] = [
    read('manifest.js'),
    read('puzzles.js'),
    new WordGraph(read('graph.js').nodes),
  ];
  const known = showableWords({
    language: puzzles.language,
    rules,
    accepted,
    showable: new WordGraph(puzzles.showable),
    ranked: puzzles.ranked.split('\n'),
    familiar: puzzles.familiar.split('\n'),
  });
  const spell = findLanguage(lang).capitalizesNouns
    ? withCapitals(new WordGraph(read('capitals.js')), accepted, rules.maxCompoundParts)
    : String;
  const wordsWhere = (sql) => new Set(query(join(dir, 'out', lang), `SELECT word FROM ${sql}`).flat());
  return {
    listed: [...new Set(DAYS.flatMap((day) => makeTarget(known, day).words))],
    spell,
    mayBeListed: (word) => known.attested.has(word),
    mayBeExamples: wordsWhere('unigrams WHERE hidden IS NULL'),
    names: wordsWhere("verdicts WHERE verdict IN ('name', 'also-a-name')"),
  };
}

describe.each([
  ['es', 'ierro saito fiona credito', 'crédito'],
  ['de', 'hamburg oranienburg wandererin', 'Schule Freund Wochenende Häschen gehen'],
])('365 grids in %s', (lang, never, shown) => {
  const books = `data/google/${lang}-2012-100k.txt.gz`;

  test.for([
    ['the starter', ['--source', 'starter']],
    ...(skipsSample(books) ? [] : [['books', ['--input', join(SHARED, books)]]]),
  ])('from %s list only real words', async ([, source]) => {
    const { listed, spell, mayBeListed, mayBeExamples, names } = await listedInAYear(lang, source);
    const { dictionaries, extraDictionaries = [] } = findLanguage(lang);
    const accepts = await loadHunspell([...dictionaries, ...extraDictionaries].map(readInstalled));

    expect(listed.length).toBeGreaterThan(3000);
    const refused = listed.filter((word) => !accepts(spell(word)));
    expect(refused.filter((word) => !mayBeExamples.has(word))).toEqual([]);
    // Our rules of word formation explain a word that Hunspell lacks, but not one that only lacks its capital.
    expect(refused.filter((word) => lang === 'de' && accepts(word.toUpperCase()))).toEqual([]);
    expect(listed.filter((word) => names.has(word))).toEqual([]);
    expect(never.split(' ').filter(mayBeListed)).toEqual([]);
    expect(shown.toLowerCase().split(' ').map(spell).join(' ')).toBe(shown);
  });
});
