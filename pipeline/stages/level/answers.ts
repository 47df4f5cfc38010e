/** What each word is worth as an answer, and which words answer a trigraph. */
import { isFamiliar, meanZipf, type Witness } from '../../model/everyday.ts';
import type { Settings } from '../../options/settings.ts';
import { remember } from '../../remember.ts';
import type { Unigram } from '../../store/database/corpus-database.ts';
import { familiarity, readiness } from './grade.ts';
import { promptFinder } from './vocabulary.ts';

export interface Answer extends Pick<Unigram, 'word' | 'count' | 'hidden'> {
  /** The corpus's own, or its mean with that of everyday speech. */
  zipf: number;
  isFamiliar: boolean;
  familiarity: number;
  readiness: number;
}

/** `ranks` are those of the kept words that have the trigraph. */
export type AnswerFinder = (trigraph: string, ranks: readonly number[]) => Answer[];

/** `words` are the commonest kept words, in order. `witnesses` is absent under `--everyday none`. */
export function keptAnswers(
  words: readonly Unigram[],
  witnesses: ReadonlyMap<string, Witness> | undefined,
  { minZipf }: Settings,
): AnswerFinder {
  const byRank = words.map(({ word, count, hidden, zipf: inCorpus }): Answer => {
    const witness = witnesses?.get(word);
    const zipf = witnesses ? meanZipf(inCorpus, witness) : inCorpus;
    return {
      word,
      count,
      hidden,
      zipf,
      isFamiliar: isFamiliar(zipf, minZipf),
      familiarity: familiarity(zipf),
      readiness: witness ? readiness(inCorpus, witness.zipf) : readiness(inCorpus),
    };
  });
  return (_, ranks) => ranks.filter((rank) => rank <= byRank.length).map((rank) => byRank[rank - 1]!);
}

/** The class has learnt these words alike, however rare they are, and knows `rosa` as a flower. */
export function taughtAnswers(words: readonly string[], settings: Settings): AnswerFinder {
  const promptsOf = promptFinder(settings);
  const byPrompt = new Map<string, Answer[]>();
  for (const word of words) {
    const answer = { word, count: 0, hidden: null, zipf: 0, isFamiliar: true, familiarity: 1, readiness: 1 };
    for (const prompt of new Set(promptsOf(word))) remember(byPrompt, prompt, () => []).push(answer);
  }
  return (trigraph) => byPrompt.get(trigraph) ?? [];
}
