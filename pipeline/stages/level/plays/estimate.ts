/** Estimates each prompt's difficulty from plays, and trusts that estimate as far as held-out plays bear it out. */
import { sum } from '../../../sum.ts';
import { holdOut } from './hold-out.ts';
import { type Predictor, RaschModel } from './rasch.ts';
import type { Plays } from './tally.ts';

/** The variances of the beliefs that a fit starts from, in log odds. */
const VARIANCE = { oldOrder: 0.25, trait: 0.05, prompt: 0.25 };
/** The odds on the old order, before any play is seen. They keep a lucky run of noise from moving the levels. */
const ODDS_ON_OLD_ORDER = 50;
/**
 * A ladder gives hard prompts to strong players, so without players' names every level looks alike. Such plays
 * cannot flatten the old order's trend below this, in log odds for each standard deviation.
 */
const LEAST_TREND = 0.5;

export interface Estimate {
  /** The log odds that an average player misses each prompt. */
  difficulties: Float64Array;
  /** How many plays were held out, and the summed log loss of each order on them. */
  heldOut: number;
  oldLoss: number;
  newLoss: number;
  /** From 0 to 1: how far `difficulties` follow the new order. */
  trust: number;
}

/** Scaled to a mean of 0 and a variance of 1, so that one belief about weights suits every predictor. */
function predictor(raw: ArrayLike<number>, expected: number, variance: number): Predictor {
  const values = Float64Array.from(raw);
  const mean = sum(values) / values.length;
  const spread = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
  const scale = spread > 1e-9 ? 1 / spread : 0;
  return { values: values.map((value) => (value - mean) * scale), expected, variance };
}

/** `places` gives each prompt's place in the old order, easiest first. Each of `traits` has a value for each prompt. */
export async function estimateDifficulty(
  plays: Plays,
  places: readonly number[],
  traits: readonly ArrayLike<number>[],
  pause: () => Promise<void>,
): Promise<Estimate> {
  const { training, test } = holdOut(plays);
  const train = (predictors: Predictor[], ownVariance: number): Promise<RaschModel> =>
    new RaschModel(plays.starts.length - 1, places.length, predictors, ownVariance).fit(training, pause);
  const oldOrder = predictor(places, 1, VARIANCE.oldOrder);

  let old = await train([oldOrder], 0);
  // The old order gets no credit for plays that run against it.
  if (old.weights[1]! < 0) old = await train([], 0);
  const model = await train(
    [oldOrder, ...traits.map((values) => predictor(values, 0, VARIANCE.trait))],
    VARIANCE.prompt,
  );
  const [oldLoss, newLoss] = [old.loss(test), model.loss(test)];
  const trust = 1 / (1 + ODDS_ON_OLD_ORDER * Math.exp(newLoss - oldLoss));

  await model.fit(plays, pause);
  const trend = model.difficulties.reduce((sum, fitted, i) => sum + fitted * oldOrder.values[i]!, 0) / places.length;
  const restored = plays.anonymous * Math.max(0, LEAST_TREND - Math.abs(trend));
  const difficulties = oldOrder.values.map(
    (place, i) => trust * (model.difficulties[i]! + restored * place) + (1 - trust) * (model.weights[0]! + place),
  );
  return { difficulties, heldOut: sum(test.times), oldLoss, newLoss, trust };
}
