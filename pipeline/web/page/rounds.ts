import { keysUnder, recall, remember } from './memory.ts';

/**
 * The rounds of one game in one language. Each is saved under its seed, so starting another loses nothing.
 * It fires `change` when another round begins.
 */
export class Rounds extends EventTarget {
  constructor(
    readonly name: string,
    public seed: string,
  ) {
    super();
  }

  get progress(): string {
    return this.progressOf(this.seed);
  }

  set progress(text: string) {
    remember(`${this.name}.round.${this.seed}`, text);
    remember(`${this.name}.played.${this.seed}`, Date.now());
  }

  progressOf(seed: string): string {
    return recall(`${this.name}.round.${seed}`) ?? '';
  }

  /** The other rounds that were begun, the last played first. */
  get earlier(): string[] {
    const playedAt = (seed: string): number => Number(recall(`${this.name}.played.${seed}`) ?? 0);
    return keysUnder(`${this.name}.round.`)
      .filter((seed) => seed !== this.seed && this.progressOf(seed))
      .sort((a, b) => playedAt(b) - playedAt(a));
  }

  start(seed: string): void {
    this.seed = seed;
    this.dispatchEvent(new Event('change'));
  }
}
