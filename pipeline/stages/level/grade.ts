import type { Grading } from '../../options/options.ts';

export interface Gradable {
  count: number;
  /** The sum of `familiarity` over its answers. */
  familiarAnswers: number;
  /** The sum of `readiness` over its answers that may be shown. */
  recall: number;
}

/** Roughly the chance that a player knows a word: one half at Zipf 2.5. */
export function familiarity(zipf: number): number {
  return 1 / (1 + Math.exp(-2 * (zipf - 2.5)));
}

/**
 * How readily a word comes to mind, from its Zipf in each corpus that has it. In studies of word completion, that grows
 * about as the square root of its rate.
 */
export function readiness(...zipfs: number[]): number {
  return Math.sqrt(zipfs.reduce((rate, zipf) => rate + 10 ** zipf, 0));
}

/** Cuts `total` ranked items into levels whose sizes differ by at most one. */
function levelAtPosition(position: number, total: number, levels: number): number {
  return Math.floor((position * levels) / total) + 1;
}

function logLevels(prompts: readonly Gradable[], levels: number, minTrigraphCount: number): number[] {
  const low = Math.max(1, minTrigraphCount - 1);
  const top = prompts[0]?.count ?? low;
  return prompts.map(({ count }) => {
    if (count === top) return 1;
    const level = levels + 1 - Math.ceil((levels * Math.log(count / low)) / Math.log(top / low));
    return Math.min(levels, Math.max(1, level));
  });
}

/** Log bands may be empty by design, so they need only one prompt. */
export function fewestPrompts(grading: Grading, levels: number): number {
  return grading === 'log' ? 1 : levels;
}

/** The indexes of `prompts`, which come commonest first. That also breaks ties. */
export function easiestFirst(prompts: readonly Gradable[], grading: Grading): number[] {
  const order = prompts.map((_, index) => index);
  if (grading === 'answers') order.sort((a, b) => prompts[b]!.familiarAnswers - prompts[a]!.familiarAnswers);
  if (grading === 'recall') order.sort((a, b) => prompts[b]!.recall - prompts[a]!.recall);
  return order;
}

/** The level of each prompt. `prompts` come commonest first. */
export function grade(
  prompts: readonly Gradable[],
  grading: Grading,
  levels: number,
  minTrigraphCount: number,
): number[] {
  if (grading === 'log') return logLevels(prompts, levels, minTrigraphCount);
  const order = easiestFirst(prompts, grading);
  const graded = new Array<number>(prompts.length);
  for (const [position, index] of order.entries()) graded[index] = levelAtPosition(position, prompts.length, levels);
  return graded;
}
