/** `--vocabulary`: the words that prompts and examples may come from. */
import { CorpusError } from '../../errors.ts';
import type { Reporter } from '../../events.ts';
import { formatCount, plural } from '../../format.ts';
import { isLongEnough } from '../../games/guess.ts';
import { displayPath } from '../../io/paths.ts';
import { accentFolder } from '../../language/lookup.ts';
import { forEachTrigraph } from '../../language/trigraphs.ts';
import { compareCodePoints, lengthOf } from '../../language/word.ts';
import { guessRules } from '../../model/guess-rules.ts';
import { parsePromptLengths } from '../../model/prompt-lengths.ts';
import type { Settings } from '../../options/settings.ts';
import type { CorpusDatabase } from '../../store/database/corpus-database.ts';
import { fewestPrompts } from './grade.ts';
import { type ClassList, readClassList, spellerFor } from './lesson.ts';

/** How many of the commonest words, or a teacher's own. */
export type Vocabulary = number | ClassList;

const WORDS_NAMED = 200;
/** Each completes "These words went unused, because …". */
const UNUSED_BECAUSE = {
  unknown: 'the game does not accept them (check the spelling, or name them in --allow FILE)',
  denied: 'they are in the --deny file',
  short: 'they are shorter than --min-length',
  offensive: 'they are offensive or hidden (--allow FILE would show them)',
  promptless: 'they contain no prompt ("trigraphs why" explains each trigraph)',
};
type UnusedWords = Record<keyof typeof UNUSED_BECAUSE, string[]>;

/** Finds the trigraphs of a word that need not be in the corpus. */
export function promptFinder({ language, foldAccents, promptLength }: Settings): (word: string) => string[] {
  const [fold, lengths] = [accentFolder(language, foldAccents), parsePromptLengths(promptLength)];
  return (word) => {
    const prompts: string[] = [];
    forEachTrigraph(fold(word), lengths, (prompt) => prompts.push(prompt));
    return prompts;
  };
}

export async function readVocabulary(settings: Settings, reporter: Reporter): Promise<Vocabulary | undefined> {
  const { vocabulary, language, minLength, levels, grading } = settings;
  if (typeof vocabulary !== 'string') return vocabulary;
  const list = await readClassList(vocabulary, language, reporter);
  const answers = list.tokens.filter((word) => lengthOf(word) >= minLength);
  const atMost = new Set(answers.flatMap(promptFinder(settings))).size;
  if (atMost >= fewestPrompts(grading, levels)) return list;
  throw new CorpusError(
    'too-few-trigraphs',
    `The vocabulary is too small for ${plural(levels, 'level')}: ${displayPath(vocabulary)} has ` +
      `${plural(answers.length, 'word')} of ${minLength} or more letters, with ${plural(atMost, 'trigraph')}.`,
    'Add words to it, or use fewer --levels or a lower --min-length.',
  );
}

/** The teacher's words that can be shown, commonest first, as the game would take them: `canción` for `cancion`. */
export function vetWords(
  list: ClassList,
  corpus: CorpusDatabase,
  isOffensive: (word: string) => boolean,
): { usable: string[]; unused: UnusedWords } {
  const { settings } = corpus.steps.prune!.details;
  const clitics = settings.keepElisions ? undefined : corpus.language.clitics;
  const [spell, rules] = [spellerFor(corpus), guessRules(corpus.language, settings)];
  const counts = new Map<string, number>();
  const unused: UnusedWords = { unknown: [], denied: [], short: [], offensive: [], promptless: [] };
  for (const entry of [...list.lessonFor(corpus).words.keys()].sort(compareCodePoints)) {
    const typed = (clitics && entry.replace(clitics, '')) || entry;
    const word = spell(typed);
    const { count, creditedCount, isAllowed } = corpus.history(word ?? typed);
    if (corpus.history(typed).isAllowed === 0) unused.denied.push(entry);
    else if (!isLongEnough(rules, word ?? typed)) unused.short.push(entry);
    else if (!word) unused.unknown.push(entry);
    else if (!isAllowed && isOffensive(word)) unused.offensive.push(entry);
    else counts.set(word, creditedCount ?? count ?? 0);
  }
  return { usable: [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!), unused };
}

export function warnOfUnused(unused: UnusedWords, reporter: Reporter): void {
  for (const [reason, because] of Object.entries(UNUSED_BECAUSE)) {
    const words = unused[reason as keyof UnusedWords];
    if (words.length === 0) continue;
    const more = words.length > WORDS_NAMED ? ` and ${formatCount(words.length - WORDS_NAMED)} more` : '';
    reporter.warn(
      `These words of the vocabulary went unused, because ${because}: ${words.slice(0, WORDS_NAMED).join(', ')}${more}`,
    );
  }
}
