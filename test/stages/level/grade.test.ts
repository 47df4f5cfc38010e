import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areRelated } from '../../../pipeline/stages/level/examples.ts';
import { familiarity, grade } from '../../../pipeline/stages/level/grade.ts';

const prompts = (counts) => counts.map((count) => ({ count, familiarAnswers: 0 }));

test('frequency levels are in order, none empty, and within one of the same size', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), fc.nat(300), (levels, extra) => {
      const graded = grade(prompts(Array(levels + extra).fill(1)), 'frequency', levels, 1);
      const sizes = Array.from({ length: levels }, (_, i) => graded.filter((level) => level === i + 1).length);
      expect(graded).toEqual(graded.toSorted((a, b) => a - b));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(1, Math.max(...sizes) - 1));
    }),
    { seed: 5 },
  );
});

test('log levels are equal bands of log count', () => {
  expect(grade(prompts([10_000, 1001, 999, 50, 2, 1]), 'log', 4, 1)).toEqual([1, 1, 2, 3, 4, 4]);
  expect(grade(prompts([1, 1]), 'log', 4, 1)).toEqual([1, 1]);
});

test('grading by answers puts one common word below many known ones', () => {
  const [one, many] = [familiarity(6), 5 * familiarity(3)];
  expect(
    grade(
      [
        { count: 900, familiarAnswers: one },
        { count: 5, familiarAnswers: many },
      ],
      'answers',
      2,
      1,
    ),
  ).toEqual([2, 1]);
  expect(familiarity(2.5)).toBe(0.5);
});

test.each([
  ['hablar', 'hablamos', true],
  ['tener', 'tenemos', true],
  ['happy', 'unhappy', true],
  ['chieftain', 'chieftains', true],
  ['chieftain', 'halftime', false],
  ['conmigo', 'contigo', false],
])('%s and %s are related: %s', (a, b, related) => {
  expect([areRelated(a, b), areRelated(b, a)]).toEqual([related, related]);
});
