/** Keeps `words.json` small enough to load, whatever the dictionary. */
import { END, type Paradigm } from '../../../games/graph-builder.ts';

export interface Inflected extends Paradigm {
  /** Its endings as a list, with the headword's first. */
  plainEndings: string[];
  /** False for what a prefix makes of an entry. */
  isEntry: boolean;
}

const MAX_PLAIN_FORMS = 1_000_000;
const START_LETTERS = 6;

/** Of a dictionary with too many forms, the words that the corpus lacks lose their inflections. */
export function trimmed(words: Inflected[], seen: ReadonlySet<string>): Paradigm[] {
  if (words.reduce((forms, { plainEndings }) => forms + plainEndings.length, 0) <= MAX_PLAIN_FORMS) return words;
  // How the corpus's words begin rules out most entries at a glance.
  const starts = new Set<string>();
  for (const word of seen) for (let end = 0; end <= START_LETTERS; end++) starts.add(word.slice(0, end));
  return words.flatMap((word): Paradigm | [] => {
    const { stem, plainEndings, isEntry } = word;
    if (starts.has(stem.slice(0, START_LETTERS)) && plainEndings.some((ending) => seen.has(stem + ending))) return word;
    return isEntry ? { stem: stem + plainEndings[0], endings: END } : [];
  });
}
