import { keysUnder, recall, remember } from './memory.ts';

/**
 * The rounds of one game in one language. Each is saved under its id, which is usually just its seed, so starting another loses nothing.
 * It fires `change` when another round begins.
 */
export class Rounds extends EventTarget {
  constructor(
    readonly name: string,
    public id: string,
  ) {
    super();
  }

  get progress(): string {
    return this.progressOf(this.id);
  }

  set progress(text: string) {
    remember(`${this.name}.round.${this.id}`, text);
    remember(`${this.name}.played.${this.id}`, Date.now());
  }

  progressOf(id: string): string {
    return recall(`${this.name}.round.${id}`) ?? '';
  }

  /** The other rounds that were begun, the last played first. */
  get earlier(): string[] {
    const playedAt = (id: string): number => Number(recall(`${this.name}.played.${id}`) ?? 0);
    return keysUnder(`${this.name}.round.`)
      .filter((id) => id !== this.id && this.progressOf(id))
      .sort((a, b) => playedAt(b) - playedAt(a));
  }

  start(id: string): void {
    this.id = id;
    this.dispatchEvent(new Event('change'));
  }
}
