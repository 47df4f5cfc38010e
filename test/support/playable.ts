import { join } from 'node:path';
import { expect } from 'vitest';
import { WordGraph } from '../../pipeline/graph/word-graph.ts';
import { graphSchema, levelSchema, manifestSchema } from '../../pipeline/model/pack.ts';
import { readJson } from './files.ts';

/** Holds a default build to all that makes it fit to ship, and returns its prompts. */
export function expectPlayable(dir: string, fewestPrompts = 2000) {
  const manifest = manifestSchema.parse(readJson(dir, 'manifest.json'));
  const words = new WordGraph(graphSchema.parse(readJson(dir, 'graph.json')).nodes);
  const levels = manifest.levels.map(({ file }) => levelSchema.parse(readJson(join(dir, file))).trigraphs);
  const sizes = levels.map((level) => level.length);
  const prompts = levels.flat();

  expect(levels).toHaveLength(20);
  expect(prompts.length).toBeGreaterThanOrEqual(fewestPrompts);
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
  expect(prompts.filter(({ count }, i) => i > 0 && count > prompts[i - 1].count)).toEqual([]);
  expect(
    prompts.filter(({ trigraph, examples }) => !examples.every((word) => word.includes(trigraph) && words.has(word))),
  ).toEqual([]);
  expect(words.size(manifest.rules.minLength)).toBe(manifest.totals.answers);
  return prompts;
}
