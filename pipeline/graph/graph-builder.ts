/**
 * Builds word graphs. A node stands for a set of endings, and is made once however often it is asked for. So
 * every graph is minimal, and millions of forms cost no more than their stems and a few thousand paradigms.
 */
import { compareCodePoints } from '../language/word.ts';
import { isMark, SIGNS, WordGraph } from './word-graph.ts';

/** A set of strings, as the number of the node that they all start from. */
export type Node = number;

export const NOTHING: Node = 0;
/** The set of the empty string alone. */
export const END: Node = 1;

/** The words that `stem` makes with each of `endings`. */
export interface Paradigm {
  stem: string;
  endings: Node;
}

/** At most so many unions are remembered. One that is forgotten is only worked out again. */
const MOST_UNIONS = 1 << 18;
const FIRST_SIZE = 1 << 10;
/** So many code points become a string in one call. */
const PIECE_LENGTH = 8192;
const MIXER = 0x9e3779b1;
const PAST_LETTERS = 0x110000;

export class GraphBuilder {
  /** A node is its place here: twice its number of edges, plus 1 if a word ends; then each edge's letter and target. */
  private cells = new Int32Array(FIRST_SIZE).fill(1, END, END + 1);
  private used = 2;
  /** A hash table of the nodes that have edges. */
  private slots = new Int32Array(FIRST_SIZE);
  private nodes = 0;
  private readonly paradigms = new Map<string, Node>();
  /** Two nodes and their union, in each four places. */
  private unions = new Int32Array(4 * FIRST_SIZE);
  /** The letters and targets, in turn, of the nodes that are being made. The innermost node's come last. */
  private readonly edges: number[] = [];
  private edgesEnd = 0;

  /** Forms of one word, each followed by `endings`. Words that inflect alike share all the work. */
  paradigm(forms: readonly string[], endings: Node = END): Paradigm {
    const first = forms[0] ?? '';
    if (forms.length <= 1) return { stem: first, endings: forms.length === 0 ? NOTHING : endings };
    let length = first.length;
    for (const form of forms) {
      let shared = 0;
      while (shared < length && form.charCodeAt(shared) === first.charCodeAt(shared)) shared++;
      length = shared;
    }
    // A stem never ends between the halves of a surrogate pair.
    if (length > 0 && first.codePointAt(length - 1)! > 0xffff) length--;
    const tails = forms.map((form) => form.slice(length));
    const key = `${endings} ${tails.join(' ')}`;
    let node = this.paradigms.get(key);
    if (node === undefined) {
      node = this.join(tails.map((stem) => ({ stem, endings })));
      this.paradigms.set(key, node);
    }
    return { stem: first.slice(0, length), endings: node };
  }

  words(words: Iterable<string>): Node {
    return this.join(Array.from(words, (stem) => ({ stem, endings: END })));
  }

  /** The words of all these paradigms, which agree in their first `depth` characters, from there on. */
  join(paradigms: readonly Paradigm[], depth = 0): Node {
    const sorted = paradigms.toSorted((a, b) => compareCodePoints(a.stem, b.stem));
    const joinRange = (from: number, to: number, at: number): Node => {
      let ended = NOTHING;
      let start = from;
      for (; start < to && sorted[start]!.stem.length <= at; start++) ended = this.union(ended, sorted[start]!.endings);
      const first = this.edgesEnd;
      for (let end = start; start < to; start = end) {
        const letter = sorted[start]!.stem.codePointAt(at)!;
        while (end < to && sorted[end]!.stem.codePointAt(at) === letter) end++;
        this.addEdge(letter, joinRange(start, end, at + (letter > 0xffff ? 2 : 1)));
      }
      // Most words end in a way that needs no union.
      return ended === END ? this.node(true, first) : this.union(ended, this.node(false, first));
    };
    return joinRange(0, sorted.length, depth);
  }

