/** How a pack treats the words of real texts and their typos, and what a game has to fetch. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { type OpenPack, openPack } from '../pipeline/games/index.ts';
import { seededRandom } from '../pipeline/games/random.ts';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** A pack that was freed while the next is measured would be taken off that one's memory. */
const measured: OpenPack[] = [];

function heldBytes(): number {
  collectGarbage();
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** Every word holds the empty prompt. */
async function accepted(pack: OpenPack, words: readonly string[]): Promise<string[]> {
  const verdicts = await Promise.all(words.map((word) => pack.check('', word)));
  return words.filter((_, i) => verdicts[i]!.ok);
}

/** One inner letter is replaced by another of the alphabet. One that differs only by an accent is forgiven by design. */
function typos({ rules }: OpenPack, words: readonly string[]): string[] {
  const random = seededRandom('typos');
  const plain = (letter: string): string => rules.accentFolding[letter] ?? letter;
  return words.map((word) => {
    const letters = [...word];
    const at = 1 + Math.floor(random() * (letters.length - 2));
    const others = [...(rules.alphabet ?? '')].filter((letter) => plain(letter) !== plain(letters[at]!));
    return letters.with(at, others[Math.floor(random() * others.length)]!).join('');
  });
}

export interface Refusals {
  refused: string[];
  refusedShare: number;
  typoShare: number;
  /** Gzipped. */
  bytesToPrompt: number;
  bytesToCheck: number;
  heldBytes: number;
  slowestMilliseconds: number;
}

export async function measureRefusals(dir: string, words: readonly string[]): Promise<Refusals> {
  let fetched = 0;
  const before = heldBytes();
  const pack = await openPack((file) => {
    const bytes = readFileSync(join(dir, file));
    fetched += gzipSync(bytes).length;
    return JSON.parse(bytes.toString());
  });
  measured.push(pack);
  await pack.level(1);
  const bytesToPrompt = fetched;
  await pack.answers();
  const held = heldBytes() - before;

  const wrong = typos(pack, words);
  // Each guess's best time of three, so that a pause of the machine is not blamed on it.
  const times = new Map<string, number>();
  for (const guess of [words, wrong, words, wrong, words, wrong].flat()) {
    const start = performance.now();
    await pack.check('ent', guess);
    times.set(guess, Math.min(times.get(guess) ?? Infinity, performance.now() - start));
  }
  const right = new Set(await accepted(pack, words));
  const refused = words.filter((word) => !right.has(word));
  return {
    refused,
    refusedShare: refused.length / words.length,
    typoShare: (await accepted(pack, wrong)).length / words.length,
    bytesToPrompt,
    bytesToCheck: fetched,
    heldBytes: held,
    slowestMilliseconds: Math.max(...times.values()),
  };
}
