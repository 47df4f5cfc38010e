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

/**
 * Picks a prompt's examples from its answers, which come best first. Where a glossary gives the lemmas of two words, it
 * need not be guessed from their letters whether they are forms of one.
 */
export function pickExamples(answers: Iterable<string>, lemmas: ReadonlyMap<string, string> = new Map()): string[] {
  const examples: { word: string; plain: string; lemma: string | undefined }[] = [];
  for (const word of answers) {
    const [plain, lemma] = [withoutAccents(word), lemmas.get(word)];
    const isRepeat = examples.some((other) =>
      lemma && other.lemma ? lemma === other.lemma : areRelated(plain, other.plain),
    );
    if (!isRepeat) examples.push({ word, plain, lemma });
    if (examples.length === MAX_EXAMPLES) break;
  }
  return examples.map(({ word }) => word);
}
