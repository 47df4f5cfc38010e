/** Simulated players, whose prompts have a true difficulty that an estimate can be held against. */
import { Ladder } from '../../pipeline/games/ladder.ts';

export interface TruePrompt {
  trigraph: string;
  level: number;
  /** The log odds that an average player misses it. */
  difficulty: number;
}

export type Turn = [prompt: string, solved: number, player: string];

export function normal(random: () => number): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

export function standardized(values: number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const spread = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
  return values.map((value) => (value - mean) / spread);
}

/** Ties share the mean of their ranks. */
function ranks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const last = new Map(sorted.map((value, rank) => [value, rank]));
  const first = new Map([...sorted.entries()].reverse().map(([rank, value]) => [value, rank]));
  return values.map((value) => (first.get(value)! + last.get(value)!) / 2);
}

/** Spearman's. */
export function rankCorrelation(a: readonly number[], b: readonly number[]): number {
  const [x, y] = [standardized(ranks(a)), standardized(ranks(b))];
  return x.reduce((sum, value, i) => sum + value * y[i]!, 0) / x.length;
}

/** Gives each prompt a true difficulty that its level explains half of, for a rank correlation of about 0.7. */
export function withTrueDifficulty(prompts: { trigraph: string; level: number }[], random: () => number): TruePrompt[] {
  const levels = standardized(prompts.map(({ level }) => level));
  return prompts.map((prompt, i) => ({ ...prompt, difficulty: 1.2 * (levels[i]! + normal(random)) }));
}

class Climber extends Ladder {
  play(isRight: boolean): void {
    this.advance(isRight, this.level);
  }
}

/** Players of varied skill each start at level 1, and climb and drop by the game's own rules. */
export function* ladderTurns(
  prompts: readonly TruePrompt[],
  turns: number,
  random: () => number,
  turnsEach = 150,
): Generator<Turn> {
  const levels = Array.from({ length: Math.max(...prompts.map(({ level }) => level)) }, (_, below) =>
    prompts.filter(({ level }) => level === below + 1),
  );
  for (let played = 0, player = 1; played < turns; player++) {
    const skill = 1.5 + 1.2 * normal(random);
    const climber = new Climber(levels.length, 1);
    for (; climber.turns < turnsEach && played < turns; played++) {
      const level = levels[climber.level - 1]!;
      const { trigraph, difficulty } = level[Math.floor(random() * level.length)]!;
      const isRight = random() < 1 / (1 + Math.exp(difficulty - skill));
      climber.play(isRight);
      yield [trigraph, Number(isRight), `player-${player}`];
    }
  }
}

export function* asCsv(turns: Iterable<Turn>): Generator<string> {
  yield 'prompt,solved,player\n';
  for (const turn of turns) yield `${turn.join(',')}\n`;
}

/** A game in which a prompt is as easy as the words that begin with it are common, give or take some luck. */
export function easyAtStart(
  prompts: { trigraph: string; level: number }[],
  words: readonly [word: string, count: number][],
  random: () => number,
): TruePrompt[] {
  const worth = new Map<string, number>();
  for (const [word, count] of words) worth.set(word.slice(0, 3), (worth.get(word.slice(0, 3)) ?? 0) + Math.sqrt(count));
  const ease = standardized(prompts.map(({ trigraph }) => Math.log1p(worth.get(trigraph) ?? 0)));
  return prompts.map((prompt, i) => ({ ...prompt, difficulty: -1.5 * ease[i]! + 0.5 * normal(random) }));
}

/** Players of varied skill each meet 50 prompts, drawn by chance. */
export function* quizTurns(prompts: readonly TruePrompt[], turns: number, random: () => number): Generator<Turn> {
  for (let turn = 0, skill = 0; turn < turns; turn++) {
    if (turn % 50 === 0) skill = normal(random);
    const { trigraph, difficulty } = prompts[Math.floor(random() * prompts.length)]!;
    yield [trigraph, Number(random() < 1 / (1 + Math.exp(difficulty - skill))), `player-${Math.floor(turn / 50)}`];
  }
}
