/** Gathers the entries of dictionaries and lists into word graphs. */

import { GraphBuilder, type Node, type Paradigm } from '../../../graph/graph-builder.ts';
import { ANY_WORD, isMark, MARKS, WordGraph } from '../../../graph/word-graph.ts';
import type { Language } from '../../../language/languages.ts';
import { readList } from '../../../language/lists.ts';
import { normalize, splitWords } from '../../../language/word.ts';
import type { DictionaryGraphs } from '../../../model/dictionary.ts';
import type { Switches } from '../../../model/rules.ts';
import type { AffixFile } from '../hunspell/affix-file.ts';
import { type Entry, type Inflector, isCapitalized } from '../hunspell/affixes.ts';
import { listWithinBudget } from '../hunspell/budget.ts';
import { wordsOfCompoundRules } from '../hunspell/compound-rules.ts';
import { withoutTripleLetters } from '../hunspell/triple-letters.ts';
import { Expander } from './expander.ts';
import type { ExtraGuess } from './extra-guesses.ts';
import { inflectGuesses } from './inflected-guesses.ts';
import { letterTest, shapeTest, withLastParts } from './shapes.ts';

/** What the dictionaries say, before a corpus supplies the accents that a list lacks. */
export interface Listing extends DictionaryGraphs {
  /** Whether the dictionary is itself a list without accents. */
  lacksAccents?: boolean;
  /** The words that only the language's list without accents has, one on each line. */
  holes?: string | undefined;
}

export class Lister {
  private readonly builder = new GraphBuilder();
  private readonly isWellFormed: (word: string) => boolean;
  private readonly headwords = new Set<string>();
  private readonly words: Paradigm[] = [];
  /** Accepted, but never counted or shown. */
  private readonly guesses: Paradigm[] = [];
  private readonly inflections: Paradigm[] = [];
  private readonly byCase: Record<'capital' | 'lower', Paradigm[]> = { capital: [], lower: [] };
  private readonly forbidden: string[] = [];
  private tripleLetters: AffixFile['tripleLetters'] = 'allowed';
  private isComplete = true;

  constructor(
    private readonly language: Language,
    private readonly switches: Switches,
  ) {
    this.isWellFormed = shapeTest(language, switches);
  }

  /** `names` are in lower case, and matter only where nouns have capitals too. */
  addDictionary(inflector: Inflector, names: ReadonlySet<string>, isExtra: boolean): void {
    const { builder, language } = this;
    if (!isExtra) this.tripleLetters = inflector.rules.tripleLetters;
    if (inflector.rules.hasUnlistedWords && !language.compounds?.endsInAnyWord) this.isComplete = false;
    if (language.compounds) this.words.push({ stem: '', endings: wordsOfCompoundRules(builder, inflector) });
    const expander = new Expander(builder, inflector, language, names);
    const abbreviations = new Set(splitWords(language.abbreviations));
    const addBase = (base: Entry, isAbbreviation: boolean): void => {
      const headword = normalize(base.headword, language);
      if (headword !== base.headword && !language.capitalizesNouns) return;
      if (!this.isWellFormed(headword)) return;
      const { stem, all, plain, plainEndings } = expander.expand(base);
      const diminutives = expander.fromNoun(base);
      this.words.push({ stem, endings: isAbbreviation ? plain : all }, ...diminutives);
      this.byCase.capital.push(...diminutives);
      if (plainEndings.length === 0) return;
      const paradigm = { stem, endings: plain };
      if (!isAbbreviation && !this.mayBeNoWord(base)) this.inflections.push(paradigm);
      if (language.capitalizesNouns) this.byCase[headword === base.headword ? 'lower' : 'capital'].push(paradigm);
    };
    for (const entry of inflector.entries()) {
      if (isExtra && this.headwords.has(entry.headword)) continue;
      if (language.extraDictionaries) this.headwords.add(entry.headword);
      if (inflector.isForbidden(entry)) this.forbidden.push(entry.headword);
      const isAbbreviation = abbreviations.has(entry.headword);
      for (const base of inflector.basesOf(entry)) addBase(base, isAbbreviation);
    }
  }

  /** Where nouns have capitals, only their inflections tell words from names and abbreviations: `Caen`, `nsec`. */
  private mayBeNoWord({ flags }: Entry): boolean {
    const { nameFlags } = this.language;
    return nameFlags !== undefined && flags.every((flag) => nameFlags.includes(flag));
  }

