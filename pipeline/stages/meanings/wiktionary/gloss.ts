/** Cuts a dictionary's definition down to what fits beside an example. */
import { plainText } from '../../../model/glossary.ts';

/** A gloss loses its asides and its later synonyms to get down to `wanted`, and is cut off only at `most`. */
const CHARACTERS = { wanted: 60, most: 100 };
const ASIDE = /\s*\([^()]*\)/g;
/** Notes that say nothing of the meaning: `[from c. 1370]`, `[+ à (location)]`, `(all meanings)`, `(uncountable) squash`. */
const NOTE = /\s*\[[^[\]]*\]|\s*\((?:(?:in )?all|etymology|see) [^()]*\)|^\((?:un)?countable\)/g;
/** The Spanish edition numbers the senses that it refers to: `capital₆`, but not `CO₂`. */
const SENSE_NUMBER = /(?<=\p{Ll}{2})[₀-₉]+/gu;
/** Not the stop of `e.g. a`, or of the Russian edition's labels. */
const END_OF_SENTENCE = /(?<=\p{Ll}{3})\. (?=\p{Lu})/u;

/** As many of the first parts as fit, and at least one. */
function firstParts(text: string, separator: string): string {
  const end = text.lastIndexOf(separator, CHARACTERS.wanted);
  return text.length <= CHARACTERS.wanted ? text : end > 0 ? text.slice(0, end) : text.split(separator)[0]!;
}

export function shortGloss(definition: string): string {
  let gloss = plainText(definition).replace(SENSE_NUMBER, '').split(END_OF_SENTENCE)[0]!;
  gloss = gloss.replace(NOTE, '').trim() || gloss;
  // Twice, for an aside inside another. A gloss that is all aside stays.
  if (gloss.length > CHARACTERS.wanted) gloss = gloss.replace(ASIDE, '').replace(ASIDE, '').trim() || gloss;
  gloss = firstParts(gloss, '; ');
  // Commas part synonyms only if the parts are short. In a sentence, the first clause may say nothing.
  if (gloss.split(', ', 2).every((part) => part.split(' ').length <= 4 && !/^\p{Lu}/u.test(part)))
    gloss = firstParts(gloss, ', ');
  gloss = gloss.replace(/^[:,;] ?|(?<!\.|\betc)[.:,;]$/g, '');
  if (gloss.length <= CHARACTERS.most) return gloss;
  const start = [...gloss].slice(0, CHARACTERS.most - 1).join('');
  return `${start.replace(/[,;:]? \S*$/, '')}…`;
}
