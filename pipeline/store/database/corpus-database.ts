import { join } from 'node:path';
import { CorpusError, usageError } from '../../errors.ts';
import { graphOf } from '../../graph/graph-builder.ts';
import { ANY_WORD, WordGraph } from '../../graph/word-graph.ts';
import { sizeOf } from '../../io/files.ts';
import { buildCommand, displayPath } from '../../io/paths.ts';
import type { Language } from '../../language/languages.ts';
import { accentFolder, findLanguage } from '../../language/lookup.ts';
import { offensiveTest } from '../../language/offensive.ts';
import { languageFromJson } from '../../language/stored.ts';
import { lengthOf, normalize } from '../../language/word.ts';
import type { Witness } from '../../model/everyday.ts';
import type { Meaning, Prompt } from '../../model/pack.ts';
import { findBuiltLanguage, unfinishedError } from '../built-pack.ts';
import { openAsCurrent } from '../upgrade.ts';
import type { Connection } from './connection.ts';
import { DATABASE_FILE, readSteps } from './corpus-file.ts';
import { glossaryTables } from './glossary-tables.ts';
import type { HidingReason } from './hiding-tables.ts';
import type { GraphName } from './prune-tables.ts';
import { puzzleTables } from './puzzle-tables.ts';
import type { Steps } from './steps.ts';

export interface Unigram {
  word: string;
  count: number;
  rank: number;
  zipf: number;
  /** Why it is never shown as an example. */
  hidden: 'offensive' | 'also-a-name' | HidingReason | 'unread' | null;
}

type UnigramRow = [word: string, count: number, rank: number, zipf: number, hidden: Unigram['hidden']];

export interface Trigraph {
  trigraph: string;
  count: number;
  /** Null for one that was pruned as rare. */
  rank: number | null;
  answers: number;
  level: number | null;
  /** The rule that makes it unfit to be a prompt. */
  unfit: string | null;
}

export interface LevelRow {
  level: number;
  trigraphs: number;
  minCount: number | null;
  maxCount: number | null;
}

/** What a build knows of a word, kept or not. */
interface WordHistory {
  count: number | null;
  lowercaseCount: number | null;
  /** The word that its count went to: `homme` for `l'homme`. */
  host: string | null;
  ruling: string | null;
  creditedCount: number | null;
  isAllowed: number | null;
  /** Whether `--refuse-offensive` took it out of the accepted words. */
  isRefused: number;
}

/** Read access to a built database. Letter case and Unicode form of the arguments never matter. */
export class CorpusDatabase {
  /** @internal The settings and figures of each finished stage. */
  readonly steps: Steps;
  /** @internal */
  readonly glossary: ReturnType<typeof glossaryTables>;
  /** @internal */
  readonly puzzles: ReturnType<typeof puzzleTables>;
  readonly language: Language;

  /** @internal Use `openCorpus`. A database of schema 1 keeps no record, and takes the built-in one. */
  constructor(
    private readonly connection: Connection,
    code: string,
  ) {
    this.steps = readSteps(connection);
    this.glossary = glossaryTables(connection);
    this.puzzles = puzzleTables(connection);
    const record = this.steps.language?.details.record;
    this.language = record ? languageFromJson(record) : findLanguage(code);
  }

  word(word: string): Unigram | undefined {
    return this.connection.query<Unigram>('read/unigram').get(this.normalize(word));
  }

  wordAtRank(rank: number): Unigram | undefined {
    return this.connection.query<Unigram>('read/unigram-at-rank').get(rank);
  }

  /** The kept words, commonest first. */
  *words(minLength = 1): IterableIterator<Unigram> {
    // The driver takes twice as long to make an object of a row as we do.
    const rows = this.connection.rows<UnigramRow>('read/unigrams');
    for (let after: number | undefined = 0; after !== undefined; ) {
      const page: UnigramRow[] = rows.all({ after, minLength });
      for (const [word, count, rank, zipf, hidden] of page) yield { word, count, rank, zipf, hidden };
      after = page.at(-1)?.[2];
    }
  }

  /** The accepted words that the corpus has, commonest first, and then those that only a dictionary has. */
  *answers(minLength: number): Generator<string> {
    const counted = new Set(Array.from(this.puzzles.counted(), ({ word }) => word));
    const accepted = this.acceptedWords();
    const others = this.attestedWords()
      .matching(ANY_WORD)
      .filter((word) => !counted.has(word) && accepted.has(word));
    for (const word of [...counted, ...others]) if (lengthOf(word) >= minLength) yield word;
  }

  /** The kept words that contain all these trigraphs, commonest first. */
  wordsContaining(trigraphs: readonly string[], minLength = 1): Unigram[] {
    const pruned = this.steps.prune?.details.settings;
    const fold = accentFolder(this.language, pruned?.foldAccents ?? false);
    const wanted = trigraphs.map((trigraph) => fold(this.normalize(trigraph)));
    // Under --fold-accents a word need not contain its trigraph letter for letter.
    const part = pruned?.foldAccents ? '' : (wanted[0] ?? '');
    const candidates = this.connection.query<Unigram>('read/unigrams-containing').all({ part, minLength });
    return candidates.filter(({ word }) => wanted.every((trigraph) => fold(word).includes(trigraph)));
  }

