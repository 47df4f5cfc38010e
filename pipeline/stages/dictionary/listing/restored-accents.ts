/** Tile games list their words without accents. Given such a list as the dictionary, the corpus puts them back. */
import { GraphBuilder } from '../../../graph/graph-builder.ts';
import { WordGraph } from '../../../graph/word-graph.ts';
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';
import { accentFoldingOf } from '../../../language/lookup.ts';
import type { Settings } from '../../../options/settings.ts';
import { shapeTest } from './shapes.ts';

/** A list that writes accents has them in far more of its words than this. */
const STRAY_ACCENTS = 0.001;
/** A plain spelling so many times further down the ranks is a slip (`cancion`), and not a word of its own (`esta`). */
const RANKS_BEHIND = 6;

export function lacksAccents(words: ReadonlySet<string>, language: Language): boolean {
  const folding = accentFoldingOf(language);
  let accented = 0;
  for (const word of words) if (foldAccents(word, folding) !== word) accented++;
  return Object.keys(folding).length > 0 && accented < words.size * STRAY_ACCENTS;
}

/** Gives the list's graph with the corpus's accented spellings, and without the plain ones that they replace. */
export function restoreAccents(graph: string, commonestFirst: readonly string[], settings: Settings): string {
  const { language } = settings;
  const list = new WordGraph(graph);
  const folding = accentFoldingOf(language);
  const accented: string[] = [];
  const accentedRanks = new Map<string, number>();
  const replaced = new Set<string>();
  const seen = new Set<string>();
  commonestFirst.forEach((word, rank) => {
    const plain = foldAccents(word, folding);
    if (!list.has(plain)) return;
    if (plain === word) {
      seen.add(plain);
      if (rank + 1 < RANKS_BEHIND * (accentedRanks.get(plain) ?? Infinity)) replaced.delete(plain);
      return;
    }
    accented.push(word);
    if (!accentedRanks.has(plain)) accentedRanks.set(plain, rank + 1);
    if (!seen.has(plain)) replaced.add(plain);
  });
  const builder = new GraphBuilder();
  const kept = builder.without(builder.load(list), builder.words(replaced));
  return builder.toText(builder.union(kept, builder.words(accented.filter(shapeTest(language, settings)))));
}
