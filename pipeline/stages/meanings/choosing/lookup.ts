/** Looks words up in a glossary, as the words of one corpus. */
import type { Language } from '../../../language/languages.ts';
import { normalize } from '../../../language/word.ts';
import type { Finding, Volume } from '../../../model/glossary.ts';
import type { Build } from '../../context.ts';
import { type CorpusCounts, Ranker } from './ranking.ts';
import { ReadingFinder } from './readings.ts';

/** The endings are learnt from so many of the corpus's commonest words. */
const WORDS_TO_LEARN_FROM = 10_000;

export async function openLookup({ settings, workspace }: Build, volumes: readonly Volume[]): Promise<Lookup> {
  const { prune: tables } = await workspace.draft();
  const commonest = JSON.parse(tables.commonestWords(1, WORDS_TO_LEARN_FROM));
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

  /** What each volume that has the word makes of it, in their order. */
  *findings(word: string): Generator<Finding> {
    for (const { volume, readings } of this.finder.find(word))
      yield { volume, readings: this.ranker.rank(word, readings) };
  }

  /** The finding that counts: the first. */
  find(word: string): Finding | undefined {
    return this.findings(word).next().value;
  }

  /** A teacher's table seldom gives the part of speech, and another volume may leave no doubt of it. */
  onlyPosOf(lemma: string): string | null {
    const entries = this.volumes.flatMap((volume) => volume.entries(normalize(lemma, this.language)));
    const [only = null, ...others] = new Set(entries.flatMap(({ headword, pos }) => (headword === lemma && pos) || []));
    return others.length === 0 ? only : null;
  }
}
