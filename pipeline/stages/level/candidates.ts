/** Gathers what each trigraph's answers are worth, and decides whether that makes it a fair prompt. */
import type { RuleName } from '../../model/rules.ts';
import type { CorpusDatabase, Unigram } from '../../store/database/corpus-database.ts';
import type { RankedTrigraph } from '../../store/database/level-tables.ts';
import { type Build, yieldToEvents } from '../context.ts';
import { ExamplePicker } from './examples.ts';
import { familiarity, type Gradable } from './grade.ts';
import { promptFinder, type Vocabulary } from './vocabulary.ts';

export interface Candidate extends Gradable, RankedTrigraph {
  picker: ExamplePicker;
  isInVocabulary: boolean;
  /** Why its best familiar answer could not be shown. */
  hiddenAnswer: NonNullable<Unigram['hidden']> | undefined;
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

function answerOf(word: string, zipf: number, hidden: Answer['hidden'], minZipf: number): Answer {
  return { word, weight: familiarity(zipf), isFamiliar: minZipf === 0 || zipf >= minZipf, hidden };
}

function commonestAnswers(corpus: CorpusDatabase, limit: number, minZipf: number): Answer[] {
  const answers: Answer[] = [];
  for (const { word, rank, zipf, hidden } of corpus.words()) {
    if (rank > limit) break;
    answers.push(answerOf(word, zipf, hidden, minZipf));
  }
  return answers;
}

function candidateOf(
  { trigraph, count, isAllowed, ranks }: RankedTrigraph & { ranks: number[] },
  byRank: readonly Answer[],
  picker: ExamplePicker,
): Candidate {
  const candidate = {
    trigraph,
    count,
    isAllowed,
    familiarAnswers: 0,
    picker,
    isInVocabulary: false,
    hiddenAnswer: undefined,
  };
  for (const rank of ranks) if (rank <= byRank.length) credit(candidate, byRank[rank - 1]!);
  return candidate;
}

/** The surviving trigraphs, commonest first. A teacher's words must have been vetted. */
export async function gatherCandidates(
  build: Build,
  vocabulary: Vocabulary | string[] = Infinity,
): Promise<Candidate[]> {
  const { minZipf } = build.settings;
  const { level, corpus } = await build.workspace.draft();
  const byRank = typeof vocabulary === 'number' ? commonestAnswers(corpus, vocabulary, minZipf) : [];
  await yieldToEvents(build);

  const candidates = new Map<string, Candidate>();
  const lemmas = corpus.glossary.lemmas();
  for (const row of level.trigraphs())
    candidates.set(row.trigraph, candidateOf(row, byRank, new ExamplePicker(lemmas)));
  if (Array.isArray(vocabulary)) {
    const promptsOf = promptFinder(build.settings);
    for (const word of vocabulary) {
      // The class has learnt these words, however rare they are, and knows `rosa` as a flower.
      const answer = answerOf(word, Infinity, null, minZipf);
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