  /** For a dictionary with too many forms. The corpus shows which endings are worth listing. */
  addWithinBudget(inflector: Inflector, corpus: readonly string[]): void {
    const { builder, language } = this;
    const entries: Entry[] = [];
    for (const entry of inflector.entries()) {
      const { headword } = entry;
      if (inflector.isForbidden(entry)) this.forbidden.push(headword);
      else if (!isCapitalized(entry) && this.isWellFormed(headword)) entries.push(entry);
    }
    const spending = { corpus, compounds: language.compounds };
    for (const paradigm of listWithinBudget(builder, inflector, entries, spending)) {
      this.words.push(paradigm);
      this.inflections.push(paradigm);
    }
    this.tripleLetters = inflector.rules.tripleLetters;
    this.isComplete = false;
  }

  addGuesses(inflector: Inflector): void {
    const expander = new Expander(this.builder, inflector, this.language, new Set());
    for (const base of [...inflector.entries()].flatMap((entry) => inflector.basesOf(entry))) {
      if (isCapitalized(base) || !this.isWellFormed(base.headword)) continue;
      const { stem, all } = expander.expand(base);
      this.guesses.push({ stem, endings: all });
    }
  }

  addWords(words: Iterable<string>): void {
    const paradigm = { stem: '', endings: this.wordsOf(words) };
    this.words.push(paradigm);
    this.inflections.push(paradigm);
  }

  /** A large list has rare spellings of slurs that no filter knows, so its words are only guesses. */
  addAnswers(words: Iterable<string>): void {
    this.guesses.push({ stem: '', endings: this.wordsOf(words) });
  }

  /** `inflectors` have the models that the guesses inflect like. */
  graphs(extraGuesses: readonly ExtraGuess[] = [], inflectors: readonly Inflector[] = []): DictionaryGraphs {
    const { builder, language } = this;
    const words = this.countedWords();
    const inflections = builder.toText(this.gather(this.inflections));
    const wellFormed = extraGuesses.filter(({ word }) => this.isWellFormed(word));
    const inflected = inflectGuesses(builder, language, inflectors, new WordGraph(inflections), wellFormed);
    const guesses = builder.union(this.gather(this.guesses), this.gather(inflected, 'with marks'));
    const mostlyNouns = builder.words(readList(language.code, 'nouns')?.words ?? []);
    const lower = builder.without(builder.join(this.byCase.lower), mostlyNouns);
    const nouns = builder.without(this.gather(this.byCase.capital), lower);
    return {
      words,
      guesses: builder.toText(guesses),
      inflections,
      nouns: builder.toText(builder.marked(nouns, language.compounds?.shortestOwnPart ?? 1, MARKS.ends)),
      isComplete: this.isComplete,
    };
  }

  private countedWords(): string {
    const { builder, language, forbidden, tripleLetters } = this;
    const { compounds } = language;
    const marked = (words: readonly string[], mark: string): Paradigm => ({
      stem: '',
      endings: builder.words(words.map((word) => normalize(word, language) + mark)),
    });
    const prefixes = marked(compounds?.prefixes ?? [], MARKS.begins);
    // A forbidden word must not come back as a compound.
    const barred = marked(compounds ? forbidden : [], MARKS.barred);
    this.words.push(prefixes, barred);
    const words = withLastParts(builder, this.gather(this.words, 'with marks'), language);
    const text = builder.toText(words);
    if (tripleLetters === 'allowed' || !compounds) return text;
    return builder.toText(withoutTripleLetters(builder, new WordGraph(text), tripleLetters === 'simplified'));
  }

  /** The words of these paradigms that are not forbidden, numerals or outside the alphabet. It uses them up, to free memory. */
  private gather(paradigms: Paradigm[], marks?: 'with marks'): Node {
    const { builder, language } = this;
    const isLetter = letterTest(language, this.switches);
    const isInGraph = (letter: string): boolean =>
      isLetter(letter) || letter in (language.variants ?? {}) || isMark(letter);
    const all = builder.join(paradigms.splice(0));
    // The Italian dictionary inflects `x` into `xviii`.
    const ofDigits = builder.toText(builder.spelledWith(all, (letter) => 'ivxlcdm'.includes(letter)));
    const numerals = new WordGraph(ofDigits).matching(ANY_WORD).filter((word) => !this.isWellFormed(word));
    const allowed = builder.without(all, builder.words([...this.forbidden, ...numerals]));
    return builder.spelledWith(allowed, marks ? isInGraph : isLetter);
  }

  private wordsOf(words: Iterable<string>): Node {
    return this.builder.words([...words].filter((word) => this.isWellFormed(word)));
  }
}
