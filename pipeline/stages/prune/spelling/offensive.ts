import { existsSync } from 'node:fs';
import { packageFile, readPackageJson } from '../../../io/files.ts';
import type { Language } from '../../../language/languages.ts';
import { baseCode } from '../../../language/lookup.ts';
import { isWord, normalize } from '../../../language/word.ts';
import { Inflector } from './affixes.ts';
import { readInstalled } from './dictionary.ts';

/** cuss rates from 0 (seldom meant to offend) to 2 (nearly always). */
const LIKELY_OFFENSIVE = 2;

export function hasOffensiveList({ code }: Language): boolean {
  return existsSync(packageFile('naughty-words', `${baseCode(code)}.json`));
}

function innocentWords({ offensive }: Language): string[] {
  return offensive?.innocent.split(/\s+/) ?? [];
}

async function listedWords(language: Language): Promise<Set<string>> {
  const base = baseCode(language.code);
  const labels = language.offensive;
  const listed = hasOffensiveList(language) ? readPackageJson<string[]>('naughty-words', `${base}.json`) : [];
  for (const module of labels?.cuss ?? []) {
    const { cuss }: { cuss: Record<string, number> } = await import(module);
    listed.push(...Object.keys(cuss).filter((word) => cuss[word] === LIKELY_OFFENSIVE));
  }
  const words = new Set(
    [...listed, ...(labels?.also.split(/\s+/) ?? [])].map((word) => normalize(word, language)).filter(isWord),
  );
  for (const word of innocentWords(language)) words.delete(word);
  return words;
}

/**
 * The listed words and their inflections. An inflection that an innocent word shares is spared: `butter`
 * is not to be read as `butt` with an ending.
 */
export async function offensiveForms(language: Language): Promise<string[]> {
  const listed = await listedWords(language);
  const lower = (word: string): string => normalize(word, language);
  const inflectors = (language.dictionaries ?? []).map((name) => new Inflector(readInstalled(name)));
  const entries = inflectors.flatMap((inflector) =>
    Array.from(inflector.entries(), (entry) => ({ inflector, entry, headword: entry.headword.toLowerCase() })),
  );

  const inflections = new Set<string>();
  for (const { inflector, entry, headword } of entries) {
    if (listed.has(headword)) for (const form of inflector.formsOf(entry)) inflections.add(lower(form));
  }
  const beginnings = new Set([...inflections].map((form) => form.slice(0, 3)));
  for (const { inflector, entry, headword } of entries) {
    // An entry without flags may be no more than an irregular form of the offensive word.
    if (entry.flags.length === 0 || listed.has(headword) || !beginnings.has(headword.slice(0, 3))) continue;
    for (const form of inflector.formsOf(entry)) inflections.delete(lower(form));
  }
  for (const word of innocentWords(language)) inflections.delete(word);
  return [...listed, ...inflections];
}
