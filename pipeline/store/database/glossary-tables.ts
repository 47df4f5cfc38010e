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

export class GlossaryTables {
  constructor(private readonly connection: Connection) {}

  replaceMeanings(rows: Iterable<[word: string, meaning: Meaning, source: string]>): void {
    this.connection.script('glossary/clear-meanings');
    for (const [word, { lemma, pos, gloss }, source] of rows) {
      this.connection.query('glossary/add-meanings').run(word, lemma, pos, gloss);
      this.connection.query('glossary/add-sources').run(word, source);
    }
  }

  meaning(word: string): Meaning | undefined {
    return this.connection.query<Meaning>('glossary/meaning').get(word);
  }

  sourceOfMeaning(word: string): string | undefined {
    return this.connection.query<string>('glossary/source-of-meaning').pluck().get(word);
  }

  lemmas(): Map<string, string> {
    return new Map(this.connection.query<[string, string]>('glossary/lemmas').raw().iterate());
  }

  explainedExamples(): ExplainedExample[] {
    return this.connection.query<ExplainedExample>('glossary/explained-examples').all();
  }

  /** The words whose verdict a glossary could change. */
  examined(leastCount: number): Iterable<ExaminedWord> {
    return this.connection.query<ExaminedWord>('glossary/examined').iterate(leastCount);
  }

  applyRulings(rulings: readonly (GlossaryRuling & { word: string })[]): void {
    const rows = rulings.map(({ word, source, was, verdict }) => [word, source, was, verdict]);
    this.connection.insertAll('glossary/add-rulings', rows);
    this.connection.script('glossary/apply-rulings');
  }

  undoRulings(): void {
    this.connection.script('glossary/undo-rulings');
  }

  rulings(word: string): GlossaryRuling[] {
    return this.connection.query<GlossaryRuling>('glossary/rulings').all(word);
  }
}
