/** `--hide` and `--hide-mature`: words that stay right as guesses, and are never shown. */

import { GraphBuilder } from '../../../graph/graph-builder.ts';
import { containing } from '../../../graph/patterns.ts';
import { type Pattern, WordGraph } from '../../../graph/word-graph.ts';
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';
import { isJoined } from '../../../language/word.ts';
import { matureEntries, withEndings } from '../../../model/offensive-entries.ts';
import type { HiddenWord, HidingReason } from '../../../store/database/hiding-tables.ts';
import type { PackGraphs } from '../accepted-graph.ts';
import type { Pruning } from '../pruning.ts';

/** Which words the options hide, and why. The test is for words that the graph may lack. */
export interface Hiding {
  reason: HidingReason;
  entries: string[];
  forms: ReadonlySet<string>;
  hides(word: string): boolean;
}

export async function chooseHidings({ settings, lists, dictionary }: Pruning): Promise<Hiding[]> {
  const { language, hideMature } = settings;
  async function hiding(reason: HidingReason, entries: string[], spared: readonly string[]): Promise<Hiding[]> {
    if (entries.length === 0) return [];
    const lemmas = entries.filter((entry) => !entry.includes('*'));
    const inflected = await dictionary.inflect(withEndings(lemmas, language.plurals ?? []));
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
export function hideWords({ settings, draft }: Pruning, hidings: readonly Hiding[], graphs: PackGraphs): void {
  if (hidings.length === 0) return;
  const [accepted, attested] = [new WordGraph(graphs.accepted), new WordGraph(graphs.attested)];
  const rows = hidings.flatMap(({ reason, entries, forms, hides }) => {
    const wild = entries.flatMap((entry) => (entry.includes('*') ? accepted.matching(patternOf(entry)) : []));
    const longer = attested.matching(havingPiece([...forms, ...entries], settings.language));
    const words = new Set([...forms, ...wild, ...longer]);
    const lemmas = new Set(entries);
    return [...words].filter(hides).map((word): HiddenWord => [word, reason, Number(lemmas.has(word))]);
  });
  draft.hiding.hide(rows);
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

/** Finds the words that `piecesOf` may match with one of these, since a graph has too many words to test them all. */
function havingPiece(pieces: readonly string[], { compounds, variants }: Language): Pattern<number> {
  const builder = new GraphBuilder();
  const prefixed = builder.paradigm(['', ...(compounds?.prefixes ?? [])], builder.words(pieces));
  const graph = new WordGraph(builder.toText(prefixed.endings));
  // Any other state is a node of that graph.
  const [found, missed] = [graph.root + 1, graph.root + 2];
  const follow = (state: number, letter: string): number => {
    const next = state < found ? (graph.follow(state, letter) ?? missed) : state;
    return next < found && graph.follow(next, '*') !== undefined ? found : next;
  };
  const accepts = (state: number): boolean => state === found || graph.isWordEnd[state] === 1;
  return {
    start: graph.root,
    step(state, letter) {
      if (isJoined(letter)) return accepts(state) ? found : graph.root;
      return [...(variants?.[letter] ?? letter)].reduce(follow, state);
    },
    accepts,
  };
}
