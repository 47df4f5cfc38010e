/** Holds a twin of the library, which is a program that answers lines of JSON as check_guess.py does. */
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { checkGuess, drawPrompts } from '../../pipeline/games/index.ts';
import { seededRandom } from '../../pipeline/games/random.ts';
import { readPack } from '../../pipeline/store/read-pack.ts';
import { ROOT, start } from '../support/cli.ts';
import { readJson } from '../support/files.ts';

export const CONFORMANCE = ['full', 'folded'].map((name) => [name, join(ROOT, 'docs/examples/conformance', name)]);
export const PYTHON = ['python3', 'docs/examples/check_guess.py'];

/** A round comes back as its prompts' letters. */
async function ask([command, ...args], folder, questions) {
  const input = questions.map((question) => `${JSON.stringify(question)}\n`).join('');
  const { stdout, stderr } = await start(command, [...args, folder], { input, env: { PYTHONUTF8: '1' } }).ended;
  expect(stderr).toBe('');
  const answers = stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  expect(answers).toHaveLength(questions.length);
  return answers.map((answer) => (Array.isArray(answer) ? answer.map(({ trigraph }) => trigraph) : answer));
}

const STRAYS = [..." \t\u00a0\ufeff\u0085\u200d\u0301\u0308\u00ad'’‘-\u2011+=!.,#0sxeßẞäÄéœïĳİIıΣ😀"];

/** Words and compounds as players type them, with the slips that they make. */
function seededGuesses(words, prompts, count) {
  const random = seededRandom('twins');
  const pick = (items) => items[Math.floor(random() * items.length)];
  const spliced = (word, removed, ...added) =>
    [...word].toSpliced(random() * (word.length + 1), removed, ...added).join('');
  const changes = [
    (word) => word,
    (word) => word,
    (word) => word.toUpperCase(),
    (word) => word.normalize('NFD'),
    (word) => word.normalize('NFD').replace(/\p{M}/gu, ''),
    (word) => word.replace(/[äöüßœ]/g, (letter) => ({ ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss', œ: 'oe' })[letter]),
    (word) => word.replace(/[ae]/, (letter) => (letter === 'a' ? 'á' : 'é')),
    (word) => word + pick(['', 's', 'n']) + pick(words),
    (word) => spliced(word, 1),
    (word) => spliced(word, 0, pick(STRAYS)),
  ];
  return Array.from({ length: count }, () => {
    const word = pick(words);
    const at = Math.floor(random() * (word.length - 2));
    const prompt = random() < 0.8 ? [...word].slice(at, at + 3).join('') : pick(prompts);
    return [prompt, pick(changes)(pick(changes)(word)), random() < 0.3];
  });
}

async function seededTrial(folder, words) {
  const pack = await readPack(folder);
  const prompts = pack.levels.flat();
  const letters = prompts.map(({ trigraph }) => trigraph);
  const guesses = seededGuesses(words ?? prompts.flatMap(({ examples }) => examples), letters, 20_000);
  const verdicts = guesses.map(([prompt, guess, strict]) => checkGuess(pack, prompt, guess, { strict }));
  expect(new Set(verdicts.map(({ reason }) => reason)).size, 'right, and each of four refusals').toBe(5);
  const draws = Array.from({ length: 25 }, (_, day) => ({
    seed: new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10),
    count: 1 + day,
    level: day % 4 === 0 ? 1 + (day % pack.levels.length) : undefined,
  }));
  const rounds = draws.map((options) => drawPrompts(pack, options).map(({ trigraph }) => trigraph));
  return { questions: [...guesses, ...draws], results: [...verdicts, ...rounds] };
}

const trials = new Map();

/** `words` are those to make the guesses from. By default, they are the pack's examples. */
export async function expectAgreement(twin, folder, words?: string[]) {
  if (!trials.has(folder)) trials.set(folder, seededTrial(folder, words));
  const { questions, results } = await trials.get(folder);
  const answers = await ask(twin, folder, questions);
  const differences = questions
    .map((question, at) => ({ question, library: results[at], twin: answers[at] }))
    .filter(({ library, twin }) => !isDeepStrictEqual(library, twin));
  expect(differences.slice(0, 5), `${differences.length} differ`).toEqual([]);
}

export function testConformance(twin) {
  test.each(CONFORMANCE)('gives every result of the conformance pack %s', async (_, folder) => {
    const { guesses, rounds } = readJson(folder, 'cases.json');
    const answers = await ask(twin, folder, [
      ...guesses.map(({ prompt, guess, strict }) => [prompt, guess, strict]),
      ...rounds.map(({ seed, count, level }) => ({ seed, count, level })),
    ]);
    for (const [at, { about, verdict, prompts }] of [...guesses, ...rounds].entries())
      expect.soft(answers[at], about).toEqual(verdict ?? prompts);
  });

  test.each(CONFORMANCE)('agrees with the library on 20,000 seeded guesses and 25 rounds in %s', (_, folder) => {
    const words = readJson(folder, 'cases.json').entries.map((entry) => entry.replace(/[+=!].*/, ''));
    return expectAgreement(twin, folder, words);
  });
}
