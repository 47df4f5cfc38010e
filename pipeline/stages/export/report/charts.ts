/** The report's charts, as inline SVG that takes its colours from the page. */
import { formatCount } from '../../../format.ts';
import { type Html, html } from './html.ts';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 240, 62, 336, 10, 200];

interface Axis {
  title: string;
  position(value: number): number;
  ticks: number[];
}

const compact = new Intl.NumberFormat('en', { notation: 'compact' });
const round = (value: number): number => Math.round(value * 10) / 10;

function logAxis(title: string, values: number[], from: number, to: number): Axis {
  const low = Math.floor(Math.log10(Math.min(...values)));
  const high = Math.max(low + 1, Math.ceil(Math.log10(Math.max(...values))));
  const step = Math.ceil((high - low) / 7);
  return {
    title: `${title} (logarithmic)`,
    position: (value) => round(from + ((to - from) * (Math.log10(value) - low)) / (high - low)),
    ticks: Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, i) => 10 ** (low + i * step)),
  };
}

function frame(label: string, x: Axis, y: Axis, marks: Html[]): Html {
  const rules = y.ticks.map(
    (tick) =>
      html`<line x1="${LEFT}" x2="${RIGHT}" y1="${y.position(tick)}" y2="${y.position(tick)}"/><text x="${LEFT - 6}" y="${y.position(tick) + 4}" text-anchor="end">${compact.format(tick)}</text>`,
  );
  const labels = x.ticks.map(
    (tick) =>
      html`<text x="${x.position(tick)}" y="${BOTTOM + 16}" text-anchor="middle">${compact.format(tick)}</text>`,
  );
  const titles = html`<text class="axis" x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 5}">${x.title}</text><text class="axis" transform="translate(13 ${(TOP + BOTTOM) / 2}) rotate(-90)">${y.title}</text>`;
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${label}">${rules}${labels}${titles}${marks}</svg>`;
}

export function rankChart(points: readonly { rank: number; count: number }[]): Html {
  const x = logAxis(
    'Rank',
    points.map(({ rank }) => rank),
    LEFT,
    RIGHT,
  );
  const y = logAxis(
    'Occurrences',
    points.map(({ count }) => count),
    BOTTOM,
    TOP,
  );
  const path = points.map(({ rank, count }) => `${x.position(rank)},${y.position(count)}`).join(' ');
  return frame('Count of each word, by rank', x, y, [html`<polyline points="${path}"/>`]);
}

export interface LevelRange {
  level: number;
  low: number;
  high: number;
  middle?: number;
}

/** One bar for each level, from its `low` to its `high`. */
export function rangeChart(label: string, measure: string, levels: number, ranges: readonly LevelRange[]): Html {
  const slot = (RIGHT - LEFT) / levels;
  const step = Math.ceil(levels / 4);
  const x: Axis = {
    title: 'Level',
    position: (level) => round(LEFT + slot * (level - 0.5)),
    ticks: [...new Set([1, step, 2 * step, 3 * step, levels])].filter((level) => level <= levels),
  };
  const y = logAxis(
    measure,
    ranges.flatMap(({ low, high }) => [low, high]),
    BOTTOM,
    TOP,
  );
  const width = round(Math.min(24, slot * 0.7));
  const bars = ranges.map(({ level, low, high, middle }) => {
    const height = round(Math.max(2, y.position(low) - y.position(high)));
    const title = html`<title>Level ${level}: ${formatCount(low)} to ${formatCount(high)}</title>`;
    const dot = middle ? html`<circle cx="${x.position(level)}" cy="${y.position(middle)}" r="2.5"/>` : '';
    return html`<rect x="${round(x.position(level) - width / 2)}" y="${round(y.position(low) - height)}" width="${width}" height="${height}" rx="2">${title}</rect>${dot}`;
  });
  return frame(label, x, y, bars);
}
