import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tar, zip } from '../../../support/archives.ts';
import { read, refusal } from '../../../support/read.ts';

const LIST = 'casa 3\nniño 2\n';
const LIST_IN_BZIP2 = Buffer.from(
  'QlpoOTFBWSZTWUSkmZYAAARZjAAQQAAYACghiAAgAAgAIAAxA0DQIAaaDxlUhALbfd4u5IpwoSCJSTMs',
  'base64',
);
const PARTS = { 'a/one.txt': 'casa 3\n', '../two.txt': 'niño 2\n' };

const CONTAINERS = {
  gzip: gzipSync(LIST),
  'gzip with several members': Buffer.concat([gzipSync('casa 3\nni'), gzipSync('ño 2\n')]),
  bzip2: LIST_IN_BZIP2,
  zip: zip(PARTS),
  tar: await tar(PARTS),
  'tar.gz': gzipSync(await tar(PARTS)),
  'a zip in a tar': await tar({ 'inner.zip': zip({ 'list.gz': gzipSync(LIST) }) }),
};

test.each(Object.entries(CONTAINERS))('%s is read by its content', async (_, bytes) => {
  expect((await read(bytes, { sizes: [7] })).counts).toEqual({ casa: 3, niño: 2 });
});

test('bzip2 streams that were joined are all read', async () => {
  expect((await read(Buffer.concat([LIST_IN_BZIP2, LIST_IN_BZIP2]))).counts).toEqual({ casa: 6, niño: 4 });
});

test.each(['gzip', 'bzip2', 'zip', 'tar', 'tar.gz'])('a truncated %s is refused by name', async (kind) => {
  const bytes = CONTAINERS[kind];
  expect(await refusal(bytes.subarray(0, kind === 'tar' ? 515 : -6), { name: 'cut' })).toMatch(
    /^cut is a truncated or corrupt/,
  );
});

test('members that are no corpus data are passed over', async () => {
  const junk = [
    '.hidden',
    '__MACOSX/x',
    'MD5SUMS',
    'a.sha256',
    '_SUCCESS',
    'spa-totalcounts-1',
    'por_news_1M/por_news_1M-sentences.txt',
  ];
  const { counts, passedOver } = await read(
    await tar({ ...Object.fromEntries(junk.map((name) => [name, 'junk'])), './list': LIST }),
  );
  expect([counts, passedOver]).toEqual([{ casa: 3, niño: 2 }, junk.map((name) => `input/${name}`)]);
});

test('a zip that fails its checksum, a spreadsheet and deep nesting are refused', async () => {
  const nested = (layers) => (layers === 0 ? LIST : gzipSync(nested(layers - 1)));
  expect(await refusal(zip(PARTS, 1))).toMatch(/corrupt zip.*checksum/);
  expect(await refusal(zip({ 'xl/a.xml': 'x', '[Content_Types].xml': 'x' }))).toMatch(/xlsx.*CSV UTF-8/);
  expect((await read(nested(8))).counts.casa).toBe(3);
  expect(await refusal(nested(9))).toMatch(/more than 8 archives deep/);
});

const CLEAN_FILES = [
  LIST,
  'word,count\n"a",1\nb,"1,200"\n',
  'a\t1990,1,1\nb\t1990,2,1\n',
  'a\t1990\t1\t1\n',
  'Un <i>texto</i>, sí.',
  'a (N) # 3\n',
];

test.each([undefined, 'ngram', 'list', 'ranked', 'text'])(
  'random bytes give counts or a clear error with format %s',
  async (format) => {
    const spoiled = fc
      .tuple(
        fc.constantFrom(...CLEAN_FILES, ...Object.values(CONTAINERS)),
        fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }),
      )
      .map(([clean, changes]) => {
        const bytes = Buffer.from(clean);
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        return bytes;
      });
    const listLike = fc.string({ unit: fc.constantFrom(...'ab1209,;.\t "#\n\n-eé'), maxLength: 80, size: 'max' });
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.uint8Array({ maxLength: 600 }), spoiled, listLike), async (bytes) => {
        const outcome = await read(Buffer.from(bytes), { format }).catch((error) => error);
        if (outcome instanceof Error)
          expect(outcome).toMatchObject({ name: 'CorpusError', hint: expect.stringMatching(/\w/) });
        else
          expect(
            outcome.rows.filter(
              ([word, count]) => !/^[\p{L}\p{M}'-]+$/u.test(word) || !(count >= 1 && Number.isInteger(count)),
            ),
          ).toEqual([]);
      }),
      { seed: 7, numRuns: 400 },
    );
  },
);
