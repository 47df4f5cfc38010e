import { createLogUpdate } from 'log-update';
import type { BuildEvent, ProgressUnit } from '../events.ts';
import { formatBytes, formatCount, formatSeconds } from '../format.ts';
import { withoutHome } from '../io/paths.ts';
import type { Stage } from '../options/options.ts';
import { paint } from './output.ts';

const SECONDS_BETWEEN_PLAIN_LINES = 5;
/** The speed is that of this much of the past. */
const SPEED_SECONDS = 20;
/** After this long with no progress, a speed would be a false promise. */
const STALL_SECONDS = 2;
const BAR_WIDTH = 16;

/** `at` is in seconds. */
type Sample = Extract<BuildEvent, { type: 'progress' }> & { at: number };

interface Meter {
  samples: Sample[];
  printedAt: number;
}

const clock = (): number => performance.now() / 1000;

function amount(value: number, unit: ProgressUnit): string {
  return unit === 'bytes' ? formatBytes(value) : `${formatCount(Math.round(value))} words`;
}

function describe(samples: readonly Sample[]): string {
  const [first, last] = [samples[0]!, samples.at(-1)!];
  const { stage, done, total, unit } = last;
  const share = total
    ? `${unit === 'bytes' ? formatBytes(done) : formatCount(done)} of ${amount(total, unit)}`
    : amount(done, unit);
  const silence = clock() - last.at;
  if (silence > STALL_SECONDS) return stage === 'download' ? `${share}, no data for ${formatSeconds(silence)}` : share;
  const perSecond = (done - first.done) / (last.at - first.at);
  if (!(perSecond > 0)) return share;
  // Words measure only one step of a stage, so they cannot tell when it will end.
  const left = total && unit === 'bytes' && done < total ? `, ${formatSeconds((total - done) / perSecond)} left` : '';
  return `${share}, ${amount(perSecond, unit)}/s${left}`;
}

function barOf({ done, total }: Sample): string {
  if (!total) return '';
  return `${'█'.repeat(Math.min(BAR_WIDTH, Math.round((BAR_WIDTH * done) / total))).padEnd(BAR_WIDTH, '░')} `;
}

/** Shows a build's events: live lines on a terminal, plain ones anywhere else. */
export class ProgressDisplay {
  private readonly meters = new Map<Stage, Meter>();
  /** A stall sends no event, so the lines are also drawn by the clock. */
  private readonly timer = setInterval(() => this.draw(), 1000).unref();
  private readonly live: ReturnType<typeof createLogUpdate> | undefined;

  constructor(private readonly stream: NodeJS.WriteStream) {
    if (stream.isTTY && process.env.TERM !== 'dumb') this.live = createLogUpdate(stream, { showCursor: true });
  }

  readonly show = (event: BuildEvent): void => {
    if (event.type === 'progress') {
      this.advance({ ...event, at: clock() });
    } else if (event.type === 'done') {
      this.meters.delete(event.stage);
      const time = paint('dim', `(${formatSeconds(event.seconds)})`, this.stream);
      this.write(`${paint('green', event.stage.padEnd(8), this.stream)} ${event.summary} ${time}`);
    } else if (event.type === 'warning') {
      this.write(`${paint('yellow', 'warning:', this.stream)} ${withoutHome(event.message)}`);
    } else {
      this.write(paint('dim', withoutHome(event.message), this.stream));
    }
    this.draw();
  };

  clear(): void {
    clearInterval(this.timer);
    this.meters.clear();
    this.live?.clear();
  }

  private advance(sample: Sample): void {
    const { stage, unit, at } = sample;
    const { samples = [], printedAt = at + 0.5 - SECONDS_BETWEEN_PLAIN_LINES } = this.meters.get(stage) ?? {};
    const recent = samples.filter((earlier) => earlier.unit === unit && at - earlier.at < SPEED_SECONDS);
    this.meters.set(stage, { samples: [...recent, sample], printedAt });
  }

  /** Writes a line above the live ones. */
  private write(line: string): void {
    this.live?.clear();
    this.stream.write(`${line}\n`);
  }

  private draw(): void {
    const lines: string[] = [];
    for (const [stage, meter] of this.meters) {
      const label = stage.padEnd(8);
      if (this.live) {
        lines.push(`${label} ${barOf(meter.samples.at(-1)!)}${describe(meter.samples)}`);
      } else if (clock() - meter.printedAt >= SECONDS_BETWEEN_PLAIN_LINES) {
        meter.printedAt = clock();
        this.write(`${label} ${describe(meter.samples)}`);
      }
    }
    if (lines.length > 0) this.live?.(lines.join('\n'));
  }
}
