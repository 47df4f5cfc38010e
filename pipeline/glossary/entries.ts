/** Reads wiktextract's JSON lines. A line is one headword, in one part of speech and with one etymology. */
import { inputError, type Warn } from '../errors.ts';
import { formatCount, plural } from '../format.ts';
import type { Member } from '../io/chunks.ts';
import { foldAccents } from '../language/accents.ts';
import type { Language } from '../language/languages.ts';
import { isWord, normalize, tidy } from '../language/word.ts';
import { isCurrent, type Sense } from '../model/glossary.ts';
import type { VolumeWriter } from '../store/volume-file.ts';
import { codesOf, editionThatSays } from './editions.ts';
import { kindOfForm } from './labels.ts';
import { type RawSense, readSense } from './senses.ts';
import { Sifter } from './sift.ts';
import { speller } from './stress-marks.ts';

interface RawEntry {
  word: string;
  lang_code: string;
  lang?: string;
  pos: string;
  tags?: string[];
  senses?: RawSense[];
  forms?: { form?: string; tags?: string[] }[];
}

/** Parts of speech that are no words to play. */
const NOT_WORDS = /^(character|symbol|punct|romanization|(pre|suf|in|inter|circum|af)fix|root|combining_form)$/;

const isList = (value: unknown, isItem: (item: never) => boolean): boolean =>
  value === undefined || (Array.isArray(value) && value.every((item) => item !== null && isItem(item as never)));
const isText = (value: unknown): boolean => typeof value === 'string';
const isPointer = ({ word }: { word: unknown }): boolean => isText(word);

/** Checked by hand, since a schema would take longer than the parsing. */
function isWellFormed({ word, pos, tags, senses, forms }: RawEntry): boolean {
  const isSense = (sense: RawSense): boolean =>
    [sense.glosses, sense.tags, sense.topics].every((list) => isList(list, isText)) &&
    [sense.form_of, sense.alt_of].every((list) => isList(list, isPointer));
  const isForm = ({ form = '', tags }: { form?: string; tags?: string[] }): boolean =>
    isText(form) && isList(tags, isText);
  return isText(word) && isText(pos) && isList(tags, isText) && isList(senses, isSense) && isList(forms, isForm);
}

export function looksLikeDump(head: Buffer): boolean {
  return /"(lang_code|senses|redirect)": ?["[]/.test(head.toString('latin1'));
}

/** Writes the language's entries, and returns the language of their glosses. */
export async function readDump(file: Member, language: Language, volume: VolumeWriter, warn: Warn): Promise<string> {
  const codes = codesOf(language);
  const add = entryWriter(language, volume);
  const before = volume.entries;
  let languageName = '';
  const sifter = new Sifter(codes, (parsed) => {
    const entry = parsed as RawEntry;
    // A redirect's line has no part of speech.
    if (!codes.includes(entry.lang_code) || 'redirect' in entry) return true;
    if (!isWellFormed(entry)) return false;
    languageName ||= String(entry.lang ?? '');
    add(entry);
    return true;
  });
  await sifter.read(file);

  const { lines, malformed, firstMalformed = 0 } = sifter.tally;
  if (malformed > 0) {
    warn(
      `Skipped ${plural(malformed, 'malformed line')} of ${file.name}. The first is line ${formatCount(firstMalformed)}.`,
    );
  }
  if (volume.entries > before) return editionThatSays(languageName, codes[0]!);
  throw inputError(
    `${file.name} has no ${language.name} word in its ${plural(lines, 'line')}.`,
    `Check --lang, or give --glossary a dump with entries whose lang_code is "${codes[0]}". The English edition has the most languages.`,
  );
}

function entryWriter(language: Language, volume: VolumeWriter): (entry: RawEntry) => void {
  const spell = speller(language);
  const { variants } = language;
  /** The corpus may have `актер` for `актёр`. */
  const plainSpellings = (words: string[]): string[] =>
    variants ? words.map((word) => foldAccents(word, variants)).filter((plain, i) => plain !== words[i]) : [];

  return ({ word: written, pos, tags = [], senses: rawSenses = [], forms = [] }) => {
    const headword = tidy(written, language);
    const word = normalize(headword, language);
    // A phrase is no answer, but an entry may point to one.
    const senses = (rawSenses.length > 0 ? rawSenses : [{}]).map((raw): Sense => {
      const sense = readSense(raw, tags, spell);
      if (pos === 'name') return { usage: 'name' };
      if (NOT_WORDS.test(pos)) return { usage: 'wrong' };
      return isCurrent(sense.usage) ? sense : { usage: sense.usage };
    });
    volume.addEntry(word, { headword, pos, senses });
    if (!isWord(word)) return;

    const spellings = { current: new Set<string>(), old: new Set<string>() };
    for (const { form, tags: formTags = [] } of forms) {
      const kind = form && !form.includes(' ') && kindOfForm(formTags);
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
