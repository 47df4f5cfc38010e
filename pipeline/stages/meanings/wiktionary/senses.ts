/** Turns an entry's senses, as wiktextract gives them, into ours. */
import type { Sense } from '../../../model/glossary.ts';
import { shortGloss } from './gloss.ts';
import { isMature, usageOf } from './labels.ts';
import { givesWayToChild, pointerIn } from './pointers.ts';
import type { RawPointer, RawSense } from './schema.ts';

interface Definition {
  text: string;
  /** The pointer that wiktextract found in the text. */
  found: RawPointer | undefined;
  tags: string[];
  topics: string[];
}

/** No more of a gloss is read, since far less is shown. */
const CHARACTERS_READ = 1000;
const HEADING = /:$|^(?:\w+ )?(?:senses|uses|meanings)\b|^as an? /i;
/** The Italian edition asks its readers for the definitions that it lacks, and the English one refers to a phrase. */
const PLACEHOLDER = /^(?:definizione mancante|only used in )/i;

function givesWay(parent: string, child: string): boolean {
  const pointer = pointerIn(parent, undefined);
  if (pointer) return !pointer.ownMeaning && givesWayToChild(pointer);
  // Above "to carry out regularly", "expressing habituality" is no translation.
  return HEADING.test(parent) || (/^to /i.test(child) && !/\bto /i.test(parent));
}

/** A parent is often the everyday meaning, yet is given only through its children. It has the labels that they share. */
function definitionsOf(senses: readonly RawSense[]): Definition[] {
  const definitions = new Map<string | number, Definition>();
  for (const [index, { glosses = [], tags = [], topics = [], form_of, alt_of }] of senses.entries()) {
    const path = glosses.map((gloss) => gloss.slice(0, CHARACTERS_READ));
    const depth = path.findIndex((gloss, i) => i === path.length - 1 || !givesWay(gloss, path[i + 1]!));
    const text = path[depth] ?? '';
    const found = form_of?.[0] ?? alt_of?.[0];
    // Under a meaning, a pointer is the child's. Under "diminutive of casa", it is the parent's.
    const isPointer =
      path.length <= 1 || pointerIn(text, undefined) || (tags.includes('form-of') && HEADING.test(path[0]!));
    const key = isPointer && found ? index : text;
    const sibling = definitions.get(key) ?? { tags, topics };
    definitions.set(key, {
      text,
      found: isPointer ? found : undefined,
      tags: tags.filter((tag) => sibling.tags.includes(tag) && (isPointer || tag !== 'form-of')),
      topics: topics.filter((topic) => sibling.topics.includes(topic)),
    });
  }
  return [...definitions.values()];
}

/** `entryTags` hold for every sense. `spell` takes a dictionary's stress marks off a word. */
export function readSenses(
  senses: readonly RawSense[],
  entryTags: readonly string[],
  spell: (word: string) => string,
): Sense[] {
  return definitionsOf(senses).map(({ text, found, tags: ownTags, topics }) => {
    const pointer = pointerIn(text, found);
    const tags = [...entryTags, ...ownTags, ...(pointer?.labels ?? [])];
    const marks = {
      usage: usageOf(tags),
      isMature: isMature([...tags, ...topics]) || undefined,
      isRelational: (tags.includes('relational') && !text.startsWith('of ')) || undefined,
    };
    if (pointer?.ownMeaning) return { ...marks, gloss: shortGloss(pointer.ownMeaning) };
    if (pointer) return { ...marks, [tags.includes('synonym') ? 'sameAs' : 'formOf']: spell(pointer.target) };
    // A form whose lemma went missing has only its grammar for a gloss.
    if (PLACEHOLDER.test(text) || tags.includes('form-of')) return marks;
    return { ...marks, gloss: shortGloss(text) || undefined };
  });
}
