/** The file of `--vocabulary`: a list of words, or a table that has their meanings beside them. */

import { basename } from 'node:path';
import type { Reporter } from '../../events.ts';
import { plural } from '../../format.ts';
import { spellingsMeant } from '../../games/guess.ts';
import { sha256OfFile } from '../../io/files.ts';
import { displayPath } from '../../io/paths.ts';
import type { Language } from '../../language/languages.ts';
import { hasLetter, normalize, TOKEN } from '../../language/word.ts';
import { type Lesson, OWN_GLOSSARY } from '../../model/glossary.ts';
import { guessRules } from '../../model/guess-rules.ts';
import type { Meaning } from '../../model/pack.ts';
import type { CorpusDatabase } from '../../store/database/corpus-database.ts';
import { share } from '../../tables/find-table.ts';
import { LIST_LIMITS, readTables } from '../../tables/read-tables.ts';
import { ADD_HEADINGS, readTaughtTable, type TaughtTable, taughtKind, taughtRows } from '../../tables/taught.ts';
import { type Term, termsOf } from '../../tables/terms.ts';
import { entriesOf, unclearColumns } from '../../tables/word-list.ts';

/** Translations share some words with the language, as English `large` and `pardon` do with French, but not most. */
const SHARE_OF_TRANSLATIONS = 0.6;

type Spell = (word: string) => string | undefined;

/** It is read before any download, but only the accepted words can settle which of its columns is which. */
export interface ClassList {
  /** Every word of the file, in whatever column. */
  tokens: string[];
  /** A word that the game does not accept stays as it was written. */
  lessonFor(corpus: CorpusDatabase): Lesson;
}

export async function readClassList(path: string, language: Language, reporter: Reporter): Promise<ClassList> {
  const options = { flag: '--vocabulary', warn: reporter.warn, limits: LIST_LIMITS };
  const tables: TaughtTable[] = [];
  for await (const table of readTables(path, taughtKind(language), options)) {
    tables.push(await readTaughtTable(table, language));
  }
  const source = { name: basename(path), ...OWN_GLOSSARY, sha256: await sha256OfFile(path), date: null };

  function settle(spell: Spell): Lesson {
    const words = new Map<string, Meaning | undefined>();
    for (const unsettled of tables) {
      const table = settleColumns(unsettled, language, spell);
      if (table) addRows(table, words, language, spell);
      else for (const word of wordsIn(unsettled, language)) words.set(word, words.get(word));
      if (table?.columns.meaning === undefined) continue;
      const rows = `${displayPath(path)} has ${plural(table.cells.length, 'row')}`;
      const { term, meaning } = table.columns;
      reporter.note(`${rows}, with words in column ${term + 1} and their meanings in column ${meaning + 1}.`);
    }
    return { words, source: [...words.values()].some(Boolean) ? source : undefined };
  }

  let lesson: Lesson | undefined;
  return {
    tokens: tables.flatMap((table) => wordsIn(table, language)),
    lessonFor: (corpus) => (lesson ??= settle(spellerFor(corpus))),
  };
}

/** A teacher writes `1. el perro`, and means its words. */
function wordsIn({ cells }: TaughtTable, language: Language): string[] {
  const text = cells.flatMap(entriesOf).join('\n');
  return [...new Set(normalize(text, language).match(TOKEN))].filter(hasLetter);
}

/** Gives a word as the game would take it: `canción` for `cancion`. */
export function spellerFor(corpus: CorpusDatabase): Spell {
  const { settings } = corpus.steps.prune!.details;
  const [accepted, rules] = [corpus.acceptedWords(), guessRules(corpus.language, settings)];
  return (word) => spellingsMeant(accepted, rules, word)[0]?.word;
}

/** Nothing, for a plain list that only has several words on a line. */
function settleColumns(table: TaughtTable, language: Language, spell: Spell): TaughtTable | undefined {
  const { cells, columns, spare, isLabelled } = table;
  const { term, meaning } = columns;
  if (isLabelled) return table;
  if (meaning === undefined) return undefined;
  const withBoth = cells.filter((row) => row[meaning] && entriesOf(row).length > 1);
  const termsIn = (column: number): Term[] => withBoth.flatMap((row) => termsOf(row[column] ?? '', language));
  const shareAccepted = (column: number): number =>
    share(
      termsIn(column).flatMap(({ words }) => words),
      spell,
    );
  const [ofTerms, ofMeanings] = [shareAccepted(term), shareAccepted(meaning)];
  const isForMost = withBoth.length > cells.length / 2;
  if (isForMost && ofTerms < SHARE_OF_TRANSLATIONS * ofMeanings)
    return { ...table, columns: { term: meaning, meaning: term } };

  const isTranslated = (column: number): boolean => shareAccepted(column) < SHARE_OF_TRANSLATIONS * ofTerms;
  const arePairs = cells.length > 1 && withBoth.length > 0.8 * cells.length && spare.length === 0;
  if (arePairs || isTranslated(meaning)) return table;
  const holdsPhrases = (column: number): boolean => share(termsIn(column), ({ words }) => words.length === 1) < 0.5;
  if (isForMost && [meaning, ...spare].some((column) => isTranslated(column) || holdsPhrases(column))) {
    throw unclearColumns(table.name, withBoth[0]!, ADD_HEADINGS);
  }
  return undefined;
}

function addRows(table: TaughtTable, lesson: Map<string, Meaning | undefined>, language: Language, spell: Spell): void {
  const terms = taughtRows(table).flatMap((row) => termsOf(row.term, language).map((term) => ({ row, ...term })));
  // `terre` takes the meaning of `pomme de terre` only if it has no row of its own.
  for (const { row, headword, words } of terms.sort((a, b) => a.words.length - b.words.length)) {
    for (const written of words) {
      const word = spell(written) ?? written;
      const lemma = termsOf(row.lemma ?? '', language)[0]?.headword ?? (headword === written ? word : headword);
      const earlier = lesson.get(word);
      const isAnotherSense = earlier?.lemma === lemma && row.meaning && earlier.gloss !== row.meaning;
      if (isAnotherSense) lesson.set(word, { ...earlier, gloss: `${earlier.gloss}; ${row.meaning}` });
      else lesson.set(word, earlier ?? (row.meaning ? { lemma, pos: row.pos ?? null, gloss: row.meaning } : undefined));
    }
  }
}
