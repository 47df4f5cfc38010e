/** What the corpus knows of each prompt that may make it easy or hard. The plays decide how much each trait matters. */
import { accentFolder } from '../../../language/lookup.ts';
import { lengthOf } from '../../../language/word.ts';
import type { Build } from '../../context.ts';
import { forEachKeptWord } from '../../kept-words.ts';
import { familiarity, type Gradable } from '../grade.ts';

class Answers {
  count = 0;
  familiar = 0;

  add(count: number, weight: number): void {
    this.count += count;
    this.familiar += weight;
  }
}

class Profile {
  readonly anywhere = new Answers();
  readonly atStart = new Answers();
  readonly atEnd = new Answers();
  bestZipf = 0;
  /** Of its answers, each weighted by how familiar it is. */
  summedLength = 0;
  shortestFamiliar = Infinity;
}

/** One list for each trait, with a value for each prompt. Hidden words count, since players type them too. */
export async function measureTraits(
  build: Build,
  prompts: readonly (Gradable & { trigraph: string })[],
): Promise<number[][]> {
  const { language, foldAccents, minZipf } = build.settings;
  const fold = accentFolder(language, foldAccents);
  const profiles = new Map(prompts.map(({ trigraph }) => [trigraph, new Profile()]));
  await forEachKeptWord(build, 'level', ({ word, count, zipf }, trigraphs) => {
    const [folded, length, weight] = [fold(word), lengthOf(word), familiarity(zipf)];
    for (const trigraph of new Set(trigraphs)) {
      const profile = profiles.get(trigraph);
      if (!profile) continue;
      profile.anywhere.add(count, weight);
      if (folded.startsWith(trigraph)) profile.atStart.add(count, weight);
      if (folded.endsWith(trigraph)) profile.atEnd.add(count, weight);
      profile.bestZipf = Math.max(profile.bestZipf, zipf);
      profile.summedLength += weight * length;
      if (zipf >= minZipf) profile.shortestFamiliar = Math.min(profile.shortestFamiliar, length);
    }
  });

  const rows = prompts.map(({ trigraph, familiarAnswers }) => {
    const { anywhere, atStart, atEnd, bestZipf, summedLength, shortestFamiliar } = profiles.get(trigraph)!;
    const usualLength = summedLength / anywhere.familiar;
    return [
      ...[anywhere, atStart, atEnd].flatMap(({ count, familiar }) => [Math.log1p(count), Math.log1p(familiar)]),
      // Unlike the rest, this counts only the words of --vocabulary.
      Math.log1p(familiarAnswers),
      bestZipf,
      usualLength,
      Math.min(shortestFamiliar, usualLength),
      lengthOf(trigraph),
    ];
  });
  return rows[0]!.map((_, trait) => rows.map((row) => row[trait]!));
}
