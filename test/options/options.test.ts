import { expect, test } from 'vitest';
import { resolveSettings } from '../../pipeline/options/settings.ts';

test.each([
  [{ keepOffensive: 'false' }, /--keep-offensive cannot be "false"/],
  [{ deny: [7] }, /--deny cannot be a list/],
  [{ minZipf: '3' }, /--min-zipf cannot be "3"/],
  [{ input: ['a.txt', 7] }, /--input cannot be a list/],
  [{ lang: 7 }, /--lang cannot be "7"/],
  [{ levels: 0 }, /--levels cannot be "0"/],
])('the library refuses %j as the command line would', (options, message) => {
  expect(() => resolveSettings({ lang: 'es', ...options })).toThrow(
    expect.objectContaining({ name: 'CorpusError', code: 'usage', message: expect.stringMatching(message) }),
  );
});

test.each([
  ['hideMatures', 'Did you mean hideMature?'],
  ['min-word-count', 'Did you mean minWordCount?'],
  ['colour', expect.stringContaining('lists the options')],
])('the unknown name %s is an error, which suggests the nearest', (name, hint) => {
  expect(() => resolveSettings({ lang: 'es', [name]: true })).toThrow(
    expect.objectContaining({ code: 'usage', message: `There is no option "${name}".`, hint }),
  );
});

test('a given option beats the preset, which beats the default', () => {
  const settings = resolveSettings({ lang: 'es', preset: 'classic', keepNames: false, grading: undefined });
  expect(settings).toMatchObject({ keepNames: false, keepFragments: true, grading: 'log', levels: 20 });
});
