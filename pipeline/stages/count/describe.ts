import { basename, isAbsolute } from 'node:path';
import type { Reporter } from '../../events.ts';
import { formatCount, plural } from '../../format.ts';
import { withoutLogin } from '../../io/addresses.ts';
import type { ReadSummary } from '../../model/corpus.ts';
import type { ReadReport, SkipReason } from '../../model/reading.ts';
import { remember } from '../../remember.ts';

/** With more documents than this, those that were read alike share a line. */
const MOST_LINES = 12;

const documentsIn = (reports: readonly ReadSummary[]): number =>
  reports.reduce((sum, { others = 0 }) => sum + 1 + others, 0);

/** Of an address, or a path outside the current folder, only the file's name is stored: the rest may be private. */
export function withStoredNames<Document extends { name: string }>(documents: readonly Document[]): Document[] {
  const stored = (name: string): string => {
    if (/^https?:\/\//i.test(name)) return basename(withoutLogin(name).replace(/[?#].*/s, ''));
    return isAbsolute(name) ? basename(name) : name;
  };
  return documents.map((document) => ({ ...document, name: stored(document.name) }));
}

export function skippedIn(reports: readonly ReadReport[]): Map<SkipReason, number> {
  const skipped = new Map<SkipReason, number>();
  for (const report of reports) {
    for (const [reason, rows] of Object.entries(report.skipped) as [SkipReason, number][]) {
      skipped.set(reason, (skipped.get(reason) ?? 0) + rows);
    }
  }
  return skipped;
}

/** Where there are many documents, the first of each kind stands for the rest. */
function sumByKind(reports: readonly ReadSummary[], kindOf: (report: ReadReport) => string): ReadSummary[] {
  const groups = new Map<string, ReadSummary[]>();
  for (const report of reports) remember(groups, kindOf(report), () => []).push(report);
  return [...groups.values()].map((group) => ({
    ...group[0]!,
    others: documentsIn(group) - 1,
    counted: group.reduce((sum, { counted }) => sum + counted, 0),
    skipped: Object.fromEntries(skippedIn(group)),
  }));
}

const readingOf = ({ format, layout, encoding }: ReadReport): string => `${format} ${layout} ${encoding}`;
/** Warnings that differ only in their figures and quotations are of one kind. */
const warningsOf = ({ warnings }: ReadReport): string => warnings.join('\n').replace(/".*"|\d[\d,.]*/g, '');

/** As few reports as `describeReadings` needs, however many documents there are. */
export function condense(reports: ReadSummary[]): ReadSummary[] {
  if (documentsIn(reports) <= MOST_LINES) return reports;
  return sumByKind(reports, (report) => readingOf(report) + warningsOf(report));
}

function describe(report: ReadSummary): string {
  const { name, others, layout, encoding, format, counted } = report;
  const skipped = Object.entries(report.skipped);
  const skippedRows = skipped.reduce((sum, [, rows]) => sum + rows, 0);
  const reasons = skipped.map(([reason, count]) => `${formatCount(count)} ${reason}`).join(', ');
  return (
    `${name}${others ? ` and ${formatCount(others)} more` : ''}: ${layout}; ${encoding}; ` +
    `${plural(counted + skippedRows, format === 'text' ? 'token' : 'row')} read, ${formatCount(skippedRows)} skipped${reasons && ` (${reasons})`}.`
  );
}

/** Says what each document was taken for, so that a wrong guess is seen. */
export function describeReadings(reports: readonly ReadSummary[], reporter: Reporter): void {
  const grouped = (some: readonly ReadSummary[], kindOf: typeof readingOf): readonly ReadSummary[] =>
    documentsIn(reports) <= MOST_LINES ? some : sumByKind(some, kindOf).sort((a, b) => b.others! - a.others!);

  const readings = grouped(reports, readingOf);
  for (const report of readings.slice(0, MOST_LINES)) reporter.note(describe(report));
  const unlisted = documentsIn(readings.slice(MOST_LINES));
  if (unlisted > 0) reporter.note(`And ${plural(unlisted, 'file')} of other layouts.`);

  const warned = grouped(
    reports.flatMap((report) => report.warnings.map((warning) => ({ ...report, warnings: [warning] }))),
    warningsOf,
  );
  for (const { name, others, warnings } of warned) {
    reporter.warn(`${name}: ${warnings[0]}${others ? ` Likewise in ${plural(others, 'more file')}.` : ''}`);
  }
}
