/** `--hide` and `--hide-mature`: words that stay right as guesses, and are never shown. */
import { containing } from '../../../graph/patterns.ts';
import { type Pattern, WordGraph } from '../../../graph/word-graph.ts';
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';
import { matureEntries, withEndings } from '../../../model/offensive-entries.ts';
import type { HiddenWord, HidingReason } from '../../../store/database/hiding-tables.ts';
import type { Build } from '../../context.ts';
import type { SpellingService } from '../../dictionary/dictionary.ts';
import type { UserLists } from '../user-lists.ts';

/** Which words the options hide, and why. The test is for words that the graph may lack. */
export interface Hiding {
  reason: HidingReason;
  entries: string[];
  forms: ReadonlySet<string>;
  hides(word: string): boolean;
}

export async function chooseHidings(
  { settings }: Build,
  lists: UserLists,
  spelling: SpellingService,
): Promise<Hiding[]> {
  const { language, hideMature } = settings;
  async function hiding(reason: HidingReason, entries: string[], spared: readonly string[]): Promise<Hiding[]> {
    if (entries.length === 0) return [];
    const lemmas = entries.filter((entry) => !entry.includes('*'));
    const inflected = await spelling.inflect(withEndings(lemmas, language.plurals ?? []));
    const forms = new Set(inflected.flatMap((form) => [form, foldAccents(form, language.variants ?? {})]));
    const wildcards = entries.filter((entry) => entry.includes('*'));
    const pattern = new RegExp(`^(?:${wildcards.join('|').replaceAll('*', '.*') || '(?!)'})$`, 'u');
    const isForm = (word: string): boolean => forms.has(word) || pattern.test(word);
    const isSpared = new Set(spared);
    const hides = (word: string): boolean => !isSpared.has(word) && piecesOf(word, language).some(isForm);
    return [{ reason, entries, forms, hides }];
  }
  return [
    ...(await hiding('by-request', lists.hidden, [])),
    ...(await hiding('mature', hideMature ? matureEntries(language) : [], lists.allowed)),
  ];
}

/** A word is hidden with any of these: `anti-drug` with `drug`, and so is `antidroga` with `droga`. */
function piecesOf(word: string, { compounds, variants }: Language): string[] {
  const prefixes = (compounds?.prefixes ?? []).filter((prefix) => word.startsWith(prefix));
  const rests = prefixes
    .map((prefix) => word.slice(prefix.length))
    .filter(({ length }) => length > compounds!.shortestPart);
  return [word, ...rests, ...word.split(/['-]/), ...(variants ? [foldAccents(word, variants)] : [])];
}

/** Fills `hidden_words` with the accepted words that are hidden, and marks the kept ones among them. */
export async function hideWords(build: Build, hidings: readonly Hiding[], graph: Promise<string>): Promise<void> {
  if (hidings.length === 0) return;
  const accepted = new WordGraph(await graph);
  const { hiding: tables } = await build.workspace.draft();
  const known = tables.knownWords();
  const rows = hidings.flatMap(({ reason, entries, forms, hides }) => {
    const wild = entries.flatMap((entry) => (entry.includes('*') ? accepted.matching(patternOf(entry)) : []));
    const words = new Set([...forms, ...wild, ...known.filter(hides)]);
    const lemmas = new Set(entries);
    return [...words].filter(hides).map((word): HiddenWord => [word, reason, Number(lemmas.has(word))]);
  });
  tables.hide(rows);
}

function patternOf(entry: string): Pattern<number> {
  const letters = entry.replaceAll('*', '');
  if (entry.startsWith('*')) return containing(letters);
  return {
    start: 0,
    step: (at, letter) =>
      at === letters.length ? at : letters.startsWith(letter, at) ? at + letter.length : undefined,
    accepts: (at) => at === letters.length,
  };
}
