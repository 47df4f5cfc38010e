import { constants, crc32, deflateRawSync, gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../pipeline/games/random.ts';
import { gunzip } from '../../../pipeline/io/unpack/gunzip.ts';
import { inChunks } from '../../support/read.ts';

async function unpacked(bytes, size = 1 << 20) {
  const parts = [];
  for await (const chunk of gunzip(inChunks(bytes, [size]))) parts.push(Buffer.from(chunk));
  return Buffer.concat(parts);
}

/** Literals, some far rarer than others, and copies of every length and distance. */
function sample({ seed, length, alphabet, copyShare, longestCopy }) {
  const random = seededRandom(seed);
  const bytes = Buffer.alloc(length);
  const upTo = (end) => {
    const scale = Math.log(end);
    return () => Math.floor(Math.exp(scale * random()));
  };
  const [literal, far] = [upTo(alphabet + 1), upTo(33_000)];
  for (let at = 0; at < length; ) {
    if (at === 0 || random() >= copyShare) bytes[at++] = literal() - 1;
    else {
      const distance = Math.min(at, far());
      const end = Math.min(length, at + 3 + random() * longestCopy);
      for (; at < end; at++) bytes[at] = bytes[at - distance];
    }
  }
  return bytes;
}

const samples = (longest) =>
  fc
    .record({
      seed: fc.nat(),
      length: fc.oneof(fc.nat(300), fc.noBias(fc.nat(longest))),
      alphabet: fc.constantFrom(1, 12, 256),
      copyShare: fc.constantFrom(0, 0.05, 0.5, 0.95),
      longestCopy: fc.constantFrom(4, 40, 600),
    })
    .map(sample);

const { Z_DEFAULT_STRATEGY, Z_FILTERED, Z_HUFFMAN_ONLY, Z_RLE, Z_FIXED } = constants;
const packings = fc.record({
  level: fc.constantFrom(0, 1, 6, 9),
  memLevel: fc.constantFrom(1, 8, 9),
  strategy: fc.constantFrom(Z_DEFAULT_STRATEGY, Z_DEFAULT_STRATEGY, Z_FILTERED, Z_HUFFMAN_ONLY, Z_RLE, Z_FIXED),
});

test('whatever zlib packs comes back, in any number of members and chunks', async () => {
  const members = fc.array(fc.tuple(samples(600_000), packings), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(members, fc.constantFrom(97, 65_536, 1 << 20), async (parts, size) => {
      const packed = Buffer.concat(parts.map(([bytes, packing]) => gzipSync(bytes, packing)));
      expect((await unpacked(packed, size)).equals(Buffer.concat(parts.map(([bytes]) => bytes)))).toBe(true);
    }),
    { seed: 11, numRuns: 150 },
  );
});

test('the checksum is right at every length where its shortening begins, and sees a wrong byte anywhere', async () => {
  const bytes = sample({ seed: 3, length: 20_000, alphabet: 256, copyShare: 0 });
  for (let length = 4790; length < 4840; length++) {
    expect(await unpacked(gzipSync(bytes.subarray(0, length)))).toHaveLength(length);
  }
  for (let at = 20; at < bytes.length; at += 487) {
    const stored = gzipSync(bytes, { level: 0 });
    stored[at] ^= 1;
    await expect(unpacked(stored)).rejects.toThrow('wrong checksum');
  }
});

test('a damaged file is refused, unless zlib reads the same from it', async () => {
  const damage = fc.tuple(fc.noBias(fc.nat()), fc.integer({ min: 1, max: 255 }));
  await fc.assert(
    fc.asyncProperty(samples(80_000), packings, damage, async (bytes, packing, [at, flips]) => {
      const packed = gzipSync(bytes, packing);
      packed[at % packed.length] ^= flips;
      const outcome = await unpacked(packed).catch((error) => error);
      if (Buffer.isBuffer(outcome)) expect(outcome.equals(gunzipSync(packed))).toBe(true);
      else {
        expect(outcome).not.toBeInstanceOf(WebAssembly.RuntimeError);
        expect(() => gunzipSync(packed)).toThrow();
      }
    }),
    { seed: 12, numRuns: 600 },
  );
});

test.each([{ level: 0 }, { strategy: Z_FIXED }, {}])(
  'a file packed with %j is refused at every cut',
  async (packing) => {
    const packed = gzipSync(sample({ seed: 1, length: 400, alphabet: 12, copyShare: 0.05, longestCopy: 9 }), packing);
    for (let cut = 2; cut < packed.length; cut++)
      await expect(unpacked(packed.subarray(0, cut))).rejects.toThrow('unexpected end of file');
  },
);

test('a header may have every optional part, at any length', async () => {
  const extra = Buffer.concat([Buffer.from([0xff, 0xff]), Buffer.alloc(0xffff, 1)]);
  const header = Buffer.concat([Buffer.from('1f8b081e000000000003', 'hex'), extra, Buffer.from('name\0comment\0')]);
  const headerChecksum = Buffer.alloc(2);
  headerChecksum.writeUInt16LE(crc32(header) & 0xffff);
  const packed = Buffer.concat([header, headerChecksum, deflateRawSync('casa'), gzipSync('casa').subarray(-8)]);
  expect([String(gunzipSync(packed)), String(await unpacked(packed, 1000))]).toEqual(['casa', 'casa']);

  packed[header.length - 2] ^= 1;
  expect(() => gunzipSync(packed)).toThrow();
  await expect(unpacked(packed)).rejects.toThrow('wrong header checksum');
});

test('zeros may follow the last member, but may not hide more', async () => {
  const padded = Buffer.concat([gzipSync('casa'), Buffer.alloc(70_000)]);
  expect(String(await unpacked(padded))).toBe('casa');
  await expect(unpacked(Buffer.concat([padded, gzipSync('niño')]))).rejects.toThrow('more data after its end');
});

test('a member cannot copy from the one before it', async () => {
  const text = Buffer.from('casa niño casa niño');
  const plain = gzipSync(text);
  const leaning = [plain.subarray(0, 10), deflateRawSync(text, { dictionary: text }), plain.subarray(-8)];
  await expect(unpacked(Buffer.concat([plain, ...leaning]))).rejects.toThrow('invalid compressed data');
});
