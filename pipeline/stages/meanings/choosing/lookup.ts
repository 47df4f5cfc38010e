/** Looks words up in a glossary, as the words of one corpus. */
import type { Language } from '../../../language/languages.ts';
import { normalize } from '../../../language/word.ts';
import type { GlossaryMatch, Volume, WordReading } from '../../../model/glossary.ts';
import type { Build } from '../../context.ts';
import { type CorpusCounts, Ranker } from './ranking.ts';
import { ReadingFinder } from './readings.ts';

/** The endings are learnt from so many of the corpus's commonest words. */
const WORDS_TO_LEARN_FROM = 10_000;

export async function openLookup({ settings, workspace }: Build, volumes: readonly Volume[]): Promise<Lookup> {
  const { prune: tables } = await workspace.draft();
  const commonest = tables.commonestWords(1, WORDS_TO_LEARN_FROM);
  return new Lookup(volumes, settings.language, { commonest, countOf: (word) => tables.countOf(word) });
}

export class Lookup {
  private readonly finder: ReadingFinder;
  private readonly ranker: Ranker;

  constructor(
    readonly volumes: readonly Volume[],
    readonly language: Language,
    counts: CorpusCounts,
  ) {
    this.finder = new ReadingFinder(volumes, language);
    this.ranker = new Ranker((word) => this.finder.find(word).next().value?.readings ?? [], counts, language);
  }

  /** What the first volume that has the word makes of it. Verdicts rest on this, so it holds no guess. */
  find(word: string): GlossaryMatch | undefined {
    const found = this.finder.find(word).next().value;
    return found && { ...found, readings: this.ranker.rank(word, found.readings) };
  }

  /** What each volume makes of the word, in their order, with the likeliest first. */
  *readingsByVolume(word: string): Generator<WordReading[]> {
    let isListed = false;
    for (const { volume, readings } of this.finder.find(word)) {
      isListed = true;
      const isOnlyVerb = readings.every(({ lemma, pos }) => pos === 'verb' && lemma !== word);
      yield this.ranker.rank(word, isOnlyVerb ? [...readings, ...this.unlistedForms(word, volume)] : readings);
    }
    const guesses = isListed ? [] : this.volumes.flatMap((volume) => this.unlistedForms(word, volume));
    if (guesses.length > 0) yield this.ranker.rank(word, guesses);
  }

  /** A dump may lack the forms of a noun or an adjective, and know `minutes` only as a form of `minuter`. */
  private unlistedForms(word: string, volume: Volume): WordReading[] {
    // A teacher's meaning is for the word as it was written.
    if (volume.glossLanguage === null) return [];
    const singulars = (this.language.plurals ?? [])
      .filter(([plural]) => word.endsWith(plural))
      .map(([plural, singular]) => word.slice(0, -plural.length) + singular);
    // The table of the participle `désolé` lists `désolée`, which is also a form of the adjective.
    const participles = volume.listings(word).map(({ headword }) => headword);
    const likeliest = (base: string): WordReading[] => this.find(base)?.readings.slice(0, 1) ?? [];
    return [
      ...singulars.flatMap(likeliest).filter(({ pos }) => pos === 'noun' || pos === 'adj'),
      ...participles.flatMap(likeliest).filter(({ pos }) => pos === 'adj'),
    ];
  }

  /** A teacher's table seldom gives the part of speech, and another volume may leave no doubt of it. */
  onlyPosOf(lemma: string): string | null {
    const entries = this.volumes.flatMap((volume) => volume.entries(normalize(lemma, this.language)));
    const [only = null, ...others] = new Set(entries.flatMap(({ headword, pos }) => (headword === lemma && pos) || []));
    return others.length === 0 ? only : null;
  }
}