  union(a: Node, b: Node): Node {
    if (a === b || b === NOTHING) return a;
    if (a === NOTHING) return b;
    if (a > b) return this.union(b, a);
    const { unions } = this;
    const at = (Math.imul(Math.imul(a, MIXER) ^ b, MIXER) >>> 12) & (unions.length - 4);
    if (unions[at] === a && unions[at + 1] === b) return unions[at + 2]!;
    const node = this.combine(a, b, this.isWordEnd(a) || this.isWordEnd(b), this.union);
    unions[at] = a;
    unions[at + 1] = b;
    unions[at + 2] = node;
    return node;
  }

  /** It follows every word of `b`, so that should be the small one. */
  without(a: Node, b: Node): Node {
    if (a === NOTHING || b === NOTHING) return a;
    return this.combine(a, b, this.isWordEnd(a) && !this.isWordEnd(b), this.without);
  }

  /** The words that have only such letters. */
  spelledWith(root: Node, isLetter: (letter: string) => boolean): Node {
    /** By code point. */
    const allowed: boolean[] = [];
    const kept = new Int32Array(this.used).fill(-1);
    const keep = (node: Node): Node => {
      if (kept[node]! >= 0) return kept[node]!;
      const first = this.edgesEnd;
      let isWhole = true;
      for (let at = node + 1, end = this.endOf(node); at < end; at += 2) {
        const letter = this.cells[at]!;
        allowed[letter] ??= isLetter(String.fromCodePoint(letter));
        const target = allowed[letter] ? keep(this.cells[at + 1]!) : NOTHING;
        isWhole &&= target === this.cells[at + 1];
        this.addEdge(letter, target);
      }
      kept[node] = isWhole ? node : this.node(this.isWordEnd(node), first);
      this.edgesEnd = first;
      return kept[node];
    };
    return keep(root);
  }

  /** Each word of at least `minLength` letters, both as it is and followed by `mark`. */
  marked(root: Node, minLength: number, mark: string): Node {
    const ending = this.words([mark]);
    const known = new Map<Node, Node>();
    const visit = (node: Node, missing: number): Node => {
      if (missing <= 0 && known.has(node)) return known.get(node)!;
      const first = this.edgesEnd;
      for (let at = node + 1, end = this.endOf(node); at < end; at += 2) {
        const [letter, target] = [this.cells[at]!, this.cells[at + 1]!];
        this.addEdge(letter, isMark(String.fromCodePoint(letter)) ? target : visit(target, missing - 1));
      }
      const copy = this.node(this.isWordEnd(node), first);
      if (missing > 0) return copy;
      known.set(node, this.isWordEnd(node) ? this.union(copy, ending) : copy);
      return known.get(node)!;
    };
    return visit(root, minLength);
  }

