/** Finds all that a word can be: `porte` is a noun of its own, and a form of `porter`. */
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';
import { normalize } from '../../../language/word.ts';
import {
  type GlossaryEntry,
  isCurrent,
  type Sense,
  type SenseUsage,
  type Volume,
  type WordReading,
} from '../../../model/glossary.ts';

/** `utilisées` leads to `utilisé`, and that to `utiliser`. Entries that point at each other end here too. */
const MOST_STEPS = 3;
const HEADWORDS_REMEMBERED = 10_000;
/** From the best to the worst. A form is no better than its headword, nor than the sense that points there. */
const USAGES: readonly SenseUsage[] = ['everyday', 'slang', 'rare', 'offensive', 'obsolete', 'wrong', 'name'];

/** The sense that a reader would think of. Dictionaries often begin with the oldest, so those are passed over. */
function mainSense({ senses }: GlossaryEntry): Sense {
  const current = senses.filter(({ usage }) => isCurrent(usage));
  return current.find(({ usage }) => usage !== 'rare') ?? current[0] ?? senses[0]!;
}

const rankOf = (usage: SenseUsage): number => USAGES.indexOf(usage);
const noBetterThan = (usage: SenseUsage, reading: WordReading): WordReading =>
  rankOf(usage) > rankOf(reading.usage) ? { ...reading, usage } : reading;

export class ReadingFinder {
  /** A verb has dozens of forms, and each leads to it. */
  private readonly remembered = new Map<string, WordReading[]>();

  constructor(
    private readonly volumes: readonly Volume[],
    private readonly language: Language,
  ) {}

  /** For each volume that has the word, in their order, what it can be. A word's own entries come first. */
  *find(word: string): Generator<{ volume: Volume; readings: WordReading[] }> {
    const plain = foldAccents(word, this.language.variants ?? {});
    for (const volume of this.volumes) {
      let readings = this.readingsIn(volume, word);
      if (readings.length === 0 && plain !== word) readings = this.readingsIn(volume, plain);
      if (readings.length > 0) yield { volume, readings };
    }
  }

  private readingsIn(volume: Volume, word: string): WordReading[] {
    // `актер` is listed as an old form is, and is as good as `актёр`.
    const mayBePlain = Object.values(this.language.variants ?? {}).some((plain) => word.includes(plain));
    return [
      ...volume.entries(word).flatMap((entry) => this.follow(entry, volume, MOST_STEPS)),
      ...volume.listings(word).flatMap(({ headword, pos, isCurrent }) => {
        const readings = this.ofHeadword(headword, pos, MOST_STEPS);
        return isCurrent || mayBePlain ? readings : readings.map((reading) => ({ ...reading, isOldForm: true }));
      }),
    ];
  }

  private ofHeadword(headword: string, pos: string | null, steps: number): WordReading[] {
    const key = `${steps} ${pos} ${headword}`;
    const readings = this.remembered.get(key) ?? this.readHeadword(headword, pos, steps);
    if (this.remembered.size === HEADWORDS_REMEMBERED) this.remembered.clear();
    this.remembered.set(key, readings);
    return readings;
  }

  /** A later volume may lead to a headword that an earlier one explains: that is how a table lies over Wiktionary. */
  private readHeadword(headword: string, pos: string | null, steps: number): WordReading[] {
    const word = normalize(headword, this.language);
    for (const volume of this.volumes) {
      const entries = volume.entries(word).filter((entry) => entry.headword === headword);
      const fitting = entries.filter((entry) => entry.pos === pos);
      const readings = (fitting.length > 0 ? fitting : entries).flatMap((entry) => this.follow(entry, volume, steps));
      if (readings.length > 0) return readings.map((reading) => ({ ...reading, pos: reading.pos ?? pos }));
    }
    return [];
  }

  private follow(entry: GlossaryEntry, volume: Volume, steps: number): WordReading[] {
    const { headword, pos } = entry;
    const main = mainSense(entry);
    const senses = entry.senses.filter(({ gloss, usage }) => gloss && rankOf(usage) < rankOf('offensive'));
    senses.sort((a, b) => rankOf(a.usage) - rankOf(b.usage));
    const own: WordReading = { lemma: main.lemma ?? headword, pos, usage: main.usage, senses, volume };
    if (steps === 0 || !(main.formOf ?? main.sameAs)) return [own];
    if (main.sameAs) {
      const [same] = this.ofHeadword(main.sameAs, pos, steps - 1);
      return [same && senses.length === 0 ? noBetterThan(main.usage, { ...same, lemma: headword }) : own];
    }
    // One entry may be a form of several headwords: `fue` of `ir` and of `ser`.
    const pointers = entry.senses.filter(({ formOf, usage }) => formOf && usage === main.usage);
    const readings = [...new Set(pointers.map(({ formOf }) => formOf!))].flatMap((target) =>
      this.ofHeadword(target, pos, steps - 1).map((reading) => noBetterThan(main.usage, reading)),
    );
    return readings.some(({ usage }) => isCurrent(usage)) || (readings.length > 0 && senses.length === 0)
      ? readings
      : [own];
  }
}
