/**
 * A Rasch model with predictors: the log odds that a player solves a prompt are skill − difficulty. Skills scatter
 * about zero, and difficulties about a weighted sum of the predictors. It is fitted by Newton steps, taken in turn
 * for the players and for the prompts.
 */
import { Matrix, solve } from 'ml-matrix';
import type { Plays } from './tally.ts';

export interface Predictor {
  /** One for each prompt. */
  values: Float64Array;
  /** What its weight is believed to be before any play, and the variance of that belief. */
  expected: number;
  variance: number;
}

const MAX_ROUNDS = 200;
/** In log odds, of which a level is about 0.2 wide. */
const SETTLED = 0.002;
/** A longer Newton step can overshoot, where the logistic curve is flat. */
const MAX_STEP = 1;
/** The weight of the constant, which says how hard the game is as a whole, could be almost anything. */
const CONSTANT_VARIANCE = 9;

const limited = (step: number): number => Math.max(-MAX_STEP, Math.min(MAX_STEP, step));

function largestChange(before: Float64Array, after: Float64Array): number {
  return before.reduce((most, was, i) => Math.max(most, Math.abs(was - after[i]!)), 0);
}

/** How widely skills or difficulties scatter, learnt from the plays by MacKay's rule for empirical Bayes. */
class Scatter {
  /** The first guess counts for as much as this many well-measured values. */
  private static readonly PRIOR_VALUES = 4;
  private squares = 0;
  private measured = 0;

  constructor(
    private readonly firstGuess: number,
    public variance = firstGuess,
  ) {}

  add(deviation: number, information: number): void {
    this.squares += deviation * deviation;
    this.measured += 1 - 1 / (1 + information * this.variance);
  }

  renew(): void {
    this.variance = (this.squares + Scatter.PRIOR_VALUES * this.firstGuess) / (this.measured + Scatter.PRIOR_VALUES);
    this.squares = this.measured = 0;
  }
}

export class RaschModel {
  readonly skills: Float64Array;
  readonly difficulties: Float64Array;
  /** The constant's, and then each predictor's. */
  weights: number[];
  private readonly predictors: Predictor[];
  private readonly skillScatter = new Scatter(1);
  private readonly promptScatter: Scatter;

  /** With an `ownVariance` of 0, a prompt has no difficulty of its own, beyond what the predictors say. */
  constructor(players: number, prompts: number, predictors: readonly Predictor[], ownVariance: number) {
    const constant = { values: new Float64Array(prompts).fill(1), expected: 0, variance: CONSTANT_VARIANCE };
    this.predictors = [constant, ...predictors];
    this.weights = this.predictors.map(({ expected }) => expected);
    this.skills = new Float64Array(players);
    this.difficulties = new Float64Array(prompts).map((_, prompt) => this.predict(prompt));
    this.promptScatter = new Scatter(ownVariance);
  }

  /** Goes on from the last fit, if there was one. It awaits `pause` after each round. */
  async fit(plays: Plays, pause: () => Promise<void>): Promise<this> {
    for (let round = 0, moved = Infinity; round < MAX_ROUNDS && moved > SETTLED; round++) {
      const [skills, difficulties] = [this.skills.slice(), this.difficulties.slice()];
      this.stepPrompts(...this.stepPlayers(plays));
      this.centre();
      moved = Math.max(largestChange(skills, this.skills), largestChange(difficulties, this.difficulties));
      await pause();
    }
    return this;
  }

  /** The negative log-likelihood of these plays, which must be by the same players. */
  loss({ starts, outcomes, times }: Plays): number {
    let sum = 0;
    this.skills.forEach((skill, player) => {
      for (let i = starts[player]!; i < starts[player + 1]!; i++) {
        if (times[i] === 0) continue;
        const lead = skill - this.difficulties[outcomes[i]! >> 1]!;
        sum += times[i]! * Math.log1p(Math.exp(outcomes[i]! & 1 ? -lead : lead));
      }
    });
    return sum;
  }

  private predict(prompt: number): number {
    return this.predictors.reduce((sum, { values }, k) => sum + this.weights[k]! * values[prompt]!, 0);
  }

  /** Gives, for each prompt, how many more misses it had than the new skills explain, and the variance of that. */
  private stepPlayers({ starts, outcomes, times }: Plays): [excess: Float64Array, information: Float64Array] {
    const { skills, skillScatter } = this;
    // In odds, a play costs one division and no exponential.
    const hardness = this.difficulties.map(Math.exp);
    const [excess, information] = [new Float64Array(hardness.length), new Float64Array(hardness.length)];
    for (let player = 0; player < skills.length; player++) {
      const end = starts[player + 1]!;
      let strength = Math.exp(skills[player]!);
      let surplus = -skills[player]! / skillScatter.variance;
      let known = 0;
      for (let i = starts[player]!; i < end; i++) {
        const chance = strength / (strength + hardness[outcomes[i]! >> 1]!);
        surplus += times[i]! * ((outcomes[i]! & 1) - chance);
        known += times[i]! * chance * (1 - chance);
      }
      skills[player]! += limited(surplus / (known + 1 / skillScatter.variance));
      skillScatter.add(skills[player]!, known);

      strength = Math.exp(skills[player]!);
      for (let i = starts[player]!; i < end; i++) {
        const prompt = outcomes[i]! >> 1;
        const chance = strength / (strength + hardness[prompt]!);
        excess[prompt]! += times[i]! * (chance - (outcomes[i]! & 1));
        information[prompt]! += times[i]! * chance * (1 - chance);
      }
    }
    skillScatter.renew();
    return [excess, information];
  }

  /** A ridge regression finds the weights. Each prompt's own result is then drawn towards what they predict. */
  private stepPrompts(excess: Float64Array, information: Float64Array): void {
    const { predictors, difficulties, promptScatter } = this;
    const { variance } = promptScatter;
    const evidence = difficulties.map((difficulty, prompt) => difficulty * information[prompt]! + excess[prompt]!);
    const pull = information.map((known) => 1 / (1 + known * variance));
    const dot = (a: Float64Array, b: Float64Array): number => {
      let sum = 0;
      for (let prompt = 0; prompt < a.length; prompt++) sum += a[prompt]! * b[prompt]! * pull[prompt]!;
      return sum;
    };
    const left = predictors.map((row) => {
      const weighted = row.values.map((value, prompt) => value * information[prompt]!);
      return predictors.map((column) => dot(weighted, column.values) + (row === column ? 1 / row.variance : 0));
    });
    const right = predictors.map((row) => dot(row.values, evidence) + row.expected / row.variance);
    this.weights = solve(new Matrix(left), Matrix.columnVector(right)).to1DArray();

    difficulties.forEach((difficulty, prompt) => {
      const predicted = this.predict(prompt);
      const drawn = pull[prompt]! * (predicted + variance * evidence[prompt]!);
      difficulties[prompt]! += limited(drawn - difficulty);
      promptScatter.add(drawn - predicted, information[prompt]!);
    });
    if (variance > 0) promptScatter.renew();
  }

  /** Moving all skills and difficulties together changes no chance, so steps in turn would only crawl that way. */
  private centre(): void {
    const { skills, difficulties, weights } = this;
    const ratio = this.skillScatter.variance / CONSTANT_VARIANCE;
    const shift = skills.reduce((sum, skill) => sum + skill, weights[0]! * ratio) / (skills.length + ratio);
    for (const values of [skills, difficulties]) for (let i = 0; i < values.length; i++) values[i]! -= shift;
    weights[0]! -= shift;
  }
}
