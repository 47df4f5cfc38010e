/** The queries of sql/glossary.sql, with their types. */
import type { Meaning } from '../../model/pack.ts';
import type { Connection } from './connection.ts';

export interface ExplainedExample extends Meaning {
  word: string;
  level: number;
}

export interface ExaminedWord {
  word: string;
  verdict: string;
  count: number;
  lowercaseCount: number;
}

/** A glossary's word against that of the other rules. */
export interface GlossaryRuling {
  source: string;
  was: string | null;
  /** One of the table `verdicts`, or `offensive`. */
  verdict: string;
}

export const glossaryTables = (db: Connection) => ({
  replaceMeanings(rows: Iterable<[word: string, meaning: Meaning, source: string]>): void {
    db.script('glossary/clear-meanings');
    for (const [word, { lemma, pos, gloss }, source] of rows) {
      db.query('glossary/add-meanings').run(word, lemma, pos, gloss);
      db.query('glossary/add-sources').run(word, source);
    }
  },

  meaning: (word: string) => db.query<Meaning>('glossary/meaning').get(word),
  sourceOfMeaning: (word: string) => db.values<string>('glossary/source-of-meaning').get(word),
  lemmas: () => new Map(db.rows<[word: string, lemma: string]>('glossary/lemmas').iterate()),
  explainedExamples: () => db.query<ExplainedExample>('glossary/explained-examples').all(),
  /** The words whose verdict a glossary could change. */
  examined: (leastCount: number) => db.query<ExaminedWord>('glossary/examined').iterate(leastCount),

  applyRulings(rulings: readonly (GlossaryRuling & { word: string })[]): void {
    const rows = rulings.map(({ word, source, was, verdict }) => [word, source, was, verdict]);
    db.insertAll('glossary/add-rulings', rows);
    db.script('glossary/apply-rulings');
  },

  undoRulings: () => db.script('glossary/undo-rulings'),
  rulings: (word: string) => db.query<GlossaryRuling>('glossary/rulings').all(word),
});
