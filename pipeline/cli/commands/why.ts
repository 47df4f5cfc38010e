import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatCount, plural, quote } from '../../format.ts';
import { isLongEnough, promptFolding } from '../../games/guess.ts';
import { displayPath } from '../../io/paths.ts';
import { foldAccents } from '../../language/accents.ts';
import { isPrompt } from '../../language/trigraphs.ts';
import { isJoined, normalize } from '../../language/word.ts';
import { plainText } from '../../model/glossary.ts';
import type { PackRules } from '../../model/pack.ts';
import { openBuiltPack } from '../../store/built-pack.ts';
import { DATABASE_FILE } from '../../store/database/corpus-file.ts';
import { type BuildChoice, chooseLanguage, openPruned } from '../builds.ts';
import type { Dropped, Explainer, Familiarity, TrigraphExplanation, WordExplanation } from '../explain.ts';
import { corpusExplainer, packExplainer } from '../explain.ts';
import { print, printJson, section, tell } from '../output.ts';

const HIDDEN_BECAUSE = {
  offensive: 'it is offensive. --keep-offensive or --allow FILE would show it',
  mature: '--hide-mature hides it. --allow FILE would show it',
  unread: '--hide-mature shows only words that were read for it. --allow FILE would show it',
  'by-request': 'the --hide file has it, or a word that it is a form of',
  'also-a-name': 'it reads as a name. --keep-names or --allow FILE would show it',
};

function droppedLines({ rule, because, keptBy }: Dropped): string[] {
  const lines = [`Dropped by the rule ${rule}: ${because}.`];
  return keptBy.length > 0 ? [...lines, `To keep it: ${keptBy.join(', or ')}`] : lines;
}

function trigraphLines(explained: TrigraphExplanation, minLength: number): string[] {
  const { count, rank, answers = 0, level, dropped, examples = [], commonestAnswers = [] } = explained;
  const commonest = commonestAnswers.map(({ word, zipf }) => `${word} ${zipf.toFixed(1)}`).join(', ');
  if (count === undefined) return ['Not a prompt in this pack.'];
  if (count === 0) return [`No kept word of ${minLength} or more letters contains it.`];
  return [
    `Seen ${plural(count, 'time')} in ${plural(answers, 'word')} of the corpus${rank ? `; rank ${formatCount(rank)}` : ''}.`,
    ...(level ? [`A prompt in level ${level}. Examples: ${examples.join(', ')}`] : []),
    ...(dropped ? droppedLines(dropped) : []),
    ...(commonest ? [`Commonest answers, with Zipf: ${commonest}`] : []),
  ];
}

/** Each completes "The glossary X …". */
const RULED: Readonly<Record<string, string>> = {
  offensive: 'gives it a main sense, or a dictionary form, that is offensive',
  'wrong-in-glossary': 'has it only as a misspelling or an abbreviation',
  'word also-a-name': 'has it only as a name',
  'not-in-dictionary': 'has it as a current word, though the dictionary does not',
};

function glossaryLines({ word, meaning, rulings = [] }: WordExplanation): string[] {
  const lines = rulings.map(({ source, was, verdict }) => {
    const ruled = RULED[verdict] ?? RULED[`${was} ${verdict}`] ?? RULED[was ?? ''];
    return `The glossary ${source} decided: it ${ruled ?? 'has it as an ordinary word, where the other rules saw a name'}.`;
  });
  if (!meaning) return lines;
  const { lemma, pos, gloss, source } = meaning;
  const grammar = [lemma !== word && `a form of ${lemma}`, pos].filter(Boolean).join(', ');
  return [
    plainText(`Means "${gloss}"${grammar && ` (${grammar})`}${source ? `, according to ${source}` : ''}.`),
    ...lines,
  ];
}

const WITNESSES = {
  starter: 'the starter has it',
  labelled: 'the list of widely known words has it',
  file: 'the --everyday file has it',
  allowed: 'the --allow file has it',
};

