import { seededRandom } from '../../../games/random.ts';
import type { Plays } from './tally.ts';

const SHARE_HELD_OUT = 0.2;
/** Past this many plays, a bell curve stands in for the tossing of a coin for each. */
const MAX_TOSSES = 200;

/** Sets each play aside by chance. An exact fifth of each total would leak its result into the test. */
export function holdOut(plays: Plays): { training: Plays; test: Plays } {
  const random = seededRandom('held-out plays');
  const held = plays.times.map((times) => binomial(times, SHARE_HELD_OUT, random));
  const rest = plays.times.map((times, i) => times - held[i]!);
  return { training: { ...plays, times: rest }, test: { ...plays, times: held } };
}

function binomial(tosses: number, chance: number, random: () => number): number {
  if (tosses > MAX_TOSSES) {
    const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    return Math.max(0, Math.round(tosses * chance + normal * Math.sqrt(tosses * chance * (1 - chance))));
  }
  let heads = 0;
  for (let toss = 0; toss < tosses; toss++) if (random() < chance) heads++;
  return heads;
}
