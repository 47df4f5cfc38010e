/** Lists all that a language's dictionaries and rules accept, as word graphs. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GraphBuilder, type Node, type Paradigm } from '../../../graph/graph-builder.ts';
import { isMark, MARKS, WordGraph } from '../../../graph/word-graph.ts';
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';
import { alphabetPattern } from '../../../language/lookup.ts';
import { isWord, normalize } from '../../../language/word.ts';
import { type RuleSwitch, shapeRules } from '../../../model/rules.ts';
import { findNames } from '../filters/names-in-dictionaries.ts';
import { type Entry, Inflector } from '../hunspell/affixes.ts';
import { exceedsBudget, listWithinBudget } from '../hunspell/budget.ts';
import { wordsOfCompoundRules } from '../hunspell/compound-rules.ts';
import { type Dictionary, packageFolder, readInstalled } from '../spelling/dictionary.ts';
import { inflectorsOf, readWordList } from '../spelling/speller.ts';
import { accentedWords } from './accentless.ts';
import { Expander } from './expander.ts';
import { PlainList } from './plain-list.ts';

/** Each is the text of a word graph. */
export interface DictionaryGraphs {
  /** The words that count towards prompts when the corpus has them. */
  words: string;
  /** Those, and the words of lists that are fit only to be accepted as guesses. */
  answers: string;
  /** Whether a dictionary had more forms than the budget allows. */
  isPartial?: boolean;
}

class Lister {
  private readonly builder = new GraphBuilder();
  private readonly faultOf: (word: string) => string | undefined;
  private readonly headwords = new Set<string>();
  private readonly words: Paradigm[] = [];
  private readonly plain: Paradigm[] = [];
  /** Accepted, but never counted or shown. */
  private readonly guesses: Paradigm[] = [];
  private readonly forbidden: string[] = [];
  private isPartial = false;

  constructor(
    private readonly language: Language,
    private readonly switches: Record<RuleSwitch, boolean>,
    /** The corpus's commoner words. */
    private readonly seen: ReadonlySet<string>,
    private readonly onPlainList: (graph: string) => void,
  ) {
    this.faultOf = shapeRules(language, switches);
  }

  /** `names` are in lower case, and matter only where nouns have capitals too. */
  addDictionary(inflector: Inflector, names: ReadonlySet<string>, isExtra: boolean): void {
    const { builder, language } = this;
    if (exceedsBudget(inflector)) {
      this.addWithinBudget(inflector);
      return;
    }
    if (language.compounds) this.words.push({ stem: '', endings: wordsOfCompoundRules(builder, inflector) });
    const expander = new Expander(builder, inflector, language, names);
    const plainList = new PlainList(this.seen);
    for (const entry of inflector.entries()) {
      if (isExtra && this.headwords.has(entry.headword)) continue;
      if (language.extraDictionaries) this.headwords.add(entry.headword);
      if (inflector.isForbidden(entry)) this.forbidden.push(entry.headword);
      for (const base of inflector.basesOf(entry)) {
        const headword = normalize(base.headword, language);
        if (headword !== base.headword && !language.capitalizesNouns) continue;
        if (!this.isWellFormed(headword)) continue;
        const { stem, all, plain, plainEndings } = expander.expand(base);
        this.words.push({ stem, endings: all }, ...expander.fromNoun(base));
        if (plainEndings.length > 0) plainList.add({ stem, endings: plain, plainEndings, isEntry: base === entry });
      }
    }
    for (const paradigm of plainList.paradigms) this.plain.push(paradigm);
  }

  /** `words.json` gets only its headwords, beside what the corpus has. */
  private addWithinBudget(inflector: Inflector): void {
    const { builder, language } = this;
    const entries: Entry[] = [];
    for (const entry of inflector.entries()) {
      const { headword } = entry;
      if (inflector.isForbidden(entry)) this.forbidden.push(headword);
      else if (headword === headword.toLowerCase() && this.isWellFormed(headword)) entries.push(entry);
    }
    const spending = { corpus: [...this.seen], compounds: language.compounds };
    for (const paradigm of listWithinBudget(builder, inflector, entries, spending)) this.words.push(paradigm);
    const bare = inflector.limitedTo({ beginning: () => false, ending: () => false });
    this.plain.push({ stem: '', endings: builder.words(entries.flatMap((entry) => bare.suffixedForms(entry))) });
    this.isPartial = true;
  }

