/** Gathers what each trigraph's answers are worth, and decides whether that makes it a fair prompt. */
import type { RuleName } from '../../model/rules.ts';
import type { Unigram } from '../../store/database/corpus-database.ts';
import type { RankedTrigraph } from '../../store/database/level-tables.ts';
import { type Build, yieldToEvents } from '../context.ts';
import { ExamplePicker } from './examples.ts';
import { familiarity, type Gradable } from './grade.ts';
import { promptFinder, type Vocabulary } from './vocabulary.ts';

export interface Candidate extends Gradable, RankedTrigraph {
  picker: ExamplePicker;
  isInVocabulary: boolean;
  /** Why its best familiar answer could not be shown. */
  hiddenAnswer?: NonNullable<Unigram['hidden']>;
}

interface Answer {
  word: string;
  weight: number;
  isFamiliar: boolean;
  hidden: Candidate['hiddenAnswer'] | null;
}

function credit(candidate: Candidate, { word, weight, isFamiliar, hidden }: Answer): void {
  candidate.isInVocabulary = true;
  if (!hidden) candidate.familiarAnswers += weight;
  if (!isFamiliar) return;
  if (hidden) candidate.hiddenAnswer ??= hidden;
  else candidate.picker.offer(word);
}

/** The surviving trigraphs, commonest first. A teacher's words must have been vetted. */
export async function gatherCandidates(
  build: Build,
  vocabulary: Vocabulary | string[] = Infinity,
): Promise<Candidate[]> {
  const { minZipf } = build.settings;
  const { level, corpus } = await build.workspace.draft();
  const answerOf = (word: string, zipf: number, hidden: Answer['hidden']): Answer => ({
    word,
    weight: familiarity(zipf),
    isFamiliar: minZipf === 0 || zipf >= minZipf,
    hidden,
  });
  const byRank: Answer[] = [];
  if (typeof vocabulary === 'number') {
    for (const { word, rank, zipf, hidden } of corpus.words()) {
      if (rank > vocabulary) break;
      byRank.push(answerOf(word, zipf, hidden));
    }
    await yieldToEvents(build);
  }

  const candidates = new Map<string, Candidate>();
  const lemmas = corpus.glossary.lemmas();
  for (const { trigraph, count, isAllowed, ranks } of level.trigraphs()) {
    const picker = new ExamplePicker(lemmas);
    const candidate = { trigraph, count, isAllowed, familiarAnswers: 0, picker, isInVocabulary: false };
    candidates.set(trigraph, candidate);
    for (const rank of ranks) if (rank <= byRank.length) credit(candidate, byRank[rank - 1]!);
  }
  if (Array.isArray(vocabulary)) {
    const promptsOf = promptFinder(build.settings);
    for (const word of vocabulary) {
      // The class has learnt these words, however rare they are, and knows `rosa` as a flower.
      const answer = answerOf(word, Infinity, null);
      for (const prompt of new Set(promptsOf(word)))
        if (candidates.has(prompt)) credit(candidates.get(prompt)!, answer);
    }
  }

  // With no floor, every trigraph is to be a prompt, and takes what example there is.
  if (minZipf === 0 || typeof vocabulary !== 'number') {
    for (const { picker } of candidates.values()) {
      if (picker.examples.length === 0 && picker.firstJoined) picker.examples.push(picker.firstJoined);
    }
  }
  return [...candidates.values()];
}

export function ruleAgainst(
  candidate: Candidate,
  isOffensive: (word: string) => boolean,
  hiddenLemmas: ReadonlySet<string>,
): RuleName | undefined {
  const { trigraph, isAllowed, picker, hiddenAnswer, isInVocabulary } = candidate;
  if (isAllowed === 0) return 'denied-trigraph';
  if (!isAllowed && isOffensive(trigraph)) return 'offensive-trigraph';
  if (!isAllowed && hiddenLemmas.has(trigraph)) return 'hidden-trigraph';
  if (picker.examples.length > 0) return undefined;
  if (!isInVocabulary) return 'outside-vocabulary';
  if (!hiddenAnswer) return picker.firstJoined ? 'hyphenated-answers' : 'unfamiliar';
  if (hiddenAnswer === 'also-a-name') return 'name-answers';
  return hiddenAnswer === 'offensive' ? 'offensive-answers' : 'hidden-answers';
}
