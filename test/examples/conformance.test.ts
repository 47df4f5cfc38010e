import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkGuess, drawPrompts, loadPack } from '../../pipeline/games/index.ts';
import { GraphBuilder } from '../../pipeline/graph/graph-builder.ts';
import { readJson } from '../support/files.ts';
import { CONFORMANCE, PYTHON, testConformance } from './twins.ts';

describe.each(CONFORMANCE)('the conformance pack %s', async (_, folder) => {
  const pack = await loadPack((file) => readJson(folder, file));
  const { entries, guesses, rounds } = readJson(folder, 'cases.json');
  const cases = [...guesses, ...rounds];
  const resultOf = ({ prompt, guess, strict, seed, count, level }) =>
    seed === undefined
      ? checkGuess(pack, prompt, guess, { strict })
      : drawPrompts(pack, { seed, count, level }).map(({ trigraph }) => trigraph);

  test('has the entries that it lists', () => {
    const builder = new GraphBuilder();
    expect(pack.graph.nodes).toBe(builder.toText(builder.words(entries)));
  });

  test("has the library's results", () => {
    for (const each of cases) expect.soft(resultOf(each), each.about).toEqual(each.verdict ?? each.prompts);
  });

  test('marks just those cases that an engine without NFC fails', () => {
    const withoutNfc = vi.spyOn(String.prototype, 'normalize').mockImplementation(String.prototype.toString);
    onTestFinished(() => withoutNfc.mockRestore());
    const fails = (each) => JSON.stringify(resultOf(each)) !== JSON.stringify(each.verdict ?? each.prompts);
    expect(cases.filter(fails)).toEqual(cases.filter(({ needsNfc }) => needsNfc));
  });
});

describe('check_guess.py', () => testConformance(PYTHON));
