/** The part of the report that shows what `--plays` changed. */
import { formatCount, plural } from '../../../format.ts';
import type { Manifest } from '../../../model/pack.ts';
import type { PlaysSummary } from '../../../store/database/level-tables.ts';
import type { PlayedPrompt } from '../../../store/database/report-tables.ts';
import { figure, shareChart } from './charts.ts';
import { type Html, html } from './html.ts';

const MOVES_LISTED = 10;

/** Levels that nobody played are left out. */
function sharesSolved(prompts: readonly PlayedPrompt[], when: 'before' | 'after'): [level: number, percent: number][] {
  const totals = new Map<number, { tries: number; solved: number }>();
  for (const prompt of prompts.filter(({ tries }) => tries > 0)) {
    const { tries = 0, solved = 0 } = totals.get(prompt[when]) ?? {};
    totals.set(prompt[when], { tries: tries + prompt.tries, solved: solved + prompt.solved });
  }
  return [...totals].sort(([a], [b]) => a - b).map(([level, { tries, solved }]) => [level, (100 * solved) / tries]);
}

function largestMoves(moved: readonly PlayedPrompt[], lang: string): Html {
  const distance = ({ before, after }: PlayedPrompt): number => Math.abs(after - before);
  const rows = moved
    .toSorted((a, b) => distance(b) - distance(a) || b.tries - a.tries)
    .slice(0, MOVES_LISTED)
    .map(
      ({ trigraph, tries, solved, before, after }) =>
        html`<tr><td lang="${lang}">${trigraph}</td><td>${before} → ${after}</td><td>${tries > 0 ? `${Math.round((100 * solved) / tries)}% of ${formatCount(tries)}` : 'not played'}</td></tr>`,
    );
  return html`<table id="moves"><thead><tr><th>Prompt</th><th>Level</th><th>Solved</th></tr></thead><tbody>${rows}</tbody></table>`;
}

function verdict({ heldOut, oldLoss, newLoss, isBetter }: PlaysSummary): string {
  if (heldOut === 0) return 'There are too few to test the new order.';
  const losses = `${oldLoss.toFixed(3)} for the old order and ${newLoss.toFixed(3)} for the new`;
  const outcome = isBetter ? 'better' : 'not clearly better, and the levels stay close to the old one';
  return `On ${plural(heldOut, 'held-out play')}, the log loss is ${losses}. Lower is better, so the new order is ${outcome}.`;
}

export function playsSection({ lang, levels }: Manifest, summary: PlaysSummary, prompts: PlayedPrompt[]): Html {
  const moved = prompts.filter(({ before, after }) => before !== after);
  const shares = { before: sharesSolved(prompts, 'before'), after: sharesSolved(prompts, 'after') };
  const chart = figure(
    'Share solved by level',
    'Dashed is before, and solid is after. Both show the plays that the new order was fitted to.',
    shareChart('Share of plays solved in each level, before and after', levels.length, shares),
  );
  const moves = figure(
    'Prompts that moved most',
    `${plural(moved.length, 'prompt')} changed level.`,
    largestMoves(moved, lang),
  );
  return html`<h2>What the plays changed</h2>
<p id="plays">The levels were graded by ${plural(summary.plays, 'play')} of ${plural(summary.prompts, 'prompt')}. ${verdict(summary)}</p>
<div class="charts">${chart}${moved.length > 0 ? moves : ''}</div>
`;
}
