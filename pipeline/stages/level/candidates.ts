/** Gathers what each trigraph's answers are worth, and decides whether that makes it a fair prompt. */
import type { RuleName } from '../../model/rules.ts';
import type { Unigram } from '../../store/database/corpus-database.ts';
import type { RankedTrigraph } from '../../store/database/level-tables.ts';
import type { Build } from '../context.ts';
import { forEachKeptWord } from '../kept-words.ts';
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
  zipf: number;
  hidden: Candidate['hiddenAnswer'] | null;
}

/** The surviving trigraphs, commonest first. A teacher's words must have been vetted. */
export async function gatherCandidates(
  build: Build,
  vocabulary: Vocabulary | string[] = Infinity,
): Promise<Candidate[]> {
  const { minZipf } = build.settings;
  const candidates = new Map<string, Candidate>();
  const { level, corpus } = await build.workspace.draft();
  const lemmas = corpus.glossary.lemmas();
  for (const { trigraph, count, isAllowed } of level.trigraphs()) {
    const picker = new ExamplePicker(lemmas);
    // With a spread here, V8 gives each object a shape of its own, which makes crediting slow.
    candidates.set(trigraph, { trigraph, count, isAllowed, familiarAnswers: 0, picker, isInVocabulary: false });
  }

  function credit({ word, zipf, hidden }: Answer, trigraphs: string[]): void {
    const isFamiliar = minZipf === 0 || zipf >= minZipf;
    const weight = familiarity(zipf);
    for (let i = 0; i < trigraphs.length; i++) {
      const candidate = candidates.get(trigraphs[i]!);
      if (!candidate || trigraphs.indexOf(trigraphs[i]!) < i) continue;
      candidate.isInVocabulary = true;
      if (!hidden) candidate.familiarAnswers += weight;
      if (!isFamiliar) continue;
      if (hidden) candidate.hiddenAnswer ??= hidden;
      else candidate.picker.offer(word);
    }
  }
  if (typeof vocabulary === 'number') {
    await forEachKeptWord(build, 'level', (answer, trigraphs) => {
      if (answer.rank <= vocabulary) credit(answer, trigraphs);
    });
  } else if (Array.isArray(vocabulary)) {
    // The class has learnt these words, however rare they are, and knows `rosa` as a flower.
    const promptsOf = promptFinder(build.settings);
    for (const word of vocabulary) credit({ word, zipf: Infinity, hidden: null }, promptsOf(word));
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
