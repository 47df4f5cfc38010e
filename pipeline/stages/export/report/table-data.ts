/** What prompt-table.js works from. */
import { isLongEnough } from '../../../games/guess.ts';
import { graphChecksum } from '../../../games/pack-files.ts';
import type { Manifest, Prompt } from '../../../model/pack.ts';
import { describeRule, RULES } from '../../../model/rules.ts';
import type { Draft } from '../../../store/database/draft.ts';
import type { LeftOut } from '../../../store/database/report-tables.ts';

/** Each adds about seven bytes to the page. */
const WORDS_EXPLAINED = 20_000;

/** Completes "It was …". */
function fateOf(rule: string): string {
  if (rule === 'merged') return 'merged with another spelling or form, which has its count.';
  // A word that passed every rule, and was not kept, is rare.
  const { because, keptBy } = describeRule(rule in RULES ? rule : 'rare-word');
  return `dropped because ${because}.${keptBy ? ` See ${keptBy}.` : ''}`;
}

/** Many of these entries are unfit to show, so the page gets only their checksums. */
function byFate(entries: readonly LeftOut[], isRightGuess?: (word: string) => boolean): Record<string, string> {
  const fates: Record<string, string> = {};
  for (const { entry, rule } of entries) {
    const fate = fateOf(rule) + (isRightGuess?.(entry) ? ' It is still a right guess.' : '');
    fates[fate] = `${fates[fate] ?? ' '}${graphChecksum(entry).toString(36)} `;
  }
  return fates;
}

export function tableData({ lang, rules }: Manifest, prompts: Prompt[][], { corpus, report }: Draft): object {
  const rows = prompts.flatMap((list, index) =>
    list.map(({ trigraph, count, answers, accepted, examples }) => [
      trigraph,
      index + 1,
      count,
      answers,
      accepted,
      examples.join(', '),
    ]),
  );
  const { locale, minLength, promptLengths: lengths = [3] } = rules;
  const answers = corpus.acceptedWords();
  const isRightGuess = (guess: string): boolean =>
    answers.has(guess, rules.maxCompoundParts) && isLongEnough(rules, guess);
  return {
    rows,
    trigraphFates: byFate(report.trigraphsLeftOut()),
    wordFates: byFate(report.wordsLeftOut(corpus.steps.prune!.details.examinedFrom, WORDS_EXPLAINED), isRightGuess),
    folding: { ...rules.variants, ...rules.accentFolding },
    lang,
    lengths,
    locale,
    minLength,
  };
}
