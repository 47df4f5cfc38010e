/** Parses wiktextract's JSON lines. A line is one headword, in one part of speech and with one etymology. */
import { isUtf8 } from 'node:buffer';
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';
import { isWord, normalize, tidy } from '../../../language/word.ts';
import { isCurrent, type Sense } from '../../../model/glossary.ts';
import type { VolumeWriter } from '../../../store/volume-file.ts';
import { kindOfForm } from './labels.ts';
import type { RawPointer } from './pointers.ts';
import { type RawSense, readSenses } from './senses.ts';
import { speller } from './stress-marks.ts';

export interface RawEntry {
  word: string;
  lang_code: string;
  lang?: string;
  pos: string;
  tags?: string[];
  senses?: RawSense[];
  forms?: { form?: string; tags?: string[] }[];
}

/** Parts of speech that are no words to play. */
const NOT_WORDS = /^(abbrev|character|symbol|punct|romanization|(pre|suf|in|inter|circum|af)fix|root|combining_form)$/;

/** A wiki's titles are shorter. */
const LONGEST_WORD = 255;

const isList = (value: unknown, isItem: (item: never) => boolean): boolean =>
  value === undefined || (Array.isArray(value) && value.every((item) => item !== null && isItem(item as never)));
const isText = (value: unknown): boolean => typeof value === 'string';
const isShortText = (value: unknown): boolean => typeof value === 'string' && value.length <= LONGEST_WORD;
const isPointer = ({ word, extra = '' }: RawPointer): boolean => isText(word) && isText(extra);

/** Checked by hand, since a schema would take longer than the parsing. */
export function isWellFormed({ word, pos, tags, senses, forms }: RawEntry): boolean {
  const isSense = (sense: RawSense): boolean =>
    [sense.glosses, sense.tags, sense.topics].every((list) => isList(list, isText)) &&
    [sense.form_of, sense.alt_of].every((list) => isList(list, isPointer));
  const isForm = ({ form = '', tags }: { form?: string; tags?: string[] }): boolean =>
    isText(form) && isList(tags, isText);
  return (
    isShortText(word) && isShortText(pos) && isList(tags, isText) && isList(senses, isSense) && isList(forms, isForm)
  );
}

/** Nothing, for a line that is malformed. An empty line holds an empty object. */
export function objectIn(line: Buffer): RawEntry | undefined {
  try {
    // `trim` also takes a byte order mark.
    const parsed = isUtf8(line) && JSON.parse(line.toString().trim() || '{}');
    return parsed?.constructor === Object ? parsed : undefined;
  } catch {
    return undefined;
  }
}

export function entryWriter(language: Language, volume: VolumeWriter): (entry: RawEntry) => void {
  const spell = speller(language);
  const { variants } = language;
  /** The corpus may have `актер` for `актёр`. */
  const plainSpellings = (words: string[]): string[] =>
    variants ? words.map((word) => foldAccents(word, variants)).filter((plain, i) => plain !== words[i]) : [];

  return ({ word: written, pos, tags = [], senses: rawSenses = [], forms = [] }) => {
    const headword = tidy(written, language);
    const word = normalize(headword, language);
    // A phrase is no answer, but an entry may point to one.
    const senses = readSenses(rawSenses.length > 0 ? rawSenses : [{}], tags, spell).map((sense): Sense => {
      if (pos === 'name') return { usage: 'name' };
      if (NOT_WORDS.test(pos)) return { usage: 'wrong' };
      return isCurrent(sense.usage) ? sense : { usage: sense.usage };
    });
    volume.addEntry(word, { headword, pos, senses });
    if (!isWord(word)) return;

    const spellings = { current: new Set<string>(), old: new Set<string>() };
    for (const { form, tags: formTags = [] } of forms) {
      const kind = form && isShortText(form) && !form.includes(' ') && kindOfForm(formTags);
      if (kind) spellings[kind].add(form);
    }
    const stored = (all: Set<string>): string[] =>
      Array.from(all, (form) => normalize(spell(form), language)).filter((form) => form !== word && isWord(form));
    const current = stored(spellings.current);
    // Forms with no tags come from a table that all the headword's entries share.
    const listing = { headword, pos: pos === 'name' || forms.some((form) => form.tags) ? pos : null };
    volume.addListings(current, listing, senses.some(({ usage }) => isCurrent(usage)) || listing.pos === null);
    volume.addListings([...stored(spellings.old), ...plainSpellings([word, ...current])], listing, false);
  };
}
