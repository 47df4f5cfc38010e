/** Retraces what a build decided about one word or trigraph. */
import { spellingAccepted, writingOf } from '../games/guess.ts';
import { NO_WORDS, WordGraph } from '../graph/word-graph.ts';
import { isWord, type Writing } from '../language/word.ts';
import { isFamiliar, meanZipf, type Witness } from '../model/everyday.ts';
import { guessRules } from '../model/guess-rules.ts';
import type { Meaning, PackRules } from '../model/pack.ts';
import { describeRule, type RuleName } from '../model/rules.ts';
import type { BuiltPack } from '../store/built-pack.ts';
import type { CorpusDatabase, Trigraph, Unigram } from '../store/database/corpus-database.ts';
import type { GlossaryRuling } from '../store/database/glossary-tables.ts';
import type { GraphName } from '../store/database/prune-tables.ts';

const ANSWERS_SHOWN = 10;

export interface Dropped {
  rule: RuleName;
  because: string;
  /** The options, any of which would get it past that rule. */
  keptBy: string[];
}

export interface Familiarity {
  isFamiliar: boolean;
  /** The one that was held against `--min-zipf`. */
  zipf: number;
  minZipf: number;
  /** The build's `--everyday`. */
  everyday: string;
  witness: Witness | null;
}

/** What only a build's database knows of a word. */
interface WordInCorpus {
  count: number;
  lowercaseCount: number;
  /** The word that its count went to. */
  creditedTo: string | null;
  kept: Unigram | null;
  /** Of a kept word, once there are levels. */
  familiarity: Familiarity | null;
  dropped: Dropped | null;
  /** Where a glossary overruled the other rules. */
  rulings: GlossaryRuling[];
  /** Whether a glossary has it as a current word, and no dictionary lists it. */
  acceptedByGlossary: boolean;
}

export interface WordExplanation extends Partial<WordInCorpus> {
  word: string;
  /** Whether a game accepts it, and the spelling that it takes it for. */
  accepted: boolean;
  acceptedAs: string | null;
  meaning: (Meaning & { source?: string }) | null;
  /** The prompts of a shipped pack that show it. */
  exampleOf?: { trigraph: string; level: number }[];
}

/** A shipped pack knows nothing of a trigraph that is no prompt. */
export interface TrigraphExplanation extends Partial<Omit<Trigraph, 'unfit'>> {
  dropped?: Dropped | null;
  examples?: string[];
  commonestAnswers?: Unigram[];
}

export interface Explainer {
  rules: PackRules;
  writing: Writing;
  word(word: string): WordExplanation;
  trigraph(trigraph: string): TrigraphExplanation;
}

export function corpusExplainer(corpus: CorpusDatabase): Explainer {
  const rules = guessRules(corpus.language, corpus.steps.prune!.details.settings);
  return {
    rules,
    writing: corpus.language,
    word: (word) => explainWord(corpus, word, spellingAccepted(corpus.acceptedWords(), rules, word)),
    trigraph: (trigraph) => explainTrigraph(corpus, trigraph),
  };
}

/** For a copy that has only the files which a game ships. */
export async function packExplainer(pack: BuiltPack): Promise<Explainer> {
  const [{ rules }, answers, meanings] = [pack.manifest, await pack.answers(), await pack.meanings()];
  return {
    rules,
    writing: writingOf(rules),
    word(word) {
      const acceptedAs = spellingAccepted(answers, rules, word) ?? null;
      const exampleOf = [...pack.prompts.values()]
        .filter(({ examples }) => examples.includes(acceptedAs ?? word))
        .map(({ trigraph, level }) => ({ trigraph, level }));
      const meaning = meanings.get(acceptedAs ?? word) ?? null;
      return { word, accepted: acceptedAs !== null, acceptedAs, exampleOf, meaning };
    },
    trigraph: (trigraph) => pack.prompts.get(trigraph) ?? { trigraph, level: null },
  };
}

function dropped(rule: RuleName, value?: number): Dropped {
  const { because, keptBy, unit } = describeRule(rule);
  const own = keptBy ? [value === undefined ? keptBy : `${keptBy} ${value}`] : [];
  return { rule, because, keptBy: unit === 'word' && rule !== 'denied' ? [...own, '--allow FILE'] : own };
}

function familiarityOf(corpus: CorpusDatabase, kept: Unigram | null): Familiarity | null {
  if (!kept || !corpus.steps.level) return null;
  const { minZipf, everyday = 'none' } = corpus.steps.level.details.settings;
  const witness = corpus.witness(kept.word);
  const zipf = everyday === 'none' ? kept.zipf : meanZipf(kept.zipf, witness);
  return { isFamiliar: isFamiliar(zipf, minZipf), zipf, minZipf, everyday, witness: witness ?? null };
}

function explainWord(corpus: CorpusDatabase, word: string, acceptedAs: string | undefined): WordExplanation {
  const { settings, examinedFrom } = corpus.steps.prune!.details;
  const { count, lowercaseCount, host, ruling, creditedCount, isAllowed, isRefused } = corpus.history(word);
  const kept = corpus.word(word) ?? null;
  const usedCount = creditedCount ?? (settings.lowercaseOnly ? lowercaseCount : count) ?? 0;

  function reason(): Dropped | null {
    if (!isWord(word)) return dropped('not-a-word');
    if (isAllowed === 0) return dropped('denied');
    if (isRefused) return dropped('offensive');
    if (kept || host || (count === null && creditedCount === null)) return null;
    if (usedCount === 0) return { ...dropped('rare-word'), because: 'it never occurs in lower case', keptBy: [] };
    const failed = usedCount >= examinedFrom && ruling !== 'word' && ruling !== 'also-a-name' && ruling;
    return failed ? dropped(failed as RuleName) : dropped('rare-word', usedCount);
  }
  const meaning = corpus.meaning(word);
  const isIn = (name: GraphName): boolean => new WordGraph(corpus.graphText(name) ?? NO_WORDS).has(acceptedAs ?? '');
  return {
    word,
    count: count ?? 0,
    lowercaseCount: lowercaseCount ?? 0,
    creditedTo: host,
    kept,
    familiarity: familiarityOf(corpus, kept),
    dropped: reason(),
    accepted: Boolean(acceptedAs),
    acceptedAs: acceptedAs ?? null,
    meaning: meaning ? { ...meaning, source: corpus.glossary.sourceOfMeaning(word)! } : null,
    rulings: corpus.glossary.rulings(word),
    acceptedByGlossary: isIn('glossary') && !isIn('words') && !isIn('guesses'),
  };
}

function explainTrigraph(corpus: CorpusDatabase, trigraph: string): TrigraphExplanation {
  const { count = 0, rank = null, answers = 0, level = null, unfit = null } = corpus.trigraph(trigraph) ?? {};
  const words = corpus.wordsContaining([trigraph], corpus.steps.prune!.details.settings.minLength);

  function reason(): Dropped | null {
    if (count > 0 && rank === null) return dropped('rare-trigraph', count);
    if (unfit !== 'unfamiliar') return unfit ? dropped(unfit as RuleName) : null;
    const zipfs = words.filter(({ hidden }) => !hidden).map((word) => familiarityOf(corpus, word)!.zipf);
    return dropped(unfit, Math.floor(Math.max(0, ...zipfs) * 10) / 10);
  }
  const commonestAnswers = words.filter(({ hidden }) => !hidden || hidden === 'also-a-name').slice(0, ANSWERS_SHOWN);
  const examples = corpus.examples(trigraph);
  return { trigraph, count, rank, answers, level, dropped: reason(), examples, commonestAnswers };
}
