/**
 * Corrections to the public lists of offensive words (naughty-words and cuss), which miss much and also list
 * `martillo` (hammer) and `cerveja` (beer). docs/filters.md says what counts as offensive.
 */
import { endingsIn, readList } from './lists.ts';

/** What a language adds to the public lists, and takes from them. Words are separated by white space. */
export interface OffensiveLabels {
  /** Modules of the package `cuss`. Its Spanish and French are mostly everyday words, and are not used. */
  cuss: readonly string[];
  /** Roots that no innocent word has in that position, for compounds and derived words. */
  roots: RegExp;
  /** Headwords. Their inflections follow from the dictionary. */
  also: string;
  /** Words that a list, a root or an ending would catch, and whose everyday meaning is harmless. */
  innocent: string;
  /**
   * Regular forms that the dictionary keeps as entries of their own, or lacks, by the headword's ending:
   * `{ are: 'ato ando' }` makes `stuprato` and `stuprando` of `stuprare`.
   */
  endings?: Readonly<Record<string, string>>;
}

const BORROWED_ROOTS = readList('shared', 'offensive')!.words;

function anyOf(patterns: readonly string[]): RegExp {
  // Under one anchor they are tried once for a word, and not at each of its letters.
  const initial = patterns.filter((pattern) => pattern.startsWith('^')).map((pattern) => pattern.slice(1));
  const free = patterns.filter((pattern) => !pattern.startsWith('^'));
  return new RegExp([`^(?:${initial.join('|')})`, ...free].join('|'), 'u');
}

export function offensiveLabels(code: string): OffensiveLabels | undefined {
  const list = readList(code, 'offensive');
  if (!list) return undefined;
  const under = (heading: string): readonly string[] => list.sections.get(heading) ?? [];
  return {
    cuss: under('cuss'),
    roots: anyOf([...BORROWED_ROOTS, ...under('roots')]),
    also: [...under('also'), ...under('old slurs')].join(' '),
    innocent: under('innocent').join(' '),
    endings: Object.fromEntries(
      Array.from(endingsIn(list), ([ofHeadword, ofForms]) => [ofHeadword, ofForms.join(' ')]),
    ),
  };
}
