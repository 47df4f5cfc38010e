/** Turns a sense of wiktextract's into one of ours. */
import type { Sense } from '../../../model/glossary.ts';
import { shortGloss } from './gloss.ts';
import { isMature, usageOf } from './labels.ts';

export interface RawSense {
  glosses?: string[];
  tags?: string[];
  topics?: string[];
  form_of?: { word: string }[];
  alt_of?: { word: string }[];
}

/** wiktextract leaves some pointers as they were written: "Obsolete form of étiologie." */
const WRITTEN_POINTER =
  /^(?:(alternative|obsolete|archaic|dated|rare|nonstandard|superseded|apocopic|syncopic|elided) (?:letter-case )?(?:form|spelling)|(synonym|misspelling|abbreviation|initialism|acronym|clipping|plural)) of ([^(,;:.]+)/i;
/** "agent noun of fahren; driver" is filed as a form, but is a word with a meaning of its own. */
const OWN_MEANING =
  /^(?:agent noun|diminutive|augmentative|(?:fe)?male equivalent) of [^;:(]+(?:[;:] (.+)|\(“(.+)”\))/i;
/** The Italian edition asks its readers for the definitions that it lacks. */
const PLACEHOLDER = /^definizione mancante/;

/** `entryTags` hold for every sense. `spell` takes a dictionary's stress marks off a word. */
export function readSense(raw: RawSense, entryTags: readonly string[], spell: (word: string) => string): Sense {
  const { glosses = [], topics = [] } = raw;
  // Glosses run from parent to child, and the child is the sense itself.
  const definition = glosses.at(-1) ?? '';
  const [, formLabel, otherLabel, written] = WRITTEN_POINTER.exec(definition) ?? [];
  const label = (formLabel ?? otherLabel)?.toLowerCase();
  const tags = [...entryTags, ...(raw.tags ?? []), ...(label ? [label] : [])];
  const marks = {
    usage: usageOf(tags),
    isMature: isMature([...tags, ...topics]) || undefined,
    isRelational: (tags.includes('relational') && !definition.startsWith('of ')) || undefined,
  };

  const [, afterColon, quoted] = OWN_MEANING.exec(definition) ?? [];
  const own = afterColon ?? quoted;
  if (own) return { ...marks, gloss: shortGloss(own) };
  const target = (raw.form_of?.[0] ?? raw.alt_of?.[0])?.word ?? written?.trim();
  if (target) return { ...marks, [label === 'synonym' ? 'sameAs' : 'formOf']: spell(target) };
  // A form whose lemma went missing has only its grammar for a gloss.
  if (PLACEHOLDER.test(definition) || tags.includes('form-of')) return marks;
  return { ...marks, gloss: shortGloss(definition) || undefined };
}