  addGuesses(inflector: Inflector): void {
    const expander = new Expander(this.builder, inflector, this.language, new Set());
    for (const base of [...inflector.entries()].flatMap((entry) => inflector.basesOf(entry))) {
      if (base.headword !== base.headword.toLowerCase() || !this.isWellFormed(base.headword)) continue;
      const { stem, all } = expander.expand(base);
      this.guesses.push({ stem, endings: all });
    }
  }

  addWords(words: Iterable<string>): void {
    const paradigm = { stem: '', endings: this.wordsOf(words) };
    this.words.push(paradigm);
    this.plain.push(paradigm);
  }

  finish(answerList: readonly string[], accentlessList?: string): DictionaryGraphs {
    const { builder, language } = this;
    const { compounds, variants = {} } = language;
    const marked = (words: readonly string[], mark: string): void => {
      this.words.push({ stem: '', endings: builder.words(words.map((word) => normalize(word, language) + mark)) });
    };
    marked(compounds?.prefixes ?? [], MARKS.begins);
    // A forbidden word must not come back as a compound.
    marked(compounds ? this.forbidden : [], MARKS.barred);
    const alphabet = this.switches.anyLetters ? /[\p{L}\p{M}'·-]/u : alphabetPattern(language);
    const isLetter = (letter: string): boolean => alphabet.test(letter) && letter === letter.toLowerCase();
    const isInGraph = (letter: string): boolean => isLetter(letter) || letter in variants || isMark(letter);
    const forbidden = builder.words(this.forbidden);
    const gather = (paradigms: Paradigm[], test: typeof isLetter): Node =>
      builder.spelledWith(builder.without(builder.join(paradigms), forbidden), test);

    const listed = this.wordsOf(answerList);
    const guesses = builder.union(listed, gather(this.guesses, isLetter));
    const plain = builder.toText(builder.union(gather(this.plain, isLetter), listed));
    this.onPlainList(plain);

    let words = gather(this.words, isInGraph);
    if (accentlessList) {
      words = builder.union(
        words,
        this.wordsOf(accentedWords(language, accentlessList, new WordGraph(plain), this.seen)),
      );
    }
    if (compounds?.endsInAnyWord) words = builder.marked(words, compounds.shortestPart + 1, MARKS.ends);
    const text = builder.toText(words);
    const answers = builder.union(words, guesses);
    return { words: text, answers: answers === words ? text : builder.toText(answers), isPartial: this.isPartial };
  }

  private isWellFormed(word: string): boolean {
    return isWord(word) && !this.faultOf(foldAccents(word, this.language.variants ?? {}));
  }

  private wordsOf(words: Iterable<string>): Node {
    return this.builder.words([...words].filter((word) => this.isWellFormed(word)));
  }
}

export async function listDictionaries(
  language: Language,
  dictionary: Dictionary,
  switches: Record<RuleSwitch, boolean>,
  seen: ReadonlySet<string>,
  /** Takes the graph of the answers that go into `words.json`, which is ready before the rest. */
  onPlainList: (graph: string) => void = () => {},
): Promise<DictionaryGraphs> {
  // A plain list is taken as it stands, and its words are not joined.
  const lister = new Lister(
    dictionary.kind === 'words' ? { ...language, compounds: undefined } : language,
    switches,
    seen,
    onPlainList,
  );
  if (dictionary.kind === 'words') {
    lister.addWords((await readWordList(dictionary.path, language)).words);
    return lister.finish([]);
  }
  const isInstalled = dictionary.kind === 'installed';
  const {
    extraDictionaries = [],
    answerList,
    accentlessList,
    formerSpellings,
  }: Partial<Language> = isInstalled ? language : {};
  const inflectors = inflectorsOf(language, dictionary);
  const names = language.capitalizesNouns ? findNames(language, inflectors, isInstalled).listed : new Set<string>();
  for (const inflector of inflectors) lister.addDictionary(inflector, names, false);
  for (const name of extraDictionaries) lister.addDictionary(new Inflector(readInstalled(name)), names, true);
  if (formerSpellings) for (const inflector of inflectors) lister.addGuesses(inflector.respelt(formerSpellings));
  return lister.finish(
    answerList ? readFileSync(join(packageFolder(answerList), 'words.txt'), 'utf8').split('\n') : [],
    accentlessList,
  );
}
