/** A set of words as a minimal automaton, searched in place. docs/word-graph.md specifies its text. */

/** A question put to a set of words, letter by letter. */
export interface Pattern<State> {
  start: State;
  /** Undefined when no word that goes on like this can match. A number as the state lets a search remember dead ends. */
  step(state: State, letter: string): State | undefined;
  accepts(state: State): boolean;
}

export interface SearchOptions {
  limit?: number;
  /** How many words may be joined into a compound. Default: 1, for listed words only. */
  maxParts?: number | undefined;
}

export interface WordSet {
  matching<State>(pattern: Pattern<State>, options?: SearchOptions): string[];
  /** Whether these letters are refused, though they could be read as a compound, or as a word without its accents. */
  isBarred?(letters: string): boolean;
}

/** No word has these characters, so after its letters they say how it behaves in compounds, or that it is refused. */
export const MARKS = { begins: '+', ends: '=', barred: '!' } as const;

export function isMark(letter: string): boolean {
  return letter === MARKS.begins || letter === MARKS.ends || letter === MARKS.barred;
}

/** In the text, `.` or `,` ends a node. `#` then gives it the next number, by which later edges lead to it. */
export const SIGNS = { word: 0x2e, noWord: 0x2c, shared: 0x23, zero: 0x30 } as const;

/** The text of a graph with no words. */
export const NO_WORDS: string = ',';

export const ANY_WORD: Pattern<null> = { start: null, step: () => null, accepts: () => true };

export class WordGraph implements WordSet {
  /** The letters and marks that its edges carry. */
  readonly alphabet: string[] = [];
  /** Node `n` has the edges from `firstEdge[n]` up to `firstEdge[n + 1]`. They lead only to earlier nodes. */
  readonly firstEdge: Uint32Array;
  readonly isWordEnd: Uint8Array;
  /** Places in `alphabet`. */
  readonly letters: Uint16Array;
  readonly targets: Uint32Array;
  readonly root: number;
  /** Of each letter in `alphabet`. */
  private readonly codePoints: number[] = [];

  /** Throws if the text is malformed. */
  constructor(text: string) {
    let [nodes, edges] = [0, 0];
    for (let i = 0; i < text.length; i++) {
      const unit = text.charCodeAt(i);
      if (unit === WORD || unit === NO_WORD) nodes++;
      else if (!isDigit(unit) && unit !== SHARED) edges++;
    }
    this.firstEdge = new Uint32Array(nodes + 1);
    this.isWordEnd = new Uint8Array(nodes);
    this.letters = new Uint16Array(edges);
    this.targets = new Uint32Array(edges);
    this.root = this.read(text);
  }

  has(word: string, maxParts = 1): boolean {
    if (this.isWordEnd[this.nodeAfter(word, 0)] === 1) return true;
    return maxParts > 1 && this.joins(word, 0, maxParts) && !this.isBarred(word);
  }

  isBarred(letters: string): boolean {
    // One dictionary may forbid what another lists, as with German `verließ`.
    return this.has(letters + MARKS.barred) && !this.has(letters);
  }

  /** Where the letters of `text` from `start` on lead. */
  private nodeAfter(text: string, start: number): number {
    let node = this.root;
    for (let at = start; at < text.length && node !== NO_NODE; at++) {
      const codePoint = text.codePointAt(at)!;
      if (codePoint > 0xffff) at++;
      node = this.step(node, codePoint);
    }
    return node;
  }

  /** Whether `text`, from `start` on, is a first part and then the rest of a compound. */
  private joins(text: string, start: number, maxParts: number): boolean {
    for (let node = this.root, at = start; at < text.length; ) {
      const codePoint = text.codePointAt(at)!;
      at += codePoint > 0xffff ? 2 : 1;
      node = this.step(node, codePoint);
      if (node === NO_NODE) return false;
      if (!this.mayFollow(this.step(node, BEGINS), text.codePointAt(at)!)) continue;
      const last = this.nodeAfter(text, at);
      if (last !== NO_NODE && this.step(last, ENDS) !== NO_NODE) return true;
      if (maxParts > 2 && this.joins(text, at, maxParts - 1)) return true;
    }
    return false;
  }

  /** After a first part's mark, either its entry ends and any part may follow, or the next part's initials are listed. */
  private mayFollow(afterMark: number, initial: number): boolean {
    return afterMark !== NO_NODE && (this.isWordEnd[afterMark] === 1 || this.step(afterMark, initial) !== NO_NODE);
  }

