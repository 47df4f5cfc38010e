/**
 * The report's charts, as inline SVG that takes its colours from the page. Across, a position is a percentage, so a
 * chart fits any width while its labels keep their size. The labels stand in the padding that report.css gives.
 */
import { formatCount } from '../../../format.ts';
import { type Html, html } from './html.ts';

const HEIGHT = 190;
/** As many as fit on a phone. */
const MAX_STEPS = { across: 4, up: 7 };

interface Axis {
  title: string;
  /** From 0 to 1. */
  position(value: number): number;
  ticks: number[];
}

const compact = new Intl.NumberFormat('en', { notation: 'compact' });
const round = (value: number): number => Math.round(value * 10) / 10;
const across = (axis: Axis, value: number): number => round(100 * axis.position(value));
const down = (axis: Axis, value: number): number => round(HEIGHT * (1 - axis.position(value)));

function logAxis(title: string, values: number[], maxSteps: number): Axis {
  const low = Math.floor(Math.log10(Math.min(...values)));
  const high = Math.max(low + 1, Math.ceil(Math.log10(Math.max(...values))));
  const step = Math.ceil((high - low) / maxSteps);
  return {
    title: `${title} (logarithmic)`,
    position: (value) => (Math.log10(value) - low) / (high - low),
    ticks: Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, i) => 10 ** (low + i * step)),
  };
}

function levelAxis(levels: number): Axis {
  const step = Math.ceil(levels / MAX_STEPS.across);
  return {
    title: 'Level',
    position: (level) => (level - 0.5) / levels,
    ticks: [...new Set([1, step, 2 * step, 3 * step, levels])].filter((level) => level <= levels),
  };
}

export function figure(title: string, note: string | Html, chart: Html): Html {
  return html`<figure><figcaption><b>${title}</b> ${note}</figcaption>${chart}</figure>`;
}

function frame(label: string, x: Axis, y: Axis, marks: Html[]): Html {
  const rules = y.ticks.map(
    (tick) =>
      html`<line x2="100%" y1="${down(y, tick)}" y2="${down(y, tick)}"/><text x="-6" y="${down(y, tick) + 4}" text-anchor="end">${compact.format(tick)}</text>`,
  );
  const labels = x.ticks.map(
    (tick) =>
      html`<text x="${across(x, tick)}%" y="${HEIGHT + 18}" text-anchor="middle">${compact.format(tick)}</text>`,
  );
  const titles = html`<text class="axis" x="50%" y="${HEIGHT + 37}">${x.title}</text><text class="axis" transform="translate(-47 ${HEIGHT / 2}) rotate(-90)">${y.title}</text>`;
  return html`<svg class="chart" height="${HEIGHT}" role="img" aria-label="${label}">${rules}${labels}${titles}${marks}</svg>`;
}

/** A polyline takes no percentages, so it is drawn in a box that stretches. */
function curve(x: Axis, y: Axis, points: readonly (readonly [number, number])[], name = ''): Html {
  const path = points.map(([a, b]) => `${across(x, a)},${down(y, b)}`).join(' ');
  return html`<svg viewBox="0 0 100 ${HEIGHT}" preserveAspectRatio="none"><polyline class="${name}" points="${path}"/></svg>`;
}

export function rankChart(words: readonly { rank: number; count: number }[]): Html {
  const [ranks, counts] = [words.map(({ rank }) => rank), words.map(({ count }) => count)];
  const [x, y] = [logAxis('Rank', ranks, MAX_STEPS.across), logAxis('Occurrences', counts, MAX_STEPS.up)];
  const points = words.map(({ rank, count }) => [rank, count] as const);
  return frame('Count of each word, by rank', x, y, [curve(x, y, points)]);
}

export interface LevelRange {
  level: number;
  low: number;
  high: number;
  middle?: number;
}

/** One bar for each level, from its `low` to its `high`. */
export function rangeChart(label: string, measure: string, levels: number, ranges: readonly LevelRange[]): Html {
  const ends = ranges.flatMap(({ low, high }) => [low, high]);
  const [x, y] = [levelAxis(levels), logAxis(measure, ends, MAX_STEPS.up)];
  const width = Math.max(0.1, round(Math.min(9, 70 / levels)));
  const bars = ranges.map(({ level, low, high, middle }) => {
    const height = round(Math.max(2, down(y, low) - down(y, high)));
    const title = html`<title>Level ${level}: ${formatCount(low)} to ${formatCount(high)}</title>`;
    const dot = middle ? html`<circle cx="${across(x, level)}%" cy="${down(y, middle)}" r="2.5"/>` : '';
    return html`<rect x="${round(across(x, level) - width / 2)}%" y="${round(down(y, low) - height)}" width="${width}%" height="${height}" rx="2">${title}</rect>${dot}`;
  });
  return frame(label, x, y, bars);
}

/** One line for each series. Its name is also its class in report.css. */
export function shareChart(
  label: string,
  levels: number,
  series: Record<string, [level: number, percent: number][]>,
): Html {
  const x = levelAxis(levels);
  const y: Axis = { title: 'Solved (%)', position: (percent) => percent / 100, ticks: [0, 25, 50, 75, 100] };
  const marks = Object.entries(series).flatMap(([name, points]) => [
    curve(x, y, points, name),
    ...points.map(
      ([level, percent]) =>
        html`<circle class="${name}" cx="${across(x, level)}%" cy="${down(y, percent)}" r="3"><title>Level ${level}, ${name}: ${Math.round(percent)}%</title></circle>`,
    ),
  ]);
  return frame(label, x, y, marks);
}
