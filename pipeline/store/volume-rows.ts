import type { GlossaryEntry, Listing } from '../model/glossary.ts';

export type EntryRow = [word: string, headword: string, pos: string | null, senses: string];

/** Rows on their way into a volume's file. Their lists are JSON already, so they pass cheaply between threads. */
export class VolumeRows {
  readonly entries: EntryRow[] = [];
  readonly listings: [headword: string, pos: string | null, isCurrent: number, words: string][] = [];

  addEntry(word: string, { headword, pos, senses }: GlossaryEntry): void {
    this.entries.push([word, headword, pos, JSON.stringify(senses)]);
  }

  /** A form that is not current leads to its headword, but is no reason to accept a guess. */
  addListings(words: readonly string[], { headword, pos }: Listing, isCurrent: boolean): void {
    if (words.length > 0) this.listings.push([headword, pos, Number(isCurrent), JSON.stringify(words)]);
  }
}
