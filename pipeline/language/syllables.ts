/** Syllables and their stress, for rules of word formation in Latin letters. */
import type { Stress } from './word-formation.ts';

/** The vowels of one syllable. An unstressed `i` or `u` joins its neighbour, as in `cuenta` and `aire`. */
const SYLLABLE = /[iuü]*[aeoáàâãéèêíìóòôõúù](?:[iu](?![aeoáéó]))?|[iuü]+/g;
/** A tilde marks a nasal, and stays when the stress moves. */
const STRESS_MARK = /[\u0300-\u0302]/g;
const ACCENTED_VOWEL = /[à-æè-ïò-û]/;
const LAST_TWO_SYLLABLES = /(?<=((?:[aeiouà-æè-ïò-ü]+[^aeiouà-æè-ïò-ü]+)[aeiouà-æè-ïò-ü]+[^aeiouà-æè-ïò-ü]*))/y;

export function syllablesIn(word: string): number {
  let syllables = 0;
  while (SYLLABLE.test(word)) syllables++;
  return syllables;
}

export function withoutStress(word: string): string {
  return ACCENTED_VOWEL.test(word) ? word.normalize('NFD').replace(STRESS_MARK, '').normalize() : word;
}

/** How many of a word's last letters hold its last two syllables, and any accent before them. */
export function stressedTailLength(word: string): number {
  LAST_TWO_SYLLABLES.lastIndex = word.length;
  const accent = word.search(ACCENTED_VOWEL);
  return Math.max((LAST_TWO_SYLLABLES.exec(word)?.[1] ?? word).length, accent < 0 ? 0 : word.length - accent);
}

/** Returns a function that spells a word so that its stress stays where it is when more syllables follow. */
export function stressKeeper(stress: Stress, moreSyllables: number): (word: string) => string {
  const { marks, writtenFrom } = stress;
  const hiatus = new RegExp(stress.hiatus, 'u');
  const nextToLast = new RegExp(stress.nextToLast, 'u');
  const accented = new RegExp(`[${Object.values(marks).join('')}]`, 'u');
  return (word) => {
    if (hiatus.test(word)) return word;
    const syllables: RegExpExecArray[] = [];
    for (let found = SYLLABLE.exec(word); found; found = SYLLABLE.exec(word)) syllables.push(found);
    const marked = accented.test(word) ? syllables.findIndex(([vowels]) => accented.test(vowels)) : -1;
    const stressed = marked >= 0 ? marked : Math.max(0, syllables.length - (nextToLast.test(word) ? 2 : 1));
    const plain = withoutStress(word);
    const syllable = syllables[stressed];
    if (!syllable || syllables.length + moreSyllables - stressed < writtenFrom) return plain;
    const at = syllable.index + syllable[0].search(/[^iuü]|.$/);
    return plain.slice(0, at) + (marks[plain[at]!] ?? plain[at]) + plain.slice(at + 1);
  };
}
