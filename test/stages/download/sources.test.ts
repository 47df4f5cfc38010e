import { expect, test } from 'vitest';
import { resolveSettings } from '../../../pipeline/options/settings.ts';
import { namedCorpus } from '../../../pipeline/stages/download/sources/named.ts';

const corpus = (source, lang) => namedCorpus(source, resolveSettings({ lang, mirror: 'http://127.0.0.1' }));

test.each([
  ['nb', 'no/no_full.txt'],
  ['no', 'no/no_full.txt'],
  ['tl', 'tl/tl_full.txt'],
  ['fil', 'tl/tl_full.txt'],
  ['th', 'th/th_full.zip'],
  ['zh', 'zh_cn/zh_cn_full.txt'],
  ['zh-TW', 'zh_tw/zh_tw_full.txt'],
  ['pt-BR', 'pt_br/pt_br_full.txt'],
  ['es-MX', 'es/es_full.txt'],
  ['sr-Latn', 'sr/sr_full.txt'],
])('the subtitles of %s are %s', (lang, path) => {
  expect(corpus('subtitles', lang).inputs.map(({ url }) => url)).toEqual([`http://127.0.0.1/${path}`]);
});

test('a language without subtitles is refused, with what can be done', () => {
  expect(() => corpus('subtitles', 'cy')).toThrow(
    expect.objectContaining({
      code: 'usage',
      message: 'The source subtitles has no Welsh.',
      hint: 'For Welsh, --source can be leipzig:CORPUS. Or give your own files with --input.',
    }),
  );
});

test('the Italian starter has a licence of its own', () => {
  expect(corpus('starter', 'it').source).toMatchObject({
    credit: expect.stringContaining('FrequencyWords'),
    license: expect.stringContaining('CC BY-SA 4.0'),
  });
  expect(corpus('starter', 'es').source.license).toContain('ODC-BY');
});
