/** Turns rates into occurrences per billion words, which keeps three decimals of a rate per million. */

import { simplify } from '../../../../tables/headings.ts';
import type { CountProblem } from '../../../../tables/numbers.ts';

/** `912.44`, `912,44`, `1,234.5`, `1.234,5`, `3e-5` or `0.5%`. The last mark is the decimal one. */
export function parseRate(cell: string): number {
  const plain = cell.replace(/[\s'’_%]|[.,](?=.*[.,])/g, '').replace(',', '.');
  return plain === '' ? Number.NaN : Number(plain);
}

/** Logarithms of unknown base, and running totals. */
export function isUnscalable(heading = ''): boolean {
  return /\b(log|lg10|ln\b|cum)/.test(simplify(heading));
}

function scaleOf(heading: string, cells: readonly string[]): (rate: number) => number {
  if (/zipf/.test(heading)) return (zipf) => 10 ** zipf;
  if (/%|percent/.test(heading) || cells.some((cell) => cell.endsWith('%'))) return (percent) => percent * 1e7;
  const areShares = cells.reduce((sum, cell) => sum + (parseRate(cell) || 0), 0) <= 1.01 && !/mill|pm/.test(heading);
  return (rate) => rate * (areShares ? 1e9 : 1e3);
}

export function rateParser(
  heading: string | undefined,
  cells: readonly string[],
): (cell: string) => number | CountProblem {
  const scale = scaleOf(simplify(heading ?? ''), cells);
  return (cell) => {
    const rate = parseRate(cell);
    if (Number.isNaN(rate)) return 'not a number';
    if (rate < 0) return 'negative';
    const count = rate === 0 ? 0 : Math.max(1, Math.round(scale(rate)));
    return count > Number.MAX_SAFE_INTEGER ? 'too large to be exact' : count;
  };
}
