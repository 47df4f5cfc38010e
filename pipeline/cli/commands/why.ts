import { formatCount, plural, quote } from '../../format.ts';
import { accentFolder } from '../../language/lookup.ts';
import { isPrompt } from '../../language/trigraphs.ts';
import { isJoined, lengthOf, normalize } from '../../language/word.ts';
import { plainText } from '../../model/glossary.ts';
import { guessRules } from '../../model/guess-rules.ts';
import { type BuildChoice, openPruned } from '../builds.ts';
import type { Dropped, Familiarity, TrigraphExplanation, WordExplanation } from '../explain.ts';
import { explainTrigraph, explainWord } from '../explain.ts';
import { paint, print, printJson } from '../output.ts';
import { shippedFolder, whyShipped } from '../why-shipped.ts';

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
  const { count, rank, answers, level, dropped, examples, commonestAnswers } = explained;
  const commonest = commonestAnswers.map(({ word, zipf }) => `${word} ${zipf.toFixed(1)}`).join(', ');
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

function glossaryLines({ word, meaning, rulings }: WordExplanation): string[] {
  const lines = rulings.map(({ source, was, verdict }) => {
    const ruled = RULED[verdict] ?? RULED[`${was} ${verdict}`] ?? RULED[was ?? ''];
    return `The glossary ${source} decided: it ${ruled ?? 'has it as an ordinary word, where the other rules saw a name'}.`;
  });
  if (!meaning) return lines;
  const { lemma, pos, gloss, source } = meaning;
  const grammar = [lemma !== word && `a form of ${lemma}`, pos].filter(Boolean).join(', ');
  return [plainText(`Means "${gloss}"${grammar && ` (${grammar})`}, according to ${source}.`), ...lines];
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

function wordLines(explained: WordExplanation, minLength: number): string[] {
  const { word, count, lowercaseCount, creditedTo, kept, dropped, accepted, acceptedAs } = explained;
  const tooShort = lengthOf(word) < minLength;
  const because = explained.acceptedByGlossary ? ', because a glossary has it' : '';
  return [
    ...glossaryLines(explained),
    count > 0
      ? `Seen ${plural(count, 'time')}, ${formatCount(lowercaseCount)} of them in lower case.`
      : 'Not in the corpus.',
    creditedTo &&
      `Its count goes to ${creditedTo}. To keep it apart: ${isJoined(word) ? '--keep-elisions' : '--keep-spellings'}`,
    kept &&
      `Kept with a count of ${formatCount(kept.count)}: rank ${formatCount(kept.rank)}, Zipf ${kept.zipf.toFixed(2)}.`,
    explained.familiarity && familiarityLine(explained.familiarity),
    kept?.hidden && `Never an example, because ${HIDDEN_BECAUSE[kept.hidden]}.`,
    ...(dropped ? droppedLines(dropped) : []),
    dropped && accepted && 'So it makes no prompt and is no example, but it is still right as a guess.',
    accepted
      ? `An accepted answer${acceptedAs === word ? '' : `, as ${acceptedAs}`}${because}.`
      : `Not an accepted answer${tooShort ? `: it is shorter than --min-length ${minLength}` : ''}.`,
    !accepted && !tooShort && !dropped && !creditedTo && 'To accept it: --allow FILE',
  ].filter((line) => typeof line === 'string');
}

/** Letters as many as a prompt has are explained as one, and as a word too if the corpus has them as one. */
export async function why(typed: string, options: BuildChoice & { json?: boolean }): Promise<void> {
  const shipped = shippedFolder(options);
  if (shipped) return whyShipped(typed, shipped, options.json);
  const corpus = openPruned(options);
  const { minLength, foldAccents, promptLengths } = guessRules(corpus.language, corpus.steps.prune!.details.settings);
  const text = normalize(typed.trim(), corpus.language);
  const folded = accentFolder(corpus.language, foldAccents)(text);
  const trigraph = isPrompt(folded, promptLengths) ? explainTrigraph(corpus, folded) : null;
  const asWord = explainWord(corpus, text);
  const word = !trigraph || asWord.count > 0 || asWord.accepted ? asWord : null;
  corpus.close();

  const section = (title: string, lines: string[]): void =>
    print(paint('bold', title), ...lines.map((line) => `  ${line}`));
  if (options.json) {
    printJson({ trigraph, word });
    return;
  }
  if (trigraph) section(`The trigraph ${quote(folded)}`, trigraphLines(trigraph, minLength));
  if (word) section(`The word ${quote(text)}`, wordLines(word, minLength));
}
