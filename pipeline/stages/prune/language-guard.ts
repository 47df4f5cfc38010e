/** No reader knows every format. Whatever is misread, its commonest words are then not words of the language. */
import { inputError } from '../../errors.ts';
import { plural } from '../../format.ts';
import { displayPath } from '../../io/paths.ts';
import type { WordSample } from '../../model/corpus.ts';
import type { Drop } from '../../model/pack.ts';
import type { RuleName } from '../../model/rules.ts';
import type { Step } from '../../store/database/steps.ts';
import type { Build } from '../context.ts';

/** The share of all occurrences that a rule may refuse. */
const MOST_REFUSED = { alphabet: 0.6, 'not-in-dictionary': 0.35 } satisfies Partial<Record<RuleName, number>>;
/** Another language: this many of a file's commonest words are unknown, and have this share of their occurrences. */
const FOREIGN = { words: 3, share: 0.35 };
/** Markup: a smaller share will do, if one unknown word is frequent in itself and in the whole corpus. */
const MARKUP = { share: 0.08, count: 20, shareOfCorpus: 0.001 };
/** The alphabet should drop none of so many of the corpus's commonest words. */
const COMMONEST = 100;
const DICTIONARY_ADVICE =
  'A dictionary needs every form of its words, one on each line. If it has them, the corpus may hold markup or another language.';
const FILES_NAMED = 5;
const WORDS_SHOWN = 6;

/** Stops a corpus in another alphabet, and warns of each file that does not seem to be in the language. */
export async function guardLanguage(
  { settings, workspace, reporter }: Build,
  counts: Step<'count'>,
  drops: readonly Drop[],
  occurrences: number,
): Promise<void> {
  const { name: language } = settings.language;
  const { corpus, prune: tables } = await workspace.draft();
  // The user's own dictionary is as likely to be at fault as the corpus.
  const ownDictionary = ['auto', 'none'].includes(settings.dictionary) ? undefined : displayPath(settings.dictionary);
  const isUnknown = (word: string): boolean => {
    const { ruling, isAllowed } = corpus.history(word);
    return !isAllowed && ruling !== null && ruling in MOST_REFUSED;
  };
  const doubted = (counts.details.samples ?? []).flatMap((sample) => {
    const unknown = sample.words.filter(([word]) => isUnknown(word));
    return areTooMany(unknown, sample.words, occurrences) ? [{ ...sample, unknown }] : [];
  });

  const foreign = excessOf('alphabet', drops, occurrences);
  if (foreign) {
    const where = doubted[0] ? ` See ${nameOf(doubted[0])}.` : '';
    throw inputError(
      `${foreign} is not in the ${language} alphabet.${where}`,
      'Check --lang and --encoding, or add --any-letters.',
    );
  }
  const lost = tables.commonOutsideAlphabet(COMMONEST, WORDS_SHOWN);
  if (lost.length > 0) {
    reporter.warn(
      `Some of the corpus's commonest words have letters outside the ${language} alphabet, and are dropped (${lost.join(', ')}). ` +
        'If they are words, add --any-letters, or give the alphabet in a --language-file.',
    );
  }
  for (const sample of doubted.slice(0, FILES_NAMED)) {
    const shown = sample.unknown.slice(0, WORDS_SHOWN).map(([word]) => word);
    if (ownDictionary) {
      const lacking = `${ownDictionary} lacks some of the commonest words of ${nameOf(sample)} (${shown.join(', ')}).`;
      reporter.warn(`${lacking} ${DICTIONARY_ADVICE}`);
      continue;
    }
    reporter.warn(
      `${nameOf(sample)}: some of the commonest words are not ${language} (${shown.join(', ')}). ` +
        'Markup or another language may have been counted. Check --lang and --encoding, or keep only the text.',
    );
  }
  const unnamed = doubted.slice(FILES_NAMED).reduce((sum, { others }) => sum + 1 + others, 0);
  if (unnamed > 0) reporter.warn(`The same is true of ${plural(unnamed, 'more file')}.`);

  // Shards and blends have no samples.
  const unknown = doubted.length === 0 && excessOf('not-in-dictionary', drops, occurrences);
  if (unknown && ownDictionary) reporter.warn(`${unknown} is not in ${ownDictionary}. ${DICTIONARY_ADVICE}`);
  else if (unknown) reporter.warn(`${unknown} is not in the dictionary. Is it really ${language}?`);
}

function areTooMany(unknown: WordSample['words'], all: WordSample['words'], occurrences: number): boolean {
  const sumOf = (words: WordSample['words']): number => words.reduce((sum, [, count]) => sum + count, 0);
  const share = sumOf(unknown) / sumOf(all);
  const highest = unknown[0]?.[1] ?? 0;
  return (
    (unknown.length >= FOREIGN.words && share >= FOREIGN.share) ||
    (share >= MARKUP.share && highest >= Math.max(MARKUP.count, occurrences * MARKUP.shareOfCorpus))
  );
}

function nameOf({ name, others }: WordSample): string {
  return others > 0 ? `${name} and ${plural(others, 'more file')}` : name;
}

/** `99% of the corpus (привет, спасибо)`, if the rule refused more than it may. */
function excessOf(rule: keyof typeof MOST_REFUSED, drops: readonly Drop[], occurrences: number): string | undefined {
  const drop = drops.find((one) => one.rule === rule);
  const share = (drop?.occurrences ?? 0) / occurrences;
  if (!drop || !(share > MOST_REFUSED[rule])) return undefined;
  return `${Math.round(100 * share)}% of the corpus (${drop.examples.slice(0, 3).join(', ')})`;
}
