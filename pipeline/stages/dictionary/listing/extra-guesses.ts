/** Words that people type and dictionaries lack: loanwords, slang, and the names of days, months and languages. */
import { readList } from '../../../language/lists.ts';
import { isWord, normalize, splitWords, type Writing } from '../../../language/word.ts';
import type { ExtraGuesses, Rewrite } from '../../../language/word-formation.ts';

export interface ExtraGuess {
  word: string;
  /** The dictionary's headword that it inflects like. */
  model?: string | undefined;
  isNoun?: boolean;
}

/** Widely known languages only. The names of rarer ones change with the locale data, and so with Node's version. */
const LANGUAGE_CODES =
  splitWords(`af ar bg ca cs cy da de el en eo es et eu fa fi fr ga gl he hi hr hu hy id is it ja ka
  ko la lt lv mk mn ms mt ne nl no pl pt ro ru sa sk sl so sq sr sv sw ta th tr uk ur vi yi zh zu`);

function namesInLocale(language: Writing): string[] {
  const { code } = language;
  // For a language that it lacks, Intl would answer in the computer's own.
  if (Intl.DateTimeFormat.supportedLocalesOf(code).length === 0) return [];
  const dates = Array.from({ length: 24 }, (_, i) => Date.UTC(2024, 0, 1 + 15 * i));
  const formats = ([{ weekday: 'long' }, { month: 'long' }] as const).map(
    (part) => new Intl.DateTimeFormat(code, { ...part, calendar: 'gregory', timeZone: 'UTC' }),
  );
  const languages = new Intl.DisplayNames(code, { type: 'language', fallback: 'none' });
  const names = [
    ...formats.flatMap((format) => dates.map((date) => format.format(date))),
    ...LANGUAGE_CODES.flatMap((other) => languages.of(other) ?? []),
  ];
  return [...new Set(names.map((name) => normalize(name, language)))].filter(isWord);
}

/** Returns a function that gives what each fitting rewrite makes of a word. `chatter/chanter` names a model. */
function rewriter(rewrites: readonly Rewrite[] = []): (word: string) => ExtraGuess[] {
  const rules = rewrites.map(([pattern, to]) => [new RegExp(pattern, 'u'), ...to.split('/')] as const);
  return (word) =>
    rules.flatMap(([pattern, to = '', model]) =>
      pattern.test(word) ? { word: word.replace(pattern, to), model } : [],
    );
}

export function listExtraGuesses(language: Writing, { list, nouns, verbs }: ExtraGuesses): ExtraGuess[] {
  const [nounForms, verbForms] = [rewriter(nouns), rewriter(verbs)];
  function formsOf(heading: string, word: string): ExtraGuess[] {
    if (heading === 'nouns') return [{ word }, ...nounForms(word)].map((form) => ({ ...form, isNoun: true }));
    // The form in -ing is borrowed as a noun too.
    if (heading === 'verbs') return [{ word, isNoun: true }, ...verbForms(word)];
    return [{ word, model: /^like (.+)/.exec(heading)?.[1] }];
  }
  const groups = ['shared', ...(list ? [list] : [])].flatMap((folder) => [...readList(folder, 'guesses')!.sections]);
  groups.push(['nouns', namesInLocale(language)]);
  return groups.flatMap(([heading, words]) => words.flatMap((word) => formsOf(heading, word)));
}
