/** The queries of sql/prune.sql, with their types. */
import type { RuleName } from '../../model/rules.ts';
import type { Connection } from './connection.ts';

/** A place is one number: see `trigraph_places` in sql/migrations/. */
export const POSITIONS_PER_RANK = 1000;
const PAST_WORDS = '\u{10ffff}';

export type Candidate = [word: string, count: number, lowercaseCount: number];
/** A row of `clitic_forms`: an elided form or a second spelling, and the word that gets its count. */
export type CreditedForm = [word: string, host: string, count: number, lowercaseCount: number];
type TrigraphRow = [trigraph: string, count: number, rank: number | null, answers: number];
type PlacesRow = [trigraph: string, accepted: number, places: string];
type Words = readonly string[];

/** The first three are pruning's results. The others are saved only with a glossary. */
export type GraphName = 'accepted' | 'attested' | 'capitalized' | 'words' | 'guesses' | 'glossary';

export interface DropTotal {
  rule: RuleName;
  entries: number;
  occurrences: number;
}

export interface Thresholds {
  minWordCount: number;
  /** Words seen less often than this are dropped as rare without a look at them. */
  examinedFrom: number;
  lowercaseOnly: boolean;
  refuseOffensive?: boolean | undefined;
}

export type PruneTables = ReturnType<typeof pruneTables>;

export const pruneTables = (db: Connection) => ({
  clear: (part: 'verdicts' | 'overrides' | 'kept' | 'trigraphs') => db.script(`prune/clear-${part}`),
  wordsLike: (glob: string) => db.rows<Candidate>('prune/words-like').iterate(glob),
  countOf: (word: string) => db.values<number>('prune/count-of').get(word) ?? 0,
  addCreditedForms: (forms: Iterable<CreditedForm>) => db.insertAll('prune/add-credited-forms', forms),

  /**
   * Adds the words in this range to `verdicts`, as junk, and gives them. It looks at `size` words at a time, so that
   * a thread can check one batch while the next is added.
   */
  *addCandidates(range: { least: number; below: number }, lowercaseOnly: boolean, size: number): Generator<string[]> {
    for (let after = ''; after !== PAST_WORDS; ) {
      const last = db.values<string>('prune/end-of-stretch').get({ after, size }) ?? PAST_WORDS;
      const stretch = { ...range, after, last, lowercaseOnly: Number(lowercaseOnly) };
      const { changes } = db.query('prune/add-candidates').run(stretch);
      if (changes > 0) yield db.values<string>('prune/candidates').get(stretch)!.split('\n');
      after = last;
    }
  },

  countsOf: (words: Words) => db.rows<[count: number, lowercase: number]>('prune/counts-of').all(JSON.stringify(words)),
  setVerdict: (verdict: string, words: Words) => db.query('prune/set-verdict').run(verdict, JSON.stringify(words)),
  indexVerdicts: () => db.script('prune/index-verdicts'),

  /** Those of the corpus's `limit` commonest words that are wanted, commonest first. */
  commonestWords(leastCount: number, limit: number, isWanted: (word: string) => boolean = () => true): string[] {
    // Numbers sort far faster than rows, so they first tell which rows are worth it.
    const counts = db.values<string>('prune/counts-from').get(leastCount)!;
    const least = Float64Array.from(JSON.parse(counts)).sort().at(-limit) ?? leastCount;
    const words = db.values<string | null>('prune/words-from').get(least)?.split('\n') ?? [];
    return db.values<string>('prune/by-count').all(JSON.stringify(words.filter(isWanted)), limit);
  },

  addOffensive: (words: Words) => db.query('prune/add-offensive').run(JSON.stringify(words)),

  addOverrides(words: Words, isAllowed: boolean, lowercaseOnly: boolean): void {
    const flags = { isAllowed: Number(isAllowed), lowercaseOnly: Number(lowercaseOnly) };
    for (const word of words) db.query('prune/add-override').run({ word, ...flags });
  },

  /** Fills `corpus_answers`. */
  collectAnswers(thresholds: Thresholds, isOffensive: (word: string) => boolean): void {
    db.sqlite.function('is_offensive', (word: string) => Number(isOffensive(word)));
    db.query('prune/collect-answers').run(thresholds);
    if (thresholds.refuseOffensive) db.script('prune/refuse-answers');
  },

  /** Then fills `unigrams`, and says how many words were kept. */
  keepWords: (thresholds: Thresholds, occurrences: number) =>
    db.query('prune/collect-unigrams').run({ ...thresholds, occurrences }).changes,

  corpusAnswers: () => db.values<string>('read/corpus-answers').all(),
  saveGraphs: (graphs: Partial<Record<GraphName, string>>) => db.insertAll('prune/save-graph', Object.entries(graphs)),

  drops(thresholds: Thresholds): (DropTotal & { examples: string[] })[] {
    const values = { ...thresholds, lowercaseOnly: Number(thresholds.lowercaseOnly) };
    const commonest = db.values<string>('prune/commonest-dropped');
    const totals = db.query<DropTotal>('prune/drops').all(values);
    return totals.map((total) => ({ ...total, examples: commonest.all({ ...values, rule: total.rule }) }));
  },

  commonOutsideAlphabet: (commonest: number, limit: number) =>
    db.values<string>('prune/common-outside-alphabet').all({ commonest, limit }),
  wordsShorterThan: (length: number) => db.rows<[word: string, count: number]>('prune/words-shorter-than').all(length),
  addAllTrigraphs: (counts: ReadonlyMap<string, number>) => db.insertAll('prune/add-all-trigraphs', counts),
  addTrigraphs: (rows: Iterable<TrigraphRow>) => db.insertAll('prune/add-trigraphs', rows),
  addPlaces: (rows: Iterable<PlacesRow>) => db.insertAll('prune/add-places', rows),
});
