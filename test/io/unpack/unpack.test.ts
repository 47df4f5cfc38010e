import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tar, zip } from '../../support/archives.ts';
import { read, refusal } from '../../support/read.ts';

const LIST = 'casa 3\nniño 2\n';
const LIST_IN_BZIP2 = Buffer.from(
  'QlpoOTFBWSZTWUSkmZYAAARZjAAQQAAYACghiAAgAAgAIAAxA0DQIAaaDxlUhALbfd4u5IpwoSCJSTMs',
  'base64',
);
const base64 = (text) => Buffer.from(text, 'base64');
const LIST_IN_XZ = base64(
  '/Td6WFoAAATm1rRGAgAhARYAAAB0L+WjAQAOY2FzYSAzCm5pw7FvIDIKAABetDcubSsSgQABJw/fGvxqH7bzfQEAAAAABFla',
);
const LIST_IN_ZSTD = base64('KLUv/SQPeQAAY2FzYSAzCm5pw7FvIDIKcQwJJQ==');
const XZ_IN_XZ = base64(
  '/Td6WFoAAATm1rRGAgAhARYAAAB0L+WjAQBH/Td6WFoAAATm1rRGAgAhARYAAAB0L+WjAQAOY2FzYSAzCm5pw7FvIDIKAABetDcubSsSgQABJw/fGvxqH7bzfQEAAAAABFlaAAvUlVm8Q6OAAAFgSC4XfD0ftvN9AQAAAAAEWVo=',
);
const PARTS = { 'a/one.txt': 'casa 3\n', '../two.txt': 'niño 2\n' };

const CONTAINERS = {
  gzip: gzipSync(LIST),
  'gzip with several members': Buffer.concat([gzipSync('casa 3\nni'), gzipSync('ño 2\n')]),
  bzip2: LIST_IN_BZIP2,
  xz: LIST_IN_XZ,
  Zstandard: LIST_IN_ZSTD,
  zip: zip(PARTS),
  tar: await tar(PARTS),
  'tar.gz': gzipSync(await tar(PARTS)),
  'a zip in a tar': await tar({ 'inner.zip': zip({ 'list.gz': gzipSync(LIST) }) }),
};

test.each(Object.entries(CONTAINERS))('%s is read by its content', async (_, bytes) => {
  expect((await read(bytes, { sizes: [7] })).counts).toEqual({ casa: 3, niño: 2 });
});

test.each(['bzip2', 'xz', 'Zstandard'])('%s streams that were joined are all read', async (kind) => {
  expect((await read(Buffer.concat([CONTAINERS[kind], CONTAINERS[kind]]))).counts).toEqual({ casa: 6, niño: 4 });
});

test.each(['xz', 'Zstandard'])('a changed letter fails the checksum of %s', async (kind) => {
  const bytes = Buffer.from(CONTAINERS[kind]);
  bytes.write('m', bytes.indexOf('casa'));
  expect(await refusal(bytes)).toContain(`corrupt ${kind} file`);
});

test('an xz inside another is refused, and the next one is read', async () => {
  expect(await refusal(XZ_IN_XZ)).toMatch(/xz inside another/);
  expect((await read(LIST_IN_XZ)).counts.casa).toBe(3);
});

test.each(['gzip', 'bzip2', 'xz', 'Zstandard', 'zip', 'tar', 'tar.gz'])(
  'a truncated %s is refused by name',
  async (kind) => {
    const bytes = CONTAINERS[kind];
    const message = await refusal(bytes.subarray(0, kind === 'tar' ? 515 : -6), { name: 'cut' });
    expect(message).toMatch(/^cut is a truncated or corrupt/);
    expect(message).not.toMatch(/undefined|null/);
  },
);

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

test('a zip that fails its checksum and deep nesting are refused', async () => {
  const nested = (layers) => (layers === 0 ? LIST : gzipSync(nested(layers - 1)));
  expect(await refusal(zip(PARTS, 1))).toMatch(/corrupt zip.*checksum/);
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
  'a 1.5\nb 0,25\n',
  '1\tspa\tLa casa es roja.\n2\tspa\tVen.\n',
  '{"w": {"a": 1, "b": [2]}}',
  '{"word": "a", "count": 1}\n{"text": "Un texto."}\n',
  '<html><title>a</title><p>b&amp;c',
  'WEBVTT\n\n00:01.000 --> 00:02.000\n<v a>b\n',
  '1\n00:00:01,000 --> 00:00:02,000\nb\n',
  '[Script Info]\nFormat: a, Text\nDialogue: 0,{\\i1}b\n',
  '1\ta\ta\tX\t_\t_\t0\troot\t_\t_\n\n',
  'word=a,f=10\nword=b,f=9\n',
  'Project Gutenberg\n*** START OF THE PROJECT GUTENBERG ***\na\n',
];

/** The parts of documents are spoiled before they are zipped, or the checksum would catch every change. */
const CLEAN_DOCUMENTS = [
  { 'word/document.xml': '<w:p><w:r><w:t>Un texto</w:t></w:r></w:p>' },
  { mimetype: 'opendocument.text', 'content.xml': '<text:p>Un texto</text:p>' },
  {
    mimetype: 'epub',
    'META-INF/container.xml': '<rootfile full-path="o"/>',
    o: '<item id="a" href="a" media-type="html"/><itemref idref="a"/>',
    a: '<p>Un texto</p>',
  },
  {
    'xl/workbook.xml': '<sheet name="a" r:id="1"/>',
    'xl/_rels/workbook.xml.rels': '<Relationship Id="1" Target="a"/><Relationship Type="/sharedStrings" Target="s"/>',
    'xl/s': '<si><t>casa</t></si>',
    'xl/a': '<row r="2"><c r="A2" t="s"><v>0</v></c><c r="B2"><v>3</v></c></row>',
  },
];

function spoil(clean, changes) {
  const bytes = Buffer.from(clean);
  for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
  return bytes;
}

test.each([undefined, 'ngram', 'list', 'ranked', 'text'])(
  'random bytes give counts or a clear error with format %s',
  async (format) => {
    const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(127), fc.nat(255))), { maxLength: 4 });
    const spoiled = fc
      .tuple(fc.constantFrom(...CLEAN_FILES, ...Object.values(CONTAINERS)), changes)
      .map(([clean, some]) => spoil(clean, some));
    const documents = fc.tuple(fc.constantFrom(...CLEAN_DOCUMENTS), fc.nat(), changes).map(([parts, choice, some]) => {
      const name = Object.keys(parts)[choice % Object.keys(parts).length];
      return zip({ ...parts, [name]: spoil(parts[name], some) });
    });
    const listLike = fc.string({ unit: fc.constantFrom(...'ab1209,;.\t "#\n\n-eé'), maxLength: 80, size: 'max' });
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(fc.uint8Array({ maxLength: 600 }), spoiled, spoiled, documents, listLike),
        async (bytes) => {
          const outcome = await read(Buffer.from(bytes), { format }).catch((error) => error);
          if (outcome instanceof Error)
            expect(outcome).toMatchObject({ name: 'CorpusError', hint: expect.stringMatching(/\w/) });
          else
            expect(
              outcome.rows.filter(
                ([word, count]) => !/^[\p{L}\p{M}'·-]+$/u.test(word) || !(count >= 1 && Number.isInteger(count)),
              ),
            ).toEqual([]);
        },
      ),
      { seed: 7, numRuns: 400 },
    );
  },
);
