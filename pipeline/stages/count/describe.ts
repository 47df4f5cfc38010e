import type { Reporter } from '../../events.ts';
import { formatCount, plural } from '../../format.ts';
import type { ReadReport, SkipReason } from '../../model/reading.ts';

/** With more documents than this, those that were read alike share a line. */
const MAX_DOCUMENTS_LISTED = 12;

export function skippedIn(reports: readonly ReadReport[]): Map<SkipReason, number> {
  const skipped = new Map<SkipReason, number>();
  for (const report of reports) {
    for (const [reason, rows] of Object.entries(report.skipped) as [SkipReason, number][]) {
      skipped.set(reason, (skipped.get(reason) ?? 0) + rows);
    }
  }
  return skipped;
}

function describe(reports: readonly ReadReport[]): string {
  const { name, layout, encoding, format } = reports[0]!;
  const skipped = [...skippedIn(reports)];
  const skippedRows = skipped.reduce((sum, [, rows]) => sum + rows, 0);
  const rows = reports.reduce((sum, { counted }) => sum + counted, skippedRows);
  const reasons = skipped.map(([reason, count]) => `${formatCount(count)} ${reason}`).join(', ');
  return (
    `${name}${reports.length > 1 ? ` and ${formatCount(reports.length - 1)} more` : ''}: ${layout}; ${encoding}; ` +
    `${plural(rows, format === 'text' ? 'token' : 'row')} read, ${formatCount(skippedRows)} skipped${reasons && ` (${reasons})`}.`
  );
}

/** Says what each document was taken for, so that a wrong guess is seen. */
export function describeReadings(reports: readonly ReadReport[], reporter: Reporter): void {
  const groups = new Map<string, ReadReport[]>();
  for (const report of reports) {
    const key = reports.length > MAX_DOCUMENTS_LISTED ? report.layout + report.encoding : report.name;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(report);
  }
  for (const group of groups.values()) {
    reporter.note(describe(group));
    const warnings = group.flatMap(({ name, warnings }) => warnings.map((warning) => `${name}: ${warning}`));
    for (const warning of warnings.slice(0, MAX_DOCUMENTS_LISTED)) reporter.warn(warning);
  }
}
