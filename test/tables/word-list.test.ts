import { expect, test } from 'vitest';
import { readEntries } from '../../pipeline/tables/word-list.ts';
import { refusalOf } from '../stages/meanings/support.ts';
import { xlsx } from '../support/archives.ts';
import { tempDir } from '../support/files.ts';

const entriesIn = (name, content, options = {}) =>
  readEntries(`${tempDir({ [name]: content })}/${name}`, { flag: '--hide', warn: () => {}, ...options });

const REASONS = [
  ['word', 'reason'],
  ['window', 'house'],
  ['mirror', 'glass'],
];

test.each([
  ['a.txt', '# Ours\nwindow # too easy, and plain\n\n "mirror",\n'],
  ['a.txt', 'window, mirror\n'],
  ['a.csv', 'Word\nwindow\nmirror\n'],
  ['a.csv', 'Blocked in May\nReason;Word\nhouse;window\n;mirror\n'],
  ['a.csv', 'window,120\nmirror,80\n'],
  ['a.xlsx', xlsx({ Words: REASONS })],
  ['a.xlsx', xlsx({ One: REASONS.slice(0, 2), Two: [REASONS[0], REASONS[2]], Notes: [['ask Ana']] })],
  ['a.xlsx', xlsx({ Words: [['window'], ['mirror']] })],
  ['a.json', '["window", "mirror"]'],
  ['a.json', '[{"reason": "house", "word": "window"}, {"word": "mirror"}]'],
])('%s lists two words (case %#)', async (name, content) => {
  expect(await entriesIn(name, content)).toEqual(['window', 'mirror']);
});

test('in a plain list, a first line that could be a heading is a word', async () => {
  expect(await entriesIn('a.txt', 'word\nmirror\n')).toEqual(['word', 'mirror']);
});

test('a table with only its headings lists nothing', async () => {
  expect(await entriesIn('a.csv', 'word,reason\n')).toEqual([]);
});

test.each([
  ['a.csv', 'window,house\nmirror,glass\n'],
  ['a.txt', 'window\thouse\nmirror\ndoor\n'],
  ['a.xlsx', xlsx({ Words: REASONS.slice(1) })],
  ['a.json', '{"window": "house", "mirror": "glass"}'],
])('%s, with columns and no headings, is refused with what was seen', async (name, content) => {
  expect(await refusalOf(entriesIn(name, content))).toMatch(/several columns, as in .*"house".*line of headings/);
});

test("only a dictionary's words may have definitions after them", async () => {
  const text = 'WINDOW an opening, in a wall\nMIRROR a glass\n';
  expect(await entriesIn('a.txt', text, { mayDefine: true })).toEqual(['WINDOW', 'MIRROR']);
  expect(await entriesIn('a.txt', 'bad phrase\nworse phrase\n')).toEqual(['bad phrase', 'worse phrase']);
});
