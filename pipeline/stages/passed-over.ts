import type { Reporter } from '../events.ts';
import { plural } from '../format.ts';

const NAMED_FOR_EACH_REASON = 5;

/** Says which files are left out: the first few by name, and the rest by number. */
export class PassedOver {
  private readonly counts = new Map<string, number>();

  constructor(private readonly reporter: Reporter) {}

  add(name: string, reason: string): void {
    const count = (this.counts.get(reason) ?? 0) + 1;
    this.counts.set(reason, count);
    if (count <= NAMED_FOR_EACH_REASON) this.reporter.note(`Passed over ${name}: ${reason}.`);
  }

  sumUp(): void {
    for (const [reason, count] of this.counts) {
      const unnamed = count - NAMED_FOR_EACH_REASON;
      if (unnamed > 0) this.reporter.note(`Passed over ${plural(unnamed, 'more file')}: ${reason}.`);
    }
  }
}
