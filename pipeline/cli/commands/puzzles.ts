import { findWords, readPrompts } from '../../games/puzzles/find.ts';
import { solveInsert } from '../../games/puzzles/insert.ts';
import { solvePhrase } from '../../games/puzzles/phrase.ts';
import type { Found, PuzzleWords } from '../../games/puzzles/puzzle-words.ts';
import { CENTRE, makeTarget, solveTarget, type TargetOptions } from '../../games/puzzles/target.ts';
import { freshSeed } from '../../games/random.ts';
import { readTextFile } from '../../io/text-file.ts';
import { findLanguage } from '../../language/lookup.ts';
import { lettersOf } from '../../language/trigraphs.ts';
import type { CorpusDatabase } from '../../store/database/corpus-database.ts';
import { type BuildChoice, openPruned } from '../builds.ts';
import { print, printJson } from '../output.ts';
import { corpusWords, fileWords } from '../puzzle-words.ts';
import { streamResults } from '../stream-results.ts';

interface PuzzleOptions extends BuildChoice {
  json?: boolean;
  words?: string;
  names?: boolean;
}

async function openWords(options: PuzzleOptions): Promise<{ known: PuzzleWords; corpus?: CorpusDatabase }> {
  if (options.words)
    return { known: await fileWords(options.words, findLanguage(options.lang ?? 'en'), options.names) };
  const corpus = openPruned(options);
  return { known: corpusWords(corpus, options.names), corpus };
}

export async function find(typed: string[], options: PuzzleOptions & { all?: boolean }): Promise<void> {
  const { known, corpus } = await openWords(options);
  const trigraphs = readPrompts(known, typed.join(' '));
  const levels = Object.fromEntries(trigraphs.map((trigraph) => [trigraph, corpus?.trigraph(trigraph)?.level ?? null]));
  const label = trigraphs
    .map((trigraph) => `${trigraph}: ${levels[trigraph] ? `level ${levels[trigraph]}` : 'no level'}`)
    .join(', ');
  function* results(): Generator<Found & { levels: typeof levels }> {
    for (const { word, count } of findWords(known, trigraphs, { all: options.all })) yield { word, count, levels };
  }
  await streamResults(results(), options.json, ({ word, count }) => (corpus ? `${word}\t${count}\t${label}` : word));
}

export async function solveTargetCommand(letters: string, options: PuzzleOptions & TargetOptions): Promise<void> {
  const { known } = await openWords(options);
  const words = solveTarget(known, letters, options).map(({ word }) => word);
  await streamResults(words, options.json, String);
}

export async function solveInsertCommand(letters: string, options: PuzzleOptions): Promise<void> {
  const { known } = await openWords(options);
  await streamResults(solveInsert(known, letters), options.json, ({ phrase }) => phrase);
}

export async function solvePhraseCommand(
  options: PuzzleOptions & { has: string[]; length: number; text: string },
): Promise<void> {
  const language = findLanguage(options.lang ?? 'en');
  const text = await readTextFile(options.text, '--text');
  await streamResults(solvePhrase(text, options.has, options.length, language), options.json, String);
}

export async function makeTargetCommand(options: PuzzleOptions & TargetOptions & { seed?: string }): Promise<void> {
  const { seed = freshSeed() } = options;
  const target = makeTarget((await openWords(options)).known, seed, options);
  if (options.json) return printJson({ seed, ...target });
  const tiles = lettersOf(target.letters).map((letter, i) =>
    i === CENTRE ? `[${letter.toUpperCase()}]` : ` ${letter.toUpperCase()} `,
  );
  const { good, veryGood, excellent } = target.scores;
  print(
    ...[0, 3, 6].map((row) => `  ${tiles.slice(row, row + 3).join('')}`.trimEnd()),
    '',
    'Make words of four or more letters. Each uses the centre letter, and no tile twice.',
    `Good ${good}, very good ${veryGood}, excellent ${excellent}.`,
    `Seed ${seed}. For the answers: solve target ${target.letters}${options.plurals ? '' : ' --no-plurals'}`,
  );
}
