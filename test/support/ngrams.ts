import { gzipSync } from 'node:zlib';
import { batched, ngramLines } from '../../bench/synthetic.ts';
import { remember } from '../../pipeline/remember.ts';

/** The contract's word rule, written the slow and obvious way. Gives the rows of `word_counts`. */
export function foldNaively(tokens: Iterable<[string, number]>, locale = 'en') {
  const totals = new Map();
  for (const [typed, count] of tokens) {
    const token = typed.normalize('NFC').replaceAll('’', "'");
    if (!/^[\p{L}\p{M}'-]+$/u.test(token) || !/\p{L}/u.test(token) || count === 0) continue;
    const word = token.toLocaleLowerCase(locale).normalize('NFC');
    const [, all, lower] = totals.get(word) ?? [word, 0, 0];
    totals.set(word, [word, all + count, lower + (word === token ? count : 0)]);
  }
  return [...totals.values()].sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

/** Reads any of the three exports with `split`. */
export function parseNaively(text: string, [first, last] = [0, 9999]) {
  const tokens = text
    .split(/\r?\n/)
    .filter(Boolean)
    .flatMap((line) => {
      const [token, ...fields] = line.split('\t');
      const entries = fields[0].includes(',') ? fields.map((field) => field.split(',')) : [fields];
      return entries.filter(([year]) => +year >= first && +year <= last).map(([, matches]) => [token, +matches]);
    });
  return foldNaively(tokens);
}

/** Packed shards of Spanish words and junk, with the counts that they hold. */
export function makeShards(count: number, bytesEach: number, version: 2020 | 2012 = 2020, seed = 0) {
  const lines = ngramLines(version, seed);
  const endless = { [Symbol.iterator]: () => ({ next: () => lines.next() }) };
  const texts = Array.from({ length: count }, () => [...batched(endless, bytesEach)].join(''));
  const totals = new Map();
  return {
    shards: texts.map((text) => gzipSync(text)),
    expected: (years?: [number, number]) => remember(totals, `${years}`, () => parseNaively(texts.join(''), years)),
  };
}
