/** Gathers what each trigraph's answers are worth, and decides whether that makes it a fair prompt. */
import { isJoined } from '../../language/word.ts';
import type { RuleName } from '../../model/rules.ts';
import type { RankedTrigraph } from '../../store/database/level-tables.ts';
import type { Answer } from './answers.ts';
import { pickExamples } from './examples.ts';
import type { Gradable } from './grade.ts';

export interface Candidate extends Gradable, RankedTrigraph {
  examples: string[];
  /** Why it has no example. */
  lack: RuleName | undefined;
}

export interface ExampleRules {
  lemmas: ReadonlyMap<string, string>;
  /** With no floor, or a teacher's list, every trigraph is to be a prompt, and takes what example there is. */
  takesAnyExample: boolean;
}

/** `avez-vous` makes a poor example. But `aujourd'hui` is what makes `auj` easy, so it stands beside `beaujolais`. */
function* wordsFitToShow(answers: readonly Answer[], trigraphCount: number): Iterable<string> {
  for (const { word, count } of answers) if (!isJoined(word) || count > trigraphCount / 2) yield word;
}

function examplesOf({ count }: RankedTrigraph, showable: readonly Answer[], rules: ExampleRules): string[] {
  if (showable.every(({ word }) => isJoined(word))) {
    return rules.takesAnyExample ? showable.slice(0, 1).map(({ word }) => word) : [];
  }
  return pickExamples(wordsFitToShow(showable, count), rules.lemmas);
}

function whyNoExample(answers: readonly Answer[]): RuleName {
  if (answers.length === 0) return 'outside-vocabulary';
  const familiar = answers.filter(({ isFamiliar }) => isFamiliar);
  if (familiar.length === 0) return 'unfamiliar';
  const hidden = familiar.find((answer) => answer.hidden)?.hidden;
  if (!hidden) return 'hyphenated-answers';
  if (hidden === 'also-a-name') return 'name-answers';
  return hidden === 'offensive' ? 'offensive-answers' : 'hidden-answers';
}

export function candidateOf(trigraph: RankedTrigraph, answers: readonly Answer[], rules: ExampleRules): Candidate {
  const unhidden = answers.filter(({ hidden }) => !hidden);
  const showable = unhidden.filter(({ isFamiliar }) => isFamiliar).sort((a, b) => b.zipf - a.zipf);
  const examples = examplesOf(trigraph, showable, rules);
  return {
    ...trigraph,
    familiarAnswers: unhidden.reduce((sum, { familiarity }) => sum + familiarity, 0),
    recall: showable.reduce((sum, { readiness }) => sum + readiness, 0),
    examples,
    lack: examples.length === 0 ? whyNoExample(answers) : undefined,
  };
}

export function ruleAgainst(
  { trigraph, isAllowed, lack }: Candidate,
  isOffensive: (prompt: string) => boolean,
  hidden: ReadonlySet<string>,
): RuleName | undefined {
  if (isAllowed === 0) return 'denied-trigraph';
  if (!isAllowed && isOffensive(trigraph)) return 'offensive-trigraph';
  if (!isAllowed && hidden.has(trigraph)) return 'hidden-trigraph';
  return lack;
}
