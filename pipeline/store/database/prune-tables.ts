/** The queries of sql/prune.sql, with their types. */
import type { RuleName } from '../../model/rules.ts';
import type { Connection } from './connection.ts';

/** A place is one number: see `trigraph_places` in sql/migrations/. */
export const POSITIONS_PER_RANK = 1000;
const PAST_WORDS = '\u{10ffff}';

export type Candidate = [word: string, count: number, lowercaseCount: number];
export type CliticForm = [word: string, host: string, count: number, lowercaseCount: number];

/** The first three are pruning's results. The others are saved only with a glossary. */
export type GraphName = 'accepted' | 'attested' | 'capitalized' | 'words' | 'guesses' | 'glossary';

export interface DropTotal {
  rule: RuleName;
  entries: number;
  occurrences: number;
}

export interface CountRange {
  least: number;
  below: number;
}

export interface Thresholds {
  minWordCount: number;
  /** Words seen less often than this are dropped as rare without a look at them. */
  examinedFrom: number;
  lowercaseOnly: boolean;
  refuseOffensive?: boolean | undefined;
}

export class PruneTables {
  constructor(private readonly connection: Connection) {}

  clear(part: 'verdicts' | 'overrides' | 'kept' | 'trigraphs'): void {
    this.connection.script(`prune/clear-${part}`);
  }

  wordsLike(glob: string): Iterable<Candidate> {
    return this.connection.query<Candidate>('prune/words-like').raw().iterate(glob);
  }

  countOf(word: string): number {
    return this.connection.query<number>('prune/count-of').pluck().get(word) ?? 0;
  }

  addCliticForms(forms: Iterable<CliticForm>): void {
    this.connection.insertAll('prune/add-clitic-forms', forms);
  }

  /**
   * Adds the words in this range to `verdicts`, as junk, and gives them. It looks at `size` words at a time, so that
   * a thread can check one batch while the next is added.
   */
  *addCandidates(range: CountRange, lowercaseOnly: boolean, size: number): Generator<string[]> {
    const value = (query: string, values: object): string | undefined =>
      this.connection.query<string>(`prune/${query}`).pluck().get(values);
    for (let after = ''; after !== PAST_WORDS; ) {
      const last = value('end-of-stretch', { after, size }) ?? PAST_WORDS;
      const values = { ...range, after, last, lowercaseOnly: Number(lowercaseOnly) };
      const { changes } = this.connection.query('prune/add-candidates').run(values);
      if (changes > 0) yield value('candidates', values)!.split('\n');
      after = last;
    }
  }

  countsOf(words: readonly string[]): [count: number, lowercaseCount: number][] {
    return this.connection.query<[number, number]>('prune/counts-of').raw().all(JSON.stringify(words));
  }

  setVerdict(verdict: string, words: readonly string[]): void {
    this.connection.query('prune/set-verdict').run(verdict, JSON.stringify(words));
  }

  indexVerdicts(): void {
    this.connection.script('prune/index-verdicts');
  }

  /** Those of the corpus's `limit` commonest words that are wanted, commonest first. */
  commonestWords(leastCount: number, limit: number, isWanted: (word: string) => boolean = () => true): string[] {
    // Numbers sort far faster than rows, so they first tell which rows are worth it.
    const counts = this.connection.query<string>('prune/counts-from').pluck().get(leastCount)!;
    const least = Float64Array.from(JSON.parse(counts)).sort().at(-limit) ?? leastCount;
    const words = this.connection.query<string | null>('prune/words-from').pluck().get(least)?.split('\n') ?? [];
    return this.connection
      .query<string>('prune/by-count')
      .pluck()
      .all(JSON.stringify(words.filter(isWanted)), limit);
  }

  addOffensive(words: readonly string[]): void {
    this.connection.query('prune/add-offensive').run(JSON.stringify(words));
  }

  corpusAnswers(): string[] {
    return this.connection.query<string>('read/corpus-answers').pluck().all();
  }

  saveGraphs(graphs: Partial<Record<GraphName, string>>): void {
    for (const [name, nodes] of Object.entries(graphs)) this.connection.query('prune/save-graph').run(name, nodes);
  }

  addPlaces(rows: Iterable<[trigraph: string, accepted: number, places: string]>): void {
    this.connection.insertAll('prune/add-places', rows);
  }

  addOverrides(words: readonly string[], isAllowed: boolean, lowercaseOnly: boolean): void {
    const flags = { isAllowed: Number(isAllowed), lowercaseOnly: Number(lowercaseOnly) };
    for (const word of words) this.connection.query('prune/add-override').run({ word, ...flags });
  }

  /** Fills `corpus_answers`. */
  collectAnswers(thresholds: Thresholds, isOffensive: (word: string) => boolean): void {
    this.connection.sqlite.function('is_offensive', (word: string) => Number(isOffensive(word)));
    this.connection.query('prune/collect-answers').run(thresholds);
    if (thresholds.refuseOffensive) this.connection.script('prune/refuse-answers');
  }

  /** Then fills `unigrams`, and says how many words were kept. */
  keepWords(thresholds: Thresholds, occurrences: number): number {
    return this.connection.query('prune/collect-unigrams').run({ ...thresholds, occurrences }).changes;
  }

  drops(thresholds: Thresholds): (DropTotal & { examples: string[] })[] {
    const values = { ...thresholds, lowercaseOnly: Number(thresholds.lowercaseOnly) };
    const commonest = this.connection.query<string>('prune/commonest-dropped').pluck();
    const totals = this.connection.query<DropTotal>('prune/drops').all(values);
    return totals.map((total) => ({ ...total, examples: commonest.all({ ...values, rule: total.rule }) }));
  }

  commonOutsideAlphabet(commonest: number, limit: number): string[] {
    return this.connection.query<string>('prune/common-outside-alphabet').pluck().all({ commonest, limit });
  }

  wordsShorterThan(length: number): [word: string, count: number][] {
    return this.connection.query<[string, number]>('prune/words-shorter-than').raw().all(length);
  }

  addAllTrigraphs(counts: ReadonlyMap<string, number>): void {
    this.connection.insertAll('prune/add-all-trigraphs', counts);
  }

  addTrigraphs(rows: Iterable<[trigraph: string, count: number, rank: number | null, answers: number]>): void {
    this.connection.insertAll('prune/add-trigraphs', rows);
  }
}
