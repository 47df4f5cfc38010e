/** `--plays`: sorts the prompts by how hard players found them. docs/plays.md explains the method. */

import type { Reporter } from '../../../events.ts';
import { plural } from '../../../format.ts';
import type { PlaysSummary, PromptPlays } from '../../../store/database/level-tables.ts';
import { sum } from '../../../sum.ts';
import { type Build, yieldToEvents } from '../../context.ts';
import type { Candidate } from '../candidates.ts';
import { easiestFirst } from '../grade.ts';
import { type Pins, pinnedLevel } from '../pin.ts';
import { estimateDifficulty } from './estimate.ts';
import { readPlays } from './read-plays.ts';
import type { Plays } from './tally.ts';
import { measureTraits } from './traits.ts';

export interface Regraded {
  /** The new level of each prompt. */
  levels: number[];
  rows: PromptPlays[];
  summary: PlaysSummary;
}

const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

/** `graded` has each prompt's level by `--grading`. Every level keeps its size. */
export async function regrade(
  build: Build,
  prompts: readonly Candidate[],
  graded: readonly number[],
  pins: Pins | undefined,
): Promise<Regraded> {
  const trigraphs = prompts.map(({ trigraph }) => trigraph);
  const plays = await readPlays(build, trigraphs);
  const oldOrder = easiestFirst(prompts, build.settings.grading);
  const places = new Array<number>(prompts.length);
  for (const [place, prompt] of oldOrder.entries()) places[prompt] = place;

  const traits = await measureTraits(build, prompts);
  const estimate = await estimateDifficulty(plays, places, traits, () => yieldToEvents(build));
  const difficulties = estimate.difficulties.map(rounded);
  const levels = new Array<number>(prompts.length);
  for (const [place, prompt] of oldOrder.toSorted((a, b) => difficulties[a]! - difficulties[b]!).entries()) {
    levels[prompt] = graded[oldOrder[place]!]!;
  }

  const { tries, solved } = totalsOf(plays, prompts.length);
  const { heldOut, oldLoss, newLoss, trust } = estimate;
  const summary: PlaysSummary = {
    plays: sum(tries),
    solved: sum(solved),
    prompts: tries.filter(Boolean).length,
    players: plays.starts.length - 1 - Math.ceil(plays.anonymous),
    heldOut,
    oldLoss: rounded(oldLoss / (heldOut || 1)),
    newLoss: rounded(newLoss / (heldOut || 1)),
    isBetter: trust > 0.5,
  };
  const { maxMove } = build.settings;
  const before = trigraphs.map((trigraph, i) => pins?.get(trigraph) ?? graded[i]!);
  const moved = trigraphs.filter((trigraph, i) => pinnedLevel(levels[i]!, pins?.get(trigraph), maxMove) !== before[i]);
  tellOf(summary, moved.length, build.reporter);
  if (plays.anonymous > 0.5) {
    build.reporter.warn(
      'Most plays name no player, so skill cannot be allowed for. If several people played, add a column named player.',
    );
  }
  if (pins && maxMove === 0) {
    build.reporter.warn(
      'Pinned prompts keep their levels, so --plays places only the new ones. --max-move lets the others move.',
    );
  }

  const rows = trigraphs.map(
    (trigraph, i): PromptPlays => [trigraph, tries[i]!, solved[i]!, difficulties[i]!, before[i]!],
  );
  return { levels, rows, summary };
}

function totalsOf({ outcomes, times }: Plays, prompts: number): { tries: number[]; solved: number[] } {
  const [tries, solved] = [new Array<number>(prompts).fill(0), new Array<number>(prompts).fill(0)];
  outcomes.forEach((outcome, i) => {
    tries[outcome >> 1]! += times[i]!;
    if (outcome & 1) solved[outcome >> 1]! += times[i]!;
  });
  return { tries, solved };
}

function tellOf(summary: PlaysSummary, moved: number, reporter: Reporter): void {
  const { plays, solved, prompts, players, heldOut, oldLoss, newLoss, isBetter } = summary;
  const by = players > 0 ? `, by ${plural(players, 'player')}` : '';
  reporter.note(
    `Plays: ${plural(plays, 'play')} of ${plural(prompts, 'prompt')}${by}. ${plural(moved, 'prompt')} changed level.`,
  );
  if (heldOut > 0) {
    const [before, after] = [oldLoss.toFixed(3), newLoss.toFixed(3)];
    reporter.note(
      `On ${plural(heldOut, 'held-out play')}, the log loss is ${before} for the old order and ${after} for the new. Lower is better.`,
    );
  }
  if (isBetter) return;
  const cause =
    solved === 0 || solved === plays
      ? `${solved === 0 ? 'No' : 'Every'} play was solved, so the new order is no better than the old. Check the column named solved`
      : 'The new order is no better than the old, as far as these plays can show. Gather more of them';
  reporter.warn(`${cause}. The levels stay close to the old order.`);
}
