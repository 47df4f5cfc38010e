/** The one loader of the word lists in data/. The README there says what each list holds. */
import { existsSync, readFileSync } from 'node:fs';
import { remember } from '../remember.ts';
import { splitWords } from './word.ts';

export type ListName = 'guesses' | 'known' | 'mature' | 'names' | 'nouns' | 'offensive';

export interface WordList {
  /** The words under each `[heading]`. Those above the first heading are under ''. */
  sections: ReadonlyMap<string, readonly string[]>;
  words: string[];
}

const COMMENT = /^#.*/gm;
const HEADING = /^\[([\p{L} ]+)\]$/mu;

/** `folder` is a language's code, whose region is ignored, or `shared`. */
export function readList(folder: string, name: ListName): WordList | undefined {
  const file = new URL(`data/${folder.replace(/-.*/, '')}/${name}.txt`, import.meta.url);
  if (!existsSync(file)) return undefined;
  const parts = ['', ...readFileSync(file, 'utf8').replaceAll('\r', '').replace(COMMENT, '').split(HEADING)];
  const sections = new Map<string, string[]>();
  for (let at = 0; at < parts.length; at += 2) {
    remember(sections, parts[at]!, () => []).push(...splitWords(parts[at + 1]));
  }
  return { sections, words: [...sections.values()].flat() };
}

/** Each ending of a lemma, with the endings of its forms. `-ar/-ado/-ando` makes `cantado` and `cantando` of `cantar`. */
export function endingsIn({ sections }: WordList): Map<string, string[]> {
  const endings = new Map<string, string[]>();
  for (const row of sections.get('endings') ?? []) {
    const [ofLemma = '', ...ofForms] = row.replaceAll('-', '').split('/');
    remember(endings, ofLemma, () => []).push(...ofForms);
  }
  return endings;
}
