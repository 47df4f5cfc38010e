/** What the corpus knows of each prompt that may make it easy or hard. The plays decide how much each trait matters. */

import { accentFolder } from '../../../language/lookup.ts';
import { lengthOf } from '../../../language/word.ts';
import { sum } from '../../../sum.ts';
import type { Build } from '../../context.ts';
import { forEachKeptWord } from '../../kept-words.ts';
import type { Candidate } from '../candidates.ts';
import { familiarity } from '../grade.ts';

interface KeptWord {
  folded: string;
  length: number;
  count: number;
  zipf: number;
  weight: number;
}

/** `words` come commonest first. */
function traitsOf({ trigraph, familiarAnswers }: Candidate, words: readonly KeptWord[], minZipf: number): number[] {
  const atStart = words.filter(({ folded }) => folded.startsWith(trigraph));
  const atEnd = words.filter(({ folded }) => folded.endsWith(trigraph));
  const countIn = (some: readonly KeptWord[]): number => sum(some.map(({ count }) => count));
  const familiarIn = (some: readonly KeptWord[]): number => sum(some.map(({ weight }) => weight));
  const usualLength = sum(words.map(({ weight, length }) => weight * length)) / familiarIn(words);
  return [
    ...[words, atStart, atEnd].flatMap((some) => [Math.log1p(countIn(some)), Math.log1p(familiarIn(some))]),
    // Unlike the rest, this counts only the words of --vocabulary.
    Math.log1p(familiarAnswers),
    Math.max(0, words[0]?.zipf ?? 0),
    usualLength,
    words.reduce((shortest, { zipf, length }) => (zipf < minZipf ? shortest : Math.min(shortest, length)), usualLength),
    lengthOf(trigraph),
  ];
}

/** One list for each trait, with a value for each prompt. Hidden words count, since players type them too. */
export async function measureTraits(build: Build, prompts: readonly Candidate[]): Promise<number[][]> {
  const { language, foldAccents, minZipf } = build.settings;
  const fold = accentFolder(language, foldAccents);
  const answers = new Map<string, KeptWord[]>(prompts.map(({ trigraph }) => [trigraph, []]));
  await forEachKeptWord(build, 'level', ({ word, count, zipf }, trigraphs) => {
    const kept = { folded: fold(word), length: lengthOf(word), count, zipf, weight: familiarity(zipf) };
    for (const trigraph of new Set(trigraphs)) answers.get(trigraph)?.push(kept);
  });
  const rows = prompts.map((prompt) => traitsOf(prompt, answers.get(prompt.trigraph)!, minZipf));
  return rows[0]!.map((_, trait) => rows.map((row) => row[trait]!));
}