function familiarityLine({ isFamiliar, zipf, minZipf, everyday, witness }: Familiarity): string {
  const verdict = isFamiliar ? 'Familiar' : 'Not familiar';
  const against = `against --min-zipf ${minZipf}`;
  if (everyday === 'none') return `${verdict}, by its Zipf in the corpus alone, ${against}.`;
  const evidence = witness ? WITNESSES[witness.source] : 'no everyday list vouches for it';
  const speech = (witness?.zipf ?? 0).toFixed(2);
  return `${verdict}: ${evidence}, so its everyday Zipf is ${speech}. The mean of the two is ${zipf.toFixed(2)}, ${against}.`;
}

function wordLines(explained: WordExplanation, rules: PackRules): string[] {
  const { word, count, lowercaseCount = 0, creditedTo, kept, dropped, accepted, acceptedAs } = explained;
  const tooShort = !isLongEnough(rules, word);
  const because = explained.acceptedByGlossary ? ', because a glossary has it' : '';
  const places = explained.exampleOf?.map(({ trigraph, level }) => `${trigraph} (level ${level})`);
  return [
    ...glossaryLines(explained),
    count === 0 && 'Not in the corpus.',
    count && `Seen ${plural(count, 'time')}, ${formatCount(lowercaseCount)} of them in lower case.`,
    creditedTo &&
      `Its count goes to ${creditedTo}. To keep it apart: ${isJoined(word) ? '--keep-elisions' : '--keep-spellings'}`,
    kept &&
      `Kept with a count of ${formatCount(kept.count)}: rank ${formatCount(kept.rank)}, Zipf ${kept.zipf.toFixed(2)}.`,
    explained.familiarity && familiarityLine(explained.familiarity),
    kept?.hidden && `Never an example, because ${HIDDEN_BECAUSE[kept.hidden]}.`,
    places && (places.length > 0 ? `An example of ${places.join(', ')}.` : 'Not an example of any prompt.'),
    ...(dropped ? droppedLines(dropped) : []),
    dropped && accepted && 'So it makes no prompt and is no example, but it is still right as a guess.',
    accepted
      ? `An accepted answer${acceptedAs === word ? '' : `, as ${acceptedAs}`}${because}.`
      : `Not an accepted answer${tooShort ? `: it is shorter than --min-length ${rules.minLength}` : ''}.`,
    !accepted && !tooShort && dropped === null && !creditedTo && 'To accept it: --allow FILE',
  ].filter((line) => typeof line === 'string');
}

/** A shipped pack has no database. `--out` may name its folder itself. */
async function openExplainer(choice: BuildChoice): Promise<Explainer> {
  const inOut = join(choice.out, chooseLanguage(choice).code);
  const dir = existsSync(inOut) ? inOut : choice.out;
  const isShipped = existsSync(join(dir, 'manifest.json')) && !existsSync(join(dir, DATABASE_FILE));
  if (!isShipped) return corpusExplainer(openPruned(choice));
  tell(`${displayPath(dir)} has no database, so a word's counts, and the rule that dropped or hid it, are not known.`);
  return packExplainer(await openBuiltPack(dir, '--out'));
}

/** Letters as many as a prompt has are explained as one, and as a word too if the corpus has them as one. */
export async function why(typed: string, options: BuildChoice & { json?: boolean }): Promise<void> {
  const explainer = await openExplainer(options);
  const { rules, writing } = explainer;
  const text = normalize(typed.trim(), writing);
  const letters = foldAccents(text, promptFolding(rules));
  const trigraph = isPrompt(letters, rules.promptLengths) ? explainer.trigraph(letters) : null;
  const asWord = explainer.word(text);
  const word = !trigraph || asWord.count || asWord.accepted ? asWord : null;

  if (options.json) return printJson({ trigraph, word });
  if (trigraph) print(...section(`The trigraph ${quote(letters)}`, trigraphLines(trigraph, rules.minLength)));
  if (word) print(...section(`The word ${quote(text)}`, wordLines(word, rules)));
}
