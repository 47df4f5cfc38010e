/** Keeps `words.json` small enough to load, whatever the dictionary. */
import { END, type GraphBuilder, type Node, type Paradigm } from '../../../graph/graph-builder.ts';

interface Inflected extends Paradigm {
  /** Its endings as a list, with the headword's first. */
  plainEndings: string[];
  /** False for what a prefix makes of an entry. */
  isEntry: boolean;
}

/** Words that inflect alike: each stem takes each ending. */
export interface Inflections {
  stems: string[];
  endings: string[];
}

const MAX_FORMS = 1_000_000;
const START_LETTERS = 6;

/** One dictionary's words. If it has too many forms, a word keeps its inflections only where the corpus has one. */
export class PlainList {
  private readonly byEndings = new Map<Node, Inflections>();
  private readonly headwords: string[] = [];
  private forms = 0;

  add({ stem, endings, plainEndings, isEntry }: Inflected): void {
    if (!this.byEndings.has(endings)) this.byEndings.set(endings, { stems: [], endings: plainEndings });
    this.byEndings.get(endings)!.stems.push(stem);
    if (isEntry) this.headwords.push(stem + plainEndings[0]);
    this.forms += plainEndings.length;
  }

  /** What is in the list for any corpus, and what waits for the corpus to choose from. */
  split(): { always: Paradigm[]; optional: Inflections[] } {
    if (this.forms > MAX_FORMS) {
      return { always: this.headwords.map((stem) => ({ stem, endings: END })), optional: [...this.byEndings.values()] };
    }
    const always = [...this.byEndings].flatMap(([endings, { stems }]) => stems.map((stem) => ({ stem, endings })));
    return { always, optional: [] };
  }
}

/** All the forms of each word of which the corpus has any form. */
export function inflectionsSeen(builder: GraphBuilder, optional: Inflections[], corpus: readonly string[]): Node {
  // How the corpus's words begin rules out most stems at a glance.
  const byStart = new Map<string, string[]>();
  for (const word of corpus) {
    for (let end = 0; end <= Math.min(word.length, START_LETTERS); end++) {
      const start = word.slice(0, end);
      if (!byStart.get(start)?.push(word)) byStart.set(start, [word]);
    }
  }
  const seen = new Set(corpus);
  const paradigms = optional.flatMap(({ stems, endings }) => {
    const isSeen = (stem: string): boolean => {
      const alike = byStart.get(stem.slice(0, START_LETTERS));
      if (!alike) return false;
      if (alike.length < endings.length && !alike.some((word) => word.startsWith(stem))) return false;
      return endings.some((ending) => seen.has(stem + ending));
    };
    const seenStems = stems.filter(isSeen);
    const node = seenStems.length > 0 ? builder.words(endings) : END;
    return seenStems.map((stem) => ({ stem, endings: node }));
  });
  return builder.join(paradigms);
}
