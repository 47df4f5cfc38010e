/** Writes a dump's entry, with its forms, into a volume. */
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';
import { isWord, normalize, tidy } from '../../../language/word.ts';
import { isCurrent, type Sense } from '../../../model/glossary.ts';
import type { VolumeWriter } from '../../../store/volume-file.ts';
import { kindOfForm } from './labels.ts';
import { LONGEST_WORD, type RawEntry } from './schema.ts';
import { readSenses } from './senses.ts';
import { speller } from './stress-marks.ts';

/** Parts of speech that are no words to play. */
const NOT_WORDS = /^(character|symbol|punct|romanization|(pre|suf|in|inter|circum|af)fix|root|combining_form)$/;

const LETTERS_OF_ENDING = 2;

export function entryWriter(language: Language, volume: VolumeWriter): (entry: RawEntry) => void {
  const spell = speller(language);
  const { variants } = language;
  /** The corpus may have `актер` for `актёр`. */
  const plainSpellings = (words: string[]): string[] =>
    variants ? words.map((word) => foldAccents(word, variants)).filter((plain, i) => plain !== words[i]) : [];

  return ({ word: written, pos, tags = [], senses: rawSenses = [], forms = [] }) => {
    const headword = tidy(written, language);
    const word = normalize(headword, language);
    const entryTags = pos === 'abbrev' ? [...tags, 'abbreviation'] : tags;
    // A phrase is no answer, but an entry may point to one.
    const senses = readSenses(rawSenses.length > 0 ? rawSenses : [{}], entryTags, spell).map((sense): Sense => {
      if (pos === 'name') return { usage: 'name' };
      if (NOT_WORDS.test(pos)) return { usage: 'wrong' };
      return isCurrent(sense.usage) ? sense : { usage: sense.usage };
    });
    volume.addEntry(word, { headword, pos, senses });
    if (!isWord(word)) return;

    const spellings = { current: new Set<string>(), old: new Set<string>() };
    for (const { form, tags: formTags = [] } of forms) {
      const kind = form && form.length <= LONGEST_WORD && !form.includes(' ') && kindOfForm(formTags);
      // With no tags, only a change of ending is surely an inflection: `sçavoir` is listed beside `savons`.
      const isDoubtful = formTags.length === 0 && !form?.startsWith(headword.slice(0, -LETTERS_OF_ENDING));
      if (kind) spellings[isDoubtful ? 'old' : kind].add(form);
    }
    const stored = (all: Set<string>): string[] =>
      Array.from(all, (form) => normalize(spell(form), language)).filter((form) => form !== word && isWord(form));
    const current = stored(spellings.current);
    // Forms with no tags come from a table that all the headword's entries share.
    const listing = { headword, pos: pos === 'name' || forms.some((form) => form.tags) ? pos : null };
    const isInUse = senses.some(({ usage }) => isCurrent(usage)) || listing.pos === null;
    volume.addListings(current, { ...listing, isCurrent: isInUse });
    volume.addListings([...stored(spellings.old), ...plainSpellings([word, ...current])], {
      ...listing,
      isCurrent: false,
    });
  };
}
