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
}

/** No word has these characters, so after its letters they say how it behaves in compounds. */
export const MARKS = { begins: '+', ends: '=', barred: '!' } as const;

export function isMark(letter: string): boolean {
  return letter === MARKS.begins || letter === MARKS.ends || letter === MARKS.barred;
}

export const END_OF_NODE = { word: '.', noWord: ',' } as const;

/** The text of a graph with no words. */
export const NO_WORDS: string = END_OF_NODE.noWord;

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
    let node: number | undefined = this.root;
    for (const letter of word) {
      node = this.follow(node, letter);
      if (node === undefined) break;
    }
    if (node !== undefined && this.isWordEnd[node] === 1) return true;
    return maxParts > 1 && this.joins(word, maxParts) && !this.has(word + MARKS.barred);
  }

  /** Whether `text` is a first part and then the rest of a compound. */
  private joins(text: string, maxParts: number): boolean {
    let node: number | undefined = this.root;
    let at = 0;
    for (const letter of text) {
      node = this.follow(node, letter);
      if (node === undefined) return false;
      at += letter.length;
      if (this.follow(node, MARKS.begins) === undefined) continue;
      const rest = text.slice(at);
      if (this.has(rest + MARKS.ends) || (maxParts > 2 && this.joins(rest, maxParts - 1))) return true;
    }
    return false;
  }

  /** How many listed words have at least so many letters. */
  size(minLength = 1): number {
    const { alphabet, firstEdge, isWordEnd, letters, targets } = this;
    const known = new Map<number, number>();
    const count = (node: number, missing: number): number => {
      if (missing <= 0 && known.has(node)) return known.get(node)!;
      let words = missing <= 0 ? isWordEnd[node]! : 0;
      for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
        if (!isMark(alphabet[letters[edge]!]!)) words += count(targets[edge]!, missing - 1);
      }
      if (missing <= 0) known.set(node, words);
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

    const walk = (node: number, state: State, word: string, parts: number): void => {
      const place = typeof state === 'number' && maxParts === 1 ? state * isWordEnd.length + node : -1;
      if (place >= 0 && deadEnds.has(place)) return;
      const matchesBefore = matches;
      const isComplete = parts === 1 ? isWordEnd[node] === 1 : this.follow(node, MARKS.ends) !== undefined;
      if (isComplete && pattern.accepts(state) && (parts === 1 || !this.has(word + MARKS.barred))) {
        matches++;
        goesOn = visit(word);
      }
      for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]! && goesOn; edge++) {
        const letter = letters[edge]!;
        if (letter === begins && parts < maxParts) walk(root, state, word, parts + 1);
        if (letter === begins || letter === ends || letter === barred) continue;
        const next = pattern.step(state, alphabet[letter]!);
        if (next !== undefined) walk(targets[edge]!, next, word + alphabet[letter], parts);
      }
      if (place >= 0 && matches === matchesBefore) deadEnds.add(place);
    };
    walk(root, pattern.start, '', 1);
  }

  follow(node: number, letter: string): number | undefined {
    for (let edge = this.firstEdge[node]!; edge < this.firstEdge[node + 1]!; edge++) {
      if (this.alphabet[this.letters[edge]!] === letter) return this.targets[edge];
    }
    return undefined;
  }

  private read(text: string): number {
    const places = new Map<number, number>();
    const shared: number[] = [];
    /** The letters and targets of the edges whose nodes are still being read. */
    const open: number[] = [];
    let [at, nodes, edges] = [0, 0, 0];

    const readReference = (): number => {
      let number = 0;
      while (isDigit(text.charCodeAt(at))) number = number * 10 + text.charCodeAt(at++) - ZERO;
      if (number >= shared.length) throw new Error('an edge leads to no node');
      return shared[number]!;
    };
    const readNode = (): number => {
      const first = open.length;
      let codePoint = text.codePointAt(at++);
      for (; codePoint !== WORD && codePoint !== NO_WORD; codePoint = text.codePointAt(at++)) {
        if (codePoint === undefined || codePoint === SHARED) throw new Error('a node has no end');
        if (codePoint > 0xffff) at++;
        if (!places.has(codePoint)) places.set(codePoint, this.alphabet.push(String.fromCodePoint(codePoint)) - 1);
        const target = isDigit(text.charCodeAt(at)) ? readReference() : readNode();
        open.push(places.get(codePoint)!, target);
      }
      for (let i = first; i < open.length; i += 2, edges++) {
        this.letters[edges] = open[i]!;
        this.targets[edges] = open[i + 1]!;
      }
      open.length = first;
      this.isWordEnd[nodes] = Number(codePoint === WORD);
      this.firstEdge[nodes + 1] = edges;
      if (text.charCodeAt(at) === SHARED) {
        at++;
        shared.push(nodes);
      }
      return nodes++;
    };

    const root = readNode();
    if (at < text.length) throw new Error('there is more after its end');
    return root;
  }
}

/** After a node, this gives it the next number, by which later edges lead to it. */
export const SHARED_MARK = '#';
const [WORD, NO_WORD, SHARED, ZERO] = [END_OF_NODE.word, END_OF_NODE.noWord, SHARED_MARK, '0'].map((mark) =>
  mark.charCodeAt(0),
) as [number, number, number, number];

function isDigit(unit: number): boolean {
  return unit >= ZERO && unit <= ZERO + 9;
}