  load({ alphabet, firstEdge, isWordEnd, letters, targets, root }: WordGraph): Node {
    const codePoints = alphabet.map((letter) => letter.codePointAt(0)!);
    const nodes: Node[] = [];
    for (let node = 0; node <= root; node++) {
      for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
        this.addEdge(codePoints[letters[edge]!]!, nodes[targets[edge]!]!);
      }
      nodes.push(this.node(isWordEnd[node] === 1, 0));
    }
    return nodes[root]!;
  }

  /** The text that `WordGraph` reads. It depends only on the words, and not on the order that they came in. */
  toText(root: Node): string {
    const { cells } = this;
    const arrivals = new Uint8ClampedArray(this.used);
    const arrive = (node: Node): void => {
      if (arrivals[node]!++ > 0) return;
      for (let at = node + 2, end = this.endOf(node); at < end; at += 2) arrive(cells[at]!);
    };
    arrive(root);

    /** Of the shared nodes that have been written. */
    const numbers = new Int32Array(this.used).fill(-1);
    const piece: number[] = [];
    let [text, shared] = ['', 0];
    const writeNumber = (number: number): void => {
      if (number >= 10) writeNumber(Math.floor(number / 10));
      piece.push(SIGNS.zero + (number % 10));
    };
    const write = (node: Node): void => {
      if (piece.length > PIECE_LENGTH) text += String.fromCodePoint(...piece.splice(0));
      for (let at = node + 1, end = this.endOf(node); at < end; at += 2) {
        const target = cells[at + 1]!;
        piece.push(cells[at]!);
        if (numbers[target]! >= 0) writeNumber(numbers[target]!);
        else write(target);
      }
      piece.push(this.isWordEnd(node) ? SIGNS.word : SIGNS.noWord);
      if (arrivals[node] === 1) return;
      piece.push(SIGNS.shared);
      numbers[node] = shared++;
    };
    write(root);
    return text + String.fromCodePoint(...piece);
  }

  private isWordEnd(node: Node): boolean {
    return (this.cells[node]! & 1) === 1;
  }

  private endOf(node: Node): number {
    return node + 1 + (this.cells[node]! & ~1);
  }

  /** Walks the edges of two nodes side by side, in the order of their letters. */
  private combine(a: Node, b: Node, isWordEnd: boolean, combineTargets: (a: Node, b: Node) => Node): Node {
    const first = this.edgesEnd;
    const endA = this.endOf(a);
    const endB = this.endOf(b);
    for (let i = a + 1, j = b + 1; i < endA || j < endB; ) {
      const letterA = i < endA ? this.cells[i]! : PAST_LETTERS;
      const letterB = j < endB ? this.cells[j]! : PAST_LETTERS;
      const target = combineTargets.call(
        this,
        letterA <= letterB ? this.cells[i + 1]! : NOTHING,
        letterB <= letterA ? this.cells[j + 1]! : NOTHING,
      );
      this.addEdge(Math.min(letterA, letterB), target);
      if (letterA <= letterB) i += 2;
      if (letterB <= letterA) j += 2;
    }
    return this.node(isWordEnd, first);
  }

  private addEdge(letter: number, target: Node): void {
    if (target === NOTHING) return;
    this.edges[this.edgesEnd++] = letter;
    this.edges[this.edgesEnd++] = target;
  }

  /** The one node with the edges from `first` on, which it takes. */
  private node(isWordEnd: boolean, first: number): Node {
    const length = this.edgesEnd - first;
    this.edgesEnd = first;
    if (length === 0) return isWordEnd ? END : NOTHING;
    if (this.used + length >= this.cells.length) {
      const larger = new Int32Array(2 * (this.cells.length + length));
      larger.set(this.cells);
      this.cells = larger;
    }
    // It is written after the last node, and stays there only if it is new.
    const node = this.used;
    this.cells[node] = length + Number(isWordEnd);
    for (let i = 0; i < length; i++) this.cells[node + 1 + i] = this.edges[first + i]!;
    const slot = this.slotOf(node);
    if (this.slots[slot] !== NOTHING) return this.slots[slot]!;
    this.slots[slot] = node;
    this.used = this.endOf(node);
    if (++this.nodes * 2 > this.slots.length) {
      this.slots = new Int32Array(4 * this.slots.length);
      if (this.slots.length <= MOST_UNIONS) this.unions = new Int32Array(4 * this.slots.length);
      for (let other = END + 1; other < this.used; other = this.endOf(other)) this.slots[this.slotOf(other)] = other;
    }
    return node;
  }

  /** The slot that holds a node equal to this one, or else the free one where it belongs. */
  private slotOf(node: Node): number {
    const { cells, slots } = this;
    const length = this.endOf(node) - node;
    let hash = 0;
    for (let i = 0; i < length; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ cells[node + i]!, MIXER);
    for (let slot = (hash >>> 7) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const other = slots[slot]!;
      let same = 0;
      while (same < length && cells[other + same] === cells[node + same]) same++;
      if (other === NOTHING || same === length) return slot;
    }
  }
}

export function graphOf(words: Iterable<string>): WordGraph {
  const builder = new GraphBuilder();
  return new WordGraph(builder.toText(builder.words(words)));
}
