import { plural } from '../../../format.ts';
import { UserFile } from '../../../io/user-file.ts';
import type { Language } from '../../../language/languages.ts';
import type { Format, ReadOptions, ReadReport, SkipReason } from '../../../model/reading.ts';
import { estimateCount } from '../../../model/starter.ts';
import { MAX_WORD_BYTES, type Tally } from '../tally.ts';
import { doubtTallies, TRUTH_VALUES } from './doubts.ts';

/** `casa_NOUN` and `_NOUN_`, in a list that was made from Google's tokens. */
const GOOGLE_TAG = /_(NOUN|VERB|ADJ|ADV|PRON|DET|ADP|NUM|CONJ|PRT|X|\.|START|END|ROOT)_?$/;

/** The tally counts bytes much faster than strings. What does not fit here is too long for a word anyway. */
const TOKEN_BYTES = Buffer.alloc(2 * MAX_WORD_BYTES);

/** Counts one document into `reading`, and notes there what it took it for. */
export type Reader<Source> = (source: Source, reading: Reading) => Promise<void>;

/** One document on its way into the tally. Every row ends up counted, or skipped for a reason. */
export class Reading extends UserFile {
  format: Format = 'list';
  layout = '';
  counted = 0;
  isEstimated = false;
  /** An example of what was no word. */
  firstSkipped: string | undefined;
  /** How many of a workbook's words had become TRUE or FALSE. */
  truthValues = 0;
  readonly skipped: ReadReport['skipped'] = {};
  private readonly warnings: string[] = [];
  protected override advice = {
    longLine: 'If this is running text, add --format text.',
    openQuote: 'In a list, --skip-bad-rows passes over the row.',
  };
  private rank = 0;
  private firstBadRow: string | undefined;

  constructor(
    name: string,
    readonly options: ReadOptions,
    readonly language: Language,
    readonly tally: Tally,
  ) {
    super(name, (problem) => this.warnings.push(problem));
  }

  record(outcome: 'counted' | SkipReason, rows = 1): void {
    if (outcome === 'counted') this.counted += rows;
    else if (rows > 0) this.skipped[outcome] = (this.skipped[outcome] ?? 0) + rows;
  }

  override passOver(rows: number): void {
    this.record('not-data', rows);
  }

  /** `rows` is more than one for a token that a text has several times. */
  add(token: string, count: number, rows = 1): void {
    const outcome = this.tally.addBytes(TOKEN_BYTES, 0, TOKEN_BYTES.write(token), count);
    this.record(outcome === 'not-a-word' ? this.reasonToSkip(token) : outcome, rows);
  }

  /** For words that come with no counts, the commonest first. */
  addRanked(token: string): void {
    this.format = 'ranked';
    this.add(token, estimateCount(++this.rank));
  }

  private reasonToSkip(token: string): SkipReason {
    if (GOOGLE_TAG.test(token)) return 'tagged';
    if (TRUTH_VALUES.includes(token)) this.truthValues++;
    this.firstSkipped ??= token;
    return 'not-a-word';
  }

  /** Stops at a malformed row of a list, unless such rows are to be skipped. */
  override badRow(line: number | string, problem: string, hint = ''): void {
    const place = typeof line === 'string' ? line : this.placeOf(line);
    if (!this.options.skipBadRows) {
      throw this.errorAt(place, problem, `${hint} Mend or remove that row, or add --skip-bad-rows.`.trim());
    }
    this.firstBadRow ??= `${place}: ${problem}`;
    this.record('bad-row');
  }

  report(encoding = 'utf-8'): ReadReport {
    const { name, format, layout, counted, skipped, options, warnings } = this;
    doubtTallies(this);
    if (skipped['bad-row'])
      warnings.push(`skipped ${plural(skipped['bad-row'], 'malformed row')}, first at ${this.firstBadRow}`);
    if (options.years && format !== 'ngram') warnings.push('it has no years, so --years does not apply to it.');
    if (skipped['not-utf8'])
      warnings.push('some tokens are not UTF-8, and were skipped. --encoding reads other encodings.');
    const isEstimated = this.isEstimated || format === 'ranked';
    return { name, format, layout, encoding, isEstimated, counted, skipped, warnings };
  }
}
