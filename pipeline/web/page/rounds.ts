import { recall, remember } from './memory.ts';

/**
 * The rounds of one game in one language. Each is saved under its seed, so starting another loses nothing.
 * It fires `change` when another round begins.
 */
export class Rounds extends EventTarget {
  seed: string;

  /** Rounds that were chosen in an earlier `period`, such as yesterday, give way to `firstSeed`. */
  constructor(
    private readonly name: string,
    firstSeed: string,
    private readonly period = '',
  ) {
    super();
    this.seed = recall(`${name}.current${period}`) ?? firstSeed;
    remember(`${name}.current${period}`, this.seed);
  }

  get progress(): string {
    return recall(`${this.name}.round.${this.seed}`) ?? '';
  }

  set progress(text: string) {
    remember(`${this.name}.round.${this.seed}`, text);
  }

  get previous(): string | undefined {
    const seed = recall(`${this.name}.previous`);
    return seed === this.seed ? undefined : seed;
  }

  start(seed: string): void {
    if (seed === this.seed) return;
    // A second tap on "New game" must not bury the round that was played.
    if (this.progress) remember(`${this.name}.previous`, this.seed);
    this.seed = seed;
    remember(`${this.name}.current${this.period}`, seed);
    this.dispatchEvent(new Event('change'));
  }
}
