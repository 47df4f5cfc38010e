import { expect, onTestFinished, test, vi } from 'vitest';
import { ProgressDisplay } from '../../pipeline/cli/progress.ts';

/** Sends one unit in a hundred each second for ten seconds, and then nothing for as long. */
function linesOf(stage, unit) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const lines = [];
  const display = new ProgressDisplay({ write: (text) => lines.push(text.trim()) });
  for (let second = 1; second <= 10; second++) {
    vi.advanceTimersByTime(1000);
    display.show({ type: 'progress', stage, done: second * 1e6, total: 1e8, unit });
  }
  vi.advanceTimersByTime(10_000);
  display.clear();
  return lines;
}

test('a download that stalls loses its speed and its estimate, and says how long it has waited', () => {
  const lines = linesOf('download', 'bytes');
  expect(lines).toContain('download 6.0 MB of 100 MB, 1.0 MB/s, 2 min left');
  expect(lines.at(-1)).toBe('download 10 MB of 100 MB, no data for 7.0 s');
});

test('a step that counts words promises no end of its stage', () => {
  const lines = linesOf('prune', 'words');
  expect(lines.join('\n')).not.toContain('left');
  expect(lines.at(-1)).toBe('prune    10,000,000 of 100,000,000 words');
});
