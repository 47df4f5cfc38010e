import type logUpdate from 'log-update';
import type { BuildEvent, ProgressUnit } from '../events.ts';
import { formatBytes, formatCount, formatSeconds } from '../format.ts';
import type { Stage } from '../options/options.ts';
import { paint } from './output.ts';

const SECONDS_BETWEEN_PLAIN_LINES = 5;
const BAR_WIDTH = 16;

type Progress = Extract<BuildEvent, { type: 'progress' }>;

interface Meter {
  /** The first reading, from which the rate is taken. A resumed download does not start at zero. */
  first: Progress;
  startedAt: number;
  printedAt: number;
  line: string;
}

function amount(value: number, unit: ProgressUnit): string {
  return unit === 'bytes' ? formatBytes(value) : `${formatCount(Math.round(value))} words`;
}

export function describeProgress({ done, total, unit }: Progress, perSecond: number): string {
  const parts = [
    total
      ? `${unit === 'bytes' ? formatBytes(done) : formatCount(done)} of ${amount(total, unit)}`
      : amount(done, unit),
  ];
  if (perSecond > 0) parts.push(`${amount(perSecond, unit)}/s`);
  if (perSecond > 0 && total) parts.push(`${formatSeconds(Math.max(0, total - done) / perSecond)} left`);
  return parts.join(', ');
}

/** Shows a build's events: live lines on a terminal, plain ones anywhere else. */
export class ProgressDisplay {
  private readonly meters = new Map<Stage, Meter>();
  private live: typeof logUpdate | undefined;

  constructor(private readonly stream: NodeJS.WriteStream) {
    if (!stream.isTTY || process.env.TERM === 'dumb') return;
    // It takes a tenth of a second to load, which the build need not wait for.
    void import('log-update').then(({ createLogUpdate }) => {
      this.live = createLogUpdate(stream, { showCursor: true });
    });
  }

  readonly show = (event: BuildEvent): void => {
    if (event.type === 'progress') {
      this.advance(event);
    } else if (event.type === 'done') {
      this.meters.delete(event.stage);
      const time = paint('dim', `(${formatSeconds(event.seconds)})`, this.stream);
      this.write(`${paint('green', event.stage.padEnd(8), this.stream)} ${event.summary} ${time}\n`);
    } else if (event.type === 'warning') {
      this.write(`${paint('yellow', 'warning:', this.stream)} ${event.message}\n`);
    } else {
      this.write(`${paint('dim', event.message, this.stream)}\n`);
    }
  };

  clear(): void {
    this.meters.clear();
    this.live?.clear();
  }

  private advance(progress: Progress): void {
    const now = performance.now() / 1000;
    let meter = this.meters.get(progress.stage);
    if (meter?.first.unit !== progress.unit) {
      meter = { first: progress, startedAt: now, printedAt: now + 0.5 - SECONDS_BETWEEN_PLAIN_LINES, line: '' };
      this.meters.set(progress.stage, meter);
    }
    const text = describeProgress(progress, (progress.done - meter.first.done) / (now - meter.startedAt));
    const label = progress.stage.padEnd(8);
    if (this.live) {
      const filled = Math.min(BAR_WIDTH, Math.round((BAR_WIDTH * progress.done) / (progress.total || Infinity)));
      meter.line = `${label} ${progress.total ? `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ` : ''}${text}`;
      this.drawMeters();
    } else if (now - meter.printedAt >= SECONDS_BETWEEN_PLAIN_LINES) {
      meter.printedAt = now;
      this.write(`${label} ${text}\n`);
    }
  }

  /** Writes `text` above the live lines. */
  private write(text: string): void {
    this.live?.clear();
    this.stream.write(text);
    this.drawMeters();
  }

  private drawMeters(): void {
    if (this.meters.size > 0) this.live?.([...this.meters.values()].map(({ line }) => line).join('\n'));
  }
}
