import { isJoined } from '../../language/word.ts';

const MAX_EXAMPLES = 5;

const withoutAccents = (word: string): string =>
  /^[a-z]*$/.test(word) ? word : word.normalize('NFD').replace(/\p{M}/gu, '');

/**
 * Whether two words look like forms of one: `hablar` and `hablamos`, `happy` and `unhappy`. It errs
 * towards yes, which costs no more than the next example down.
 */
export function areRelated(a: string, b: string): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  let shared = 0;
  while (shared < shorter.length && shorter[shared] === longer[shared]) shared++;
  if (shared >= Math.min(5, Math.max(3, shorter.length - 2))) return true;
  if (shared === 4 && shorter.length <= 7) return true;
  return longer.includes(shorter.length > 5 ? shorter.slice(0, Math.max(5, shorter.length - 2)) : shorter);
}

/** Picks a prompt's examples from its answers, which are offered commonest first. */
export class ExamplePicker {
  readonly examples: string[] = [];
  private readonly stems: string[] = [];
  /** The commonest answer with a hyphen or an apostrophe. `avez-vous` makes a poor example. */
  firstJoined: string | undefined;

  /** Where a glossary gives the lemmas of both words, they need not be guessed from their letters. */
  constructor(private readonly lemmas: ReadonlyMap<string, string> = new Map()) {}

  offer(word: string): void {
    if (this.examples.length === MAX_EXAMPLES) return;
    if (isJoined(word)) {
      this.firstJoined ??= word;
      return;
    }
    const stem = withoutAccents(word);
    const lemma = this.lemmas.get(word);
    const isLike = (other: string, index: number): boolean => {
      const otherLemma = this.lemmas.get(other);
      return lemma && otherLemma ? lemma === otherLemma : areRelated(stem, this.stems[index]!);
    };
    if (this.examples.some(isLike)) return;
    this.examples.push(word);
    this.stems.push(stem);
  }
}
