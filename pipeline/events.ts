import type { Stage } from './options/options.ts';

export type ProgressUnit = 'bytes' | 'words';

/** What a build says while it runs. Downloading and counting overlap, so their events interleave. */
export type BuildEvent =
  | { type: 'progress'; stage: Stage; done: number; total: number | undefined; unit: ProgressUnit }
  | { type: 'done'; stage: Stage; seconds: number; summary: string }
  | { type: 'note' | 'warning'; message: string };

const MILLISECONDS_BETWEEN_PROGRESS = 100;

export class Reporter {
  private readonly lastProgress = new Map<Stage, number>();

  constructor(private readonly emit: (event: BuildEvent) => void = () => {}) {}

  readonly note = (message: string): void => this.emit({ type: 'note', message });
  readonly warn = (message: string): void => this.emit({ type: 'warning', message });

  progress(stage: Stage, done: number, total: number | undefined, unit: ProgressUnit): void {
    const now = performance.now();
    if (now - (this.lastProgress.get(stage) ?? -Infinity) < MILLISECONDS_BETWEEN_PROGRESS) return;
    this.lastProgress.set(stage, now);
    this.emit({ type: 'progress', stage, done, total, unit });
  }

  /** Starts a stage's clock. Call what it returns when the stage is done. */
  begin(stage: Stage): (summary: string) => void {
    const start = performance.now();
    return (summary) => this.emit({ type: 'done', stage, seconds: (performance.now() - start) / 1000, summary });
  }
}
