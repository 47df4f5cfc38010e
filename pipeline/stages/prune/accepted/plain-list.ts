/** Keeps `words.json` small enough to load, whatever the dictionary. */
import { END, type Paradigm } from '../../../graph/graph-builder.ts';

interface Inflected extends Paradigm {
  /** Its endings as a list, with the headword's first. */
  plainEndings: string[];
  /** False for what a prefix makes of an entry. */
  isEntry: boolean;
}

const MAX_FORMS = 1_000_000;
const START_LETTERS = 6;

/** One dictionary's words. Once it has too many forms, those that the corpus lacks lose their inflections. */
export class PlainList {
  private readonly whole: Inflected[] = [];
  private readonly trimmed: Paradigm[] = [];
  private forms = 0;
  /** How the corpus's words begin, which rules out most entries at a glance. */
  private seenStarts: Set<string> | undefined;

  constructor(private readonly seen: ReadonlySet<string>) {}

  get paradigms(): Paradigm[] {
    return this.forms > MAX_FORMS ? this.trimmed : this.whole;
  }

  add(word: Inflected): void {
    this.whole.push(word);
    this.forms += word.plainEndings.length;
    if (this.forms > MAX_FORMS) for (const each of this.whole.splice(0)) this.trim(each);
  }

  private trim({ stem, endings, plainEndings, isEntry }: Inflected): void {
    this.seenStarts ??= startsOf(this.seen);
    const isSeen =
      this.seenStarts.has(stem.slice(0, START_LETTERS)) && plainEndings.some((ending) => this.seen.has(stem + ending));
    if (isSeen) this.trimmed.push({ stem, endings });
    else if (isEntry) this.trimmed.push({ stem: stem + plainEndings[0], endings: END });
  }
}

function startsOf(words: Iterable<string>): Set<string> {
  const starts = new Set<string>();
  for (const word of words) for (let end = 0; end <= START_LETTERS; end++) starts.add(word.slice(0, end));
  return starts;
}
