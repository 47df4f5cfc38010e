/** `why` for a copy that has only the files which a game ships. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatCount, plural, printable, quote } from '../format.ts';
import type { LevelPrompt } from '../games/draw.ts';
import { isLongEnough, promptFolding, spellingsMeant, writingOf } from '../games/guess.ts';
import { displayPath } from '../io/paths.ts';
import { foldAccents } from '../language/accents.ts';
import { isPrompt } from '../language/trigraphs.ts';
import { normalize } from '../language/word.ts';
import type { Meaning, PackRules } from '../model/pack.ts';
import { type BuiltPack, openBuiltPack } from '../store/built-pack.ts';
import { DATABASE_FILE } from '../store/database/corpus-file.ts';
import { type BuildChoice, chooseLanguage } from './builds.ts';
import { paint, print, printJson, tell } from './output.ts';

interface ShippedWord {
  word: string;
  accepted: boolean;
  /** The spelling that a game takes it for. */
  acceptedAs: string | null;
  /** The prompts that show it. */
  exampleOf: { trigraph: string; level: number }[];
  meaning: Meaning | null;
}

/** The chosen pack's folder, if it has no database. `--out` may name that folder itself. */
export function shippedFolder(choice: BuildChoice): string | undefined {
  const isShipped = (dir: string): boolean =>
    existsSync(join(dir, 'manifest.json')) && !existsSync(join(dir, DATABASE_FILE));
  const dir = join(choice.out, chooseLanguage(choice).code);
  return (existsSync(dir) ? [dir] : [choice.out]).find(isShipped);
}

async function explainShippedWord(pack: BuiltPack, word: string): Promise<ShippedWord> {
  const { rules } = pack.manifest;
  const meant = spellingsMeant(await pack.answers(), rules, word).find((it) => isLongEnough(rules, it.word))?.word;
  const showing = [...pack.prompts.values()].filter(({ examples }) => examples.includes(meant ?? word));
  return {
    word,
    accepted: meant !== undefined,
    acceptedAs: meant ?? null,
    exampleOf: showing.map(({ trigraph, level }) => ({ trigraph, level })),
    meaning: (await pack.meanings()).get(meant ?? word) ?? null,
  };
}

function promptLines(prompt: LevelPrompt | undefined): string[] {
  if (!prompt) return ['Not a prompt in this pack.'];
  const { count, answers, accepted, level, examples } = prompt;
  return [
    `Seen ${plural(count, 'time')} in ${plural(answers, 'word')} of the corpus.`,
    `A prompt in level ${level}. Examples: ${examples.join(', ')}`,
    ...(accepted ? [`Accepted words that contain it: ${formatCount(accepted)}.`] : []),
  ];
}

function wordLines({ word, acceptedAs, exampleOf, meaning }: ShippedWord, rules: PackRules): string[] {
  const places = exampleOf.map(({ trigraph, level }) => `${trigraph} (level ${level})`);
  const tooShort = isLongEnough(rules, word) ? '' : `: it is shorter than --min-length ${rules.minLength}`;
  return [
    ...(meaning ? [`Means "${meaning.gloss}"${meaning.lemma === word ? '' : ` (a form of ${meaning.lemma})`}.`] : []),
    places.length > 0 ? `An example of ${places.join(', ')}.` : 'Not an example of any prompt.',
    acceptedAs
      ? `An accepted answer${acceptedAs === word ? '' : `, as ${acceptedAs}`}.`
      : `Not an accepted answer${tooShort}.`,
  ];
}

function printSection(title: string, lines: string[]): void {
  print(paint('bold', title), ...lines.map((line) => `  ${printable(line)}`));
}

export async function whyShipped(typed: string, dir: string, json: boolean | undefined): Promise<void> {
  const pack = await openBuiltPack(dir, '--out');
  const { rules } = pack.manifest;
  const text = normalize(typed.trim(), writingOf(rules));
  const letters = foldAccents(text, promptFolding(rules));
  const [mayBePrompt, prompt] = [isPrompt(letters, rules.promptLengths), pack.prompts.get(letters)];
  const asWord = await explainShippedWord(pack, text);
  const word = !mayBePrompt || asWord.accepted ? asWord : null;

  tell(`${displayPath(dir)} has no database, so a word's counts, and the rule that dropped or hid it, are not known.`);
  if (json) return printJson({ trigraph: mayBePrompt ? (prompt ?? { trigraph: letters, level: null }) : null, word });
  if (mayBePrompt) printSection(`The trigraph ${quote(letters)}`, promptLines(prompt));
  if (word) printSection(`The word ${quote(text)}`, wordLines(word, rules));
}
