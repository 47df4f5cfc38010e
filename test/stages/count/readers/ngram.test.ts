import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { readNgram } from '../../../../pipeline/stages/count/readers/ngram.ts';
import { Reading } from '../../../../pipeline/stages/count/readers/reading.ts';
import { parseNaively } from '../../../support/ngrams.ts';
import { inChunks, read, refusal, smallTally } from '../../../support/read.ts';

const token = fc.oneof(
  fc.constantFrom('casa', 'Casa', 'casas', 'casa_NOUN', '_NOUN_', '"', '9,000', 'qu’il'),
  fc.string({ unit: fc.constantFrom(...'aAñÑ,"\'-_1ξ中'), minLength: 1, maxLength: 6 }),
);
const entry = fc.tuple(
  fc.integer({ min: 1470, max: 2019 }),
  fc.oneof(fc.nat(12), fc.nat(1200), fc.integer({ min: 0, max: 2 ** 40 })),
  fc.oneof(fc.nat(12), fc.nat(1200)),
);
const RENDER = {
  2020: (word, entries) => [[word, ...entries].join('\t')],
  2012: (word, entries) => entries.map((fields) => [word, ...fields].join('\t')),
  2009: (word, entries) => entries.map((fields) => [word, ...fields, 1].join('\t')),
};

test.each([2020, 2012, 2009])(
  'the %i scanner agrees with a naive parser over any chunk boundaries',
  async (version) => {
    const shard = fc.array(fc.tuple(token, fc.array(entry, { minLength: 1, maxLength: 5 })), {
      minLength: 1,
      maxLength: 30,
    });
    const sizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 });
    const years = fc.constantFrom([0, 9999], [1800, 1950]);
    await fc.assert(
      fc.asyncProperty(
        shard,
        sizes,
        years,
        fc.constantFrom('\n', '\r\n'),
        fc.boolean(),
        async (tokens, cuts, [first, last], end, closed) => {
          const lines = tokens.flatMap(([word, entries]) => RENDER[version](word, entries));
          const text = lines.join(end) + (closed ? end : '');
          const { tally, rows } = smallTally();
          const reading = new Reading(
            'shard',
            { lang: 'es', years: { first, last } },
            { code: 'es', name: 'Spanish' },
            tally,
          );
          await readNgram(inChunks(Buffer.from(text), cuts), version, reading);
          expect(rows()).toEqual(parseNaively(text, [first, last]));
          expect(Object.values(reading.skipped).reduce((a, b) => a + b, reading.counted)).toBe(lines.length);
        },
      ),
      { seed: version, numRuns: 150 },
    );
  },
);

test.each([
  ['casa\t1990,5,1\t1991,6,1\t1992,7,1\n', '2020', 18],
  ['casa\t1990\t5\t1\n', '2012', 5],
  ['casa\t1990\t5\t1  \n\t\t\t\n\n', '2012', 5],
  ['\ufeffcasa\t1990\t5\t2\t1\r\n', '2009', 5],
])('%j is told by its content', async (text, version, count) => {
  const { counts, report } = await read(text);
  expect([counts, report.layout]).toEqual([{ casa: count }, `Google Ngram ${version} shard`]);
});

test.each([
  'mal',
  'mal\t',
  'mal\t1990,5',
  'mal\t1990,,1',
  'mal\t1990,5,',
  'mal\t1990,5x,1',
  'mal\t199,5,1',
  'mal\t1990,5,1\t',
  'mal\t1990\t5\t1',
])('the 2020 line %j is refused by file and number', async (line) => {
  expect(await refusal(`a\t1990,1,1\nb\t1990,1,1\n${line}\nfurther\t1990,1,1\n`, { name: 'x.gz' })).toMatch(
    /^x\.gz, line 3: malformed/,
  );
});

test('any byte of an entry, changed to any other, is counted rightly or refused', async () => {
  for (let at = 4; at < 14; at++) {
    for (let byte = 0; byte < 256; byte++) {
      if (byte === 10) continue;
      const line = Buffer.from('mal\t1990,5,1\t1991,7,1\n');
      line[at] = byte;
      const text = line.toString('latin1');
      const sink = { addBytes: vi.fn(() => 'counted') };
      const reading = readNgram(
        inChunks(line, [99]),
        2020,
        new Reading('x', { lang: 'es' }, { code: 'es', name: 'Spanish' }, sink),
      );
      if (/^mal(\t\d{4},\d+,\d+)+\n$/.test(text)) {
        await reading;
        expect(sink.addBytes.mock.lastCall[3]).toBe(parseNaively(text)[0][1]);
      } else await expect(reading).rejects.toThrow('malformed');
    }
  }
});

test.each(['a\t1990\t5', 'a\t1990\t-5\t1', 'a\t1990\t5\t1\t1', 'a\tyear\t5\t1'])(
  'the 2012 line %j is refused',
  async (line) => {
    expect(await refusal(`a\t1988\t1\t1\na\t1989\t1\t1\n${line}`)).toMatch(/line 3: malformed/);
  },
);

test('a token that is not UTF-8 is tallied and warned of', async () => {
  const { counts, report } = await read(Buffer.from('casa\t1990,5,1\naño\t1990,5,1\n', 'latin1'));
  expect([counts, report.skipped, report.warnings.length]).toEqual([{ casa: 5 }, { 'not-utf8': 1 }, 1]);
});