  /** How many listed words have at least so many letters. */
  size(minLength = 1): number {
    const { alphabet, firstEdge, isWordEnd, letters, targets } = this;
    const marks = alphabet.map(isMark);
    const known = new Float64Array(isWordEnd.length).fill(-1);
    const count = (node: number, missing: number): number => {
      if (missing <= 0 && known[node]! >= 0) return known[node]!;
      let words = missing <= 0 ? isWordEnd[node]! : 0;
      for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
        if (!marks[letters[edge]!]) words += count(targets[edge]!, missing - 1);
      }
      if (missing <= 0) known[node] = words;
      return words;
    };
    return count(this.root, minLength);
  }

  /** Listed words come in code point order. */
  matching<State>(pattern: Pattern<State>, { limit = Infinity, maxParts = 1 }: SearchOptions = {}): string[] {
    const found: string[] = [];
    this.search(pattern, maxParts, (word) => found.push(word) < limit);
    return maxParts > 1 ? [...new Set(found)] : found;
  }

  /** Calls `visit` with each match, until it returns false. */
  search<State>(pattern: Pattern<State>, maxParts: number, visit: (word: string) => boolean): void {
    const { alphabet, firstEdge, isWordEnd, letters, targets, root } = this;
    const [begins, ends, barred] = Object.values(MARKS).map((mark) => alphabet.indexOf(mark));
    const deadEnds = new Set<number>();
    let matches = 0;
    let goesOn = true;

    const walk = (node: number, state: State, word: string, parts: number, afterMark = NO_NODE): void => {
      const place = typeof state === 'number' && maxParts === 1 ? state * isWordEnd.length + node : -1;
      if (place >= 0 && deadEnds.has(place)) return;
      const matchesBefore = matches;
      const isComplete = parts === 1 ? isWordEnd[node] === 1 : this.follow(node, MARKS.ends) !== undefined;
      if (isComplete && pattern.accepts(state) && (parts === 1 || !this.isBarred(word))) {
        matches++;
        goesOn = visit(word);
      }
      for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]! && goesOn; edge++) {
        const letter = letters[edge]!;
        if (letter === begins && parts < maxParts) walk(root, state, word, parts + 1, targets[edge]);
        if (letter === begins || letter === ends || letter === barred) continue;
        if (afterMark !== NO_NODE && !this.mayFollow(afterMark, this.codePoints[letter]!)) continue;
        const next = pattern.step(state, alphabet[letter]!);
        if (next !== undefined) walk(targets[edge]!, next, word + alphabet[letter], parts);
      }
      if (place >= 0 && matches === matchesBefore) deadEnds.add(place);
    };
    walk(root, pattern.start, '', 1);
  }

  follow(node: number, letter: string): number | undefined {
    const next = this.step(node, letter.codePointAt(0)!);
    return next === NO_NODE ? undefined : next;
  }

  private step(node: number, codePoint: number): number {
    const { firstEdge, letters, codePoints } = this;
    for (let edge = firstEdge[node]!, end = firstEdge[node + 1]!; edge < end; edge++) {
      if (codePoints[letters[edge]!] === codePoint) return this.targets[edge]!;
    }
    return NO_NODE;
  }

  private read(text: string): number {
    /** By code point. */
    const places: number[] = [];
    const shared: number[] = [];
    /** The letters and targets of the edges whose nodes are still being read. */
    const open: number[] = [];
    /** Where each of those nodes begins in `open`. */
    const starts = [0];
    let [at, nodes, edges, openEnd] = [0, 0, 0, 0];

    while (starts.length > 0) {
      if (at === text.length || text.charCodeAt(at) === SHARED) throw new Error('a node has no end');
      const codePoint = text.codePointAt(at)!;
      at += codePoint > 0xffff ? 2 : 1;
      if (codePoint === WORD || codePoint === NO_WORD) {
        const first = starts.pop()!;
        for (let i = first; i < openEnd; i += 2, edges++) {
          this.letters[edges] = open[i]!;
          this.targets[edges] = open[i + 1]!;
        }
        openEnd = first;
        if (first > 0) open[first - 1] = nodes;
        if (at < text.length && text.charCodeAt(at) === SHARED) {
          at++;
          shared.push(nodes);
        }
        this.isWordEnd[nodes] = Number(codePoint === WORD);
        this.firstEdge[++nodes] = edges;
        continue;
      }
      places[codePoint] ??= this.addLetter(codePoint);
      const afterLetter = at;
      let reference = 0;
      while (isDigit(text.charCodeAt(at))) reference = reference * 10 + text.charCodeAt(at++) - ZERO;
      if (at > afterLetter && reference >= shared.length) throw new Error('an edge leads to no node');
      open[openEnd++] = places[codePoint];
      open[openEnd++] = at > afterLetter ? shared[reference]! : NO_NODE;
      if (at === afterLetter) starts.push(openEnd);
    }
    if (at < text.length) throw new Error('there is more after its end');
    return nodes - 1;
  }

  private addLetter(codePoint: number): number {
    this.codePoints.push(codePoint);
    return this.alphabet.push(String.fromCodePoint(codePoint)) - 1;
  }
}

const { word: WORD, noWord: NO_WORD, shared: SHARED, zero: ZERO } = SIGNS;
const [BEGINS, ENDS] = [MARKS.begins.charCodeAt(0), MARKS.ends.charCodeAt(0)];
const NO_NODE = -1;

function isDigit(unit: number): boolean {
  return unit >= ZERO && unit <= ZERO + 9;
}