  trigraph(trigraph: string): Trigraph | undefined {
    return this.connection.query<Trigraph>('read/trigraph').get(this.normalize(trigraph));
  }

  /** The trigraphs that survive pruning, commonest first. */
  trigraphs(): Trigraph[] {
    return this.connection.query<Trigraph>('read/trigraphs').all();
  }

  examples(trigraph: string): string[] {
    return this.connection.values<string>('read/examples').all(this.normalize(trigraph));
  }

  /** What a kept word means, if the build had a glossary that covers it. */
  meaning(word: string): Meaning | undefined {
    return this.glossary.meaning(this.normalize(word));
  }

  levels(): LevelRow[] {
    return this.connection.query<LevelRow>('read/levels').all();
  }

  prompts(level: number): Prompt[] {
    const rows = this.connection.rows<[string, number, number, number | null, string]>('read/prompts');
    return rows.all(level).map(([trigraph, count, answers, accepted, examples]) => ({
      trigraph,
      count,
      answers,
      accepted: accepted ?? undefined,
      examples: JSON.parse(examples),
    }));
  }

  /** @internal The text of a saved word graph. A database of schema 1 has none. */
  graphText(name: GraphName): string | undefined {
    return this.connection.values<string>('read/graph').get(name);
  }

  /** @internal Every accepted word, short ones included. */
  acceptedWords(): WordGraph {
    const text = this.graphText('accepted');
    return text ? new WordGraph(text) : graphOf(this.connection.values<string>('read/corpus-answers').all());
  }

  /** @internal The words that a dictionary or the corpus has. An older database cannot tell them from the rest. */
  attestedWords(): WordGraph {
    const text = this.graphText('attested');
    return text ? new WordGraph(text) : this.acceptedWords();
  }

  /** @internal */
  history(word: string): WordHistory {
    return this.connection.query<WordHistory>('read/word-history').get({ word: this.normalize(word) })!;
  }

  /** @internal */
  offensiveWords(): string[] {
    return JSON.parse(this.connection.values<string>('read/offensive-words').get()!);
  }

  /** @internal The words of `--hide` and `--hide-mature` in all their forms. */
  hiddenWords(): string[] {
    return this.connection.values<string>('read/hidden-words').all();
  }

  /** @internal What `--everyday` knew of a kept word. */
  witness(word: string): Witness | undefined {
    return this.connection.query<Witness>('read/witness').get(this.normalize(word));
  }

  /** @internal Finds the words that may appear nowhere: the offensive ones, and those that an option hides. */
  unshowableTest(): (word: string) => boolean {
    const isOffensive = offensiveTest(this.language, new Set(this.offensiveWords()));
    const hidden = new Set(this.hiddenWords());
    return (word) => hidden.has(word) || isOffensive(word);
  }

  /** The commonest words that are fit to be shown. */
  showableWords(limit: number): string[] {
    return this.connection.values<string>('read/showable-words').all(limit);
  }

  close(): void {
    this.connection.close();
  }

  private normalize(text: string): string {
    return normalize(text, this.language);
  }
}

export function noBuildError(language: Language, out: string): CorpusError {
  const dir = join(out, language.code);
  // A build from the starter would replace the counts that are there.
  if (sizeOf(join(dir, DATABASE_FILE))) return unfinishedError(dir);
  if (sizeOf(join(dir, 'manifest.json'))) {
    return new CorpusError(
      'no-build',
      `The pack in ${displayPath(dir)} has no ${DATABASE_FILE}, which this needs.`,
      'Give --out the folder that it was built in. If that is gone, build it again in a new folder.',
    );
  }
  const source = language.starter ? ' --source starter' : '';
  const where = displayPath(out) === 'out' ? '' : ` --out ${displayPath(out)}`;
  return new CorpusError(
    'no-build',
    `There is no ${language.name} build in ${displayPath(out)}.`,
    `Make one with: ${buildCommand()} --lang ${language.code}${source}${where}`,
  );
}

/** Opens `OUT/LANG/corpus.sqlite` to read it. */
export function openCorpus(options: { lang: string; out?: string }): CorpusDatabase {
  const { lang, out = 'out' } = options ?? {};
  if (typeof lang !== 'string' || typeof out !== 'string') {
    throw usageError(
      'openCorpus needs a language and a folder, as text.',
      "Call openCorpus({ lang: 'es', out: 'out' }).",
    );
  }
  const language = findBuiltLanguage(lang, out);
  const path = join(out, language.code, DATABASE_FILE);
  if (!sizeOf(path)) throw noBuildError(language, out);
  return new CorpusDatabase(openAsCurrent(path), language.code);
}
