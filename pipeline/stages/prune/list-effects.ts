/** Says what each file of `--hide`, `--deny` and `--allow` did, since a slip in one would otherwise pass unseen. */
import { formatCount } from '../../format.ts';
import { isLongEnough } from '../../games/guess.ts';
import type { Language } from '../../language/languages.ts';
import { lengthOf } from '../../language/word.ts';
import { guessRules } from '../../model/guess-rules.ts';
import type { PruneDetails } from '../../store/database/steps.ts';
import type { Build } from '../context.ts';
import type { UserLists } from './user-lists.ts';

const WORDS_NAMED = 20;
/** A shorter beginning is shared by chance. */
const SHORTEST_STEM = 4;

function named(words: readonly string[]): string {
  const more = words.length > WORDS_NAMED ? ` and ${formatCount(words.length - WORDS_NAMED)} more` : '';
  return words.slice(0, WORDS_NAMED).join(', ') + more;
}

export function reportEntries({ settings, reporter }: Build, { files }: UserLists, details: PruneDetails): void {
  const rules = guessRules(settings.language, details.settings);
  const unmatched = new Set(details.unmatchedEntries);
  for (const { flag, name, entries } of files) {
    const [idle, why] =
      flag === '--allow'
        ? [entries.filter((word) => !isLongEnough(rules, word)), `too short for --min-length ${rules.minLength}`]
        : [entries.filter((word) => unmatched.has(word)), 'matched nothing'];
    const total = `${flag} ${name}: ${formatCount(entries.length)} ${entries.length === 1 ? 'entry' : 'entries'}`;
    if (idle.length === 0) reporter.note(`${total}.`);
    else reporter.warn(`${total}, ${formatCount(idle.length)} ${why}: ${named(idle)}`);
  }
}

/** `--deny monkey` leaves `monkeys`, and `--hide lotteries` leaves `lottery`. It takes the levels to know what is shown. */
export async function reportFormsShown({ settings, workspace, reporter }: Build, { files }: UserLists): Promise<void> {
  const lists = files.filter(({ flag }) => flag !== '--allow');
  if (lists.length === 0) return;
  const { corpus } = await workspace.draft();
  const prompts = corpus.levels().flatMap(({ level }) => corpus.prompts(level));
  const shown = [...new Set(prompts.flatMap(({ examples }) => examples))];
  const basesOf = (word: string): string[] => likelyBases(word, settings.language);

  for (const { flag, name, entries } of lists) {
    const listed = new Set(entries);
    const bases = new Set(entries.flatMap(basesOf));
    const forms = shown.filter((word) => bases.has(word) || basesOf(word).some((base) => listed.has(base)));
    if (forms.length === 0) continue;
    const step =
      flag === '--deny' ? 'It takes out only the forms that it lists.' : 'List each word in its dictionary form.';
    reporter.warn(`${flag} ${name} leaves words like its own among the examples: ${named(forms.sort())}. ${step}`);
  }
}

/** What a word may be a form of: its singular, itself without a short ending, or with another last vowel. */
function likelyBases(word: string, { plurals = [] }: Language): string[] {
  const singulars = plurals
    .filter(([plural]) => word.endsWith(plural))
    .map(([plural, singular]) => word.slice(0, word.length - plural.length) + singular);
  const stem = word.slice(0, -1);
  const otherVowels = /[aeio]$/.test(word) ? [...'aeio'].map((vowel) => stem + vowel) : [];
  return [...singulars, ...otherVowels, stem, word.slice(0, -2)].filter((base) => lengthOf(base) >= SHORTEST_STEM);
}
