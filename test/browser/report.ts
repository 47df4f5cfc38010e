import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildCorpus } from '../../dist/index.js';
import { seededRandom } from '../../pipeline/games/random.ts';
import { succeed } from '../support/cli.ts';
import { QUICK, spanishList } from '../support/corpus.ts';
import { query, readJson } from '../support/files.ts';
import { asCsv, quizTurns, withTrueDifficulty } from '../support/players.ts';
import { accessibilityFaults, dir, fileUrl, leaveAndComeBack, open, overflows, PHONE } from './browser.ts';

const ENGLISH = `you of water there other thing think nothing mother house night light right sing singing bring spring
  cliche naive murder kidnap`.split(/\s+/);
/** Look-alikes with a Greek omicron, merged forms with and without their word, a misspelling and a rare word. */
const ODD_ONES = "yοu 900\nοf 800\nmother's 90\nsister's 80\ncliché 70\nrecieve 60\nbullshitt 50\nquixotic 1\n";

const packOf = (name, lang) => join(dir, 'reports', name, lang);
const reportOf = (name, lang, hash = '') => fileUrl(`reports/${name}/${lang}/report.html`, hash);
const noteOn = (page, text) => page.fill('#search', text).then(() => page.textContent('#absent'));

function build(name, lang, list, options = {}) {
  const input = join(dir, `${name}.txt`);
  writeFileSync(input, list);
  const folders = { out: join(dir, 'reports', name), raw: join(dir, 'raw') };
  return buildCorpus({ lang, input, dictionary: 'none', keepOffensive: true, ...folders, ...options });
}

function buildEnglish(name, options = {}) {
  const dictionary = join(dir, 'english-words.txt');
  writeFileSync(dictionary, [...ENGLISH, 'sister', 'quixotic', 'bullshit'].join('\n'));
  const list = `${ENGLISH.map((word, i) => `${word} ${5000 - 100 * i}\n`).join('')}bullshit 99\n${ODD_ONES}`;
  return build(name, 'en', list, { dictionary, levels: 5, minWordCount: 2, keepOffensive: false, ...options });
}

const firstRow = (page) => page.locator('#prompts tr:first-child td').allTextContents();

/** In pixels on the screen, after any scaling of the chart. */
function smallestFont(labels) {
  const scaleOf = ({ a, b }) => Math.hypot(a, b);
  return Math.min(...labels.map((it) => Number.parseFloat(getComputedStyle(it).fontSize) * scaleOf(it.getScreenCTM())));
}

/** The words that stand on two lines, and the labels that reach out of their chart. */
function brokenText() {
  const broken = [];
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\p{L}\d,]+/gu)) {
      const range = document.createRange();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (
        new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 &&
        !texts.currentNode.parentElement.closest('svg')
      )
        broken.push(word);
    }
  }
  for (const label of document.querySelectorAll('svg text')) {
    const [inner, outer] = [label, label.closest('svg')].map((element) => element.getBoundingClientRect());
    if (inner.left < outer.left || inner.right > outer.right || inner.top < outer.top || inner.bottom > outer.bottom)
      broken.push(label.textContent);
  }
  return broken;
}

describe('the report', () => {
  beforeAll(async () => {
    await buildEnglish('small');
    await build('plain', 'es', spanishList());
    const levels = query(packOf('plain', 'es'), 'SELECT trigraph, level FROM trigraphs WHERE level');
    const random = seededRandom('report');
    const prompts = withTrueDifficulty(
      levels.map(([trigraph, level]) => ({ trigraph, level })),
      random,
    );
    const plays = join(dir, 'plays.csv');
    writeFileSync(plays, [...asCsv(quizTurns(prompts, 20_000, random))].join(''));
    await build('played', 'es', spanishList(), { plays });
  });

  test.each([
    ['small', {}, 2],
    ['apart', { keepElisions: true, keepSpellings: true }, 0],
    ['family', { preset: 'family' }, 2],
    ['lower', { lowercaseOnly: true, minWordCount: 100 }, 2],
  ])('accounts for every word that was counted (%s)', async (name, options, expectedMerged) => {
    await buildEnglish(name, options);
    const page = await open(reportOf(name, 'en'));
    const [counted, kept, dropped, merged] = (await page.textContent('#balance')).match(/\d+/g).map(Number);
    const cards = await page.locator('.drops span', { hasText: 'word' }).allTextContents();
    const onCards = cards.reduce((sum, text) => sum + Number.parseInt(text, 10), 0);
    expect([counted, merged]).toEqual([30, expectedMerged]);
    expect([kept + dropped + merged, kept + onCards]).toEqual([counted, counted]);
  });

  test('marks and names the letter that is outside the alphabet', async () => {
    const card = (await open(reportOf('small', 'en'))).locator('.drops li', { hasText: 'alphabet' });
    expect(await card.locator('bdi').allTextContents()).toEqual(['yοu', 'οf']);
    expect(await card.locator('mark').allTextContents()).toEqual(['ο', 'ο']);
    expect(await card.textContent()).toContain('Greek ο (U+03BF)');
  });

  test('says what became of a word that is no example', async () => {
    const page = await open(reportOf('small', 'en'));
    expect(await noteOn(page, 'Recieve')).toContain('“recieve” was dropped because the dictionary refuses it');
    expect(await page.innerText('main')).not.toContain('0 of 0');
    expect(await page.isVisible('#table')).toBe(false);
    expect(await noteOn(page, 'quixotic')).toContain('too rare. See --min-word-count');
    expect(await noteOn(page, 'mother’s')).toContain('was merged');
    expect(await noteOn(page, 'zebra')).toContain('trigraphs why zebra --lang en');
    expect(await noteOn(page, 'water')).toBe('');
    await page.selectOption('#level', '5');
    expect(await noteOn(page, 'water')).toBe('“water” is only in other levels.');
  });

  test('says which dropped words are right guesses, and speaks of one that is also a prompt', async () => {
    const page = await open(fileUrl('out/en/report.html'));
    expect(await noteOn(page, 'monday')).toMatch(/“monday” was dropped .* It is still a right guess\.$/);
    expect(await noteOn(page, 'jennifer')).toMatch(/“jennifer” was dropped because it is a name(?!.*right guess)/);
    expect(await noteOn(page, 'ned')).toContain('The word “ned” was dropped');
    expect((await firstRow(page))[0]).toBe('ned');
  });

  test('holds no hidden word', async () => {
    const hide = join(dir, 'hide.txt');
    writeFileSync(hide, 'kidnap\nspring\n');
    await buildEnglish('long', { promptLength: 4, preset: 'family', hide });
    expect(readFileSync(join(packOf('long', 'en'), 'report.html'), 'utf8')).not.toMatch(/shit|murder|kidnap|spring/);
    const page = await open(reportOf('long', 'en'));
    expect(await noteOn(page, 'kidn')).toContain('its only familiar answers are hidden');
    expect(await noteOn(page, 'bullshit')).toContain('the build refuses such words');
  });

  test('holds no offensive word that was dropped as a prompt', async () => {
    await buildEnglish('four', { promptLength: 4 });
    expect(readFileSync(join(packOf('four', 'en'), 'report.html'), 'utf8')).not.toContain('shit');
    expect(await noteOn(await open(reportOf('four', 'en')), 'shit')).toContain('it is an offensive word itself');
  });

  test('keeps ñ apart from n in Spanish', async () => {
    const page = await open(reportOf('plain', 'es'));
    const marksFor = (text) => page.fill('#search', text).then(() => page.locator('#prompts mark').allTextContents());
    expect(new Set(await marksFor('año'))).toEqual(new Set(['año']));
    expect((await marksFor('ano')).join()).toMatch(/^[^ñ]+$/);
  });

  test('describes "Counts by level" as it is drawn', async () => {
    const figure = (await open(reportOf('plain', 'es'))).locator('figure', { hasText: 'Counts by level' });
    expect(await figure.locator('figcaption').textContent()).toContain('Level 1, on the left, is the easiest');
    const [first, last] = await Promise.all([0, 19].map((bar) => figure.locator('rect').nth(bar).boundingBox()));
    expect([first.x < last.x, first.y < last.y]).toEqual([true, true]);
  });

  test('draws the share solved before and after the plays, and lists the largest moves', async () => {
    const page = await open(reportOf('played', 'es'));
    const ask = (sql) =>
      query(packOf('played', 'es'), sql.replace('*played', 'prompt_plays JOIN trigraphs USING (trigraph)'));
    for (const [when, column] of Object.entries({ before: 'level_before', after: 'level' })) {
      const shares = ask(`SELECT ${column}, 100.0 * sum(solved) / sum(tries) FROM *played GROUP BY 1`);
      expect(await page.locator(`circle.${when} title`).allTextContents()).toEqual(
        shares.map(([level, share]) => `Level ${level}, ${when}: ${Math.round(share)}%`),
      );
    }
    const moves = await page.locator('#moves td:nth-child(2)').allTextContents();
    expect(moves.map((move) => move.split('→').reduce((from, to) => Math.abs(to - from)))).toEqual(
      ask('SELECT abs(level - level_before) FROM *played ORDER BY 1 DESC LIMIT 10').flat(),
    );
    expect(await page.textContent('#plays')).toMatch(/20,000 plays .* the new order is better/);
    expect(await (await open(reportOf('plain', 'es'))).locator('#plays').count()).toBe(0);
  });

  test('forgives accents in a search, and marks the match', async () => {
    const page = await open(reportOf('plain', 'es'));
    await page.fill('#search', 'CION');
    expect(await page.locator('mark').allTextContents()).toEqual(expect.arrayContaining(['ción', 'cion']));
    await page.fill('#search', 'ión');
    expect((await firstRow(page))[0]).toBe('ión');
  });

  test('says why a trigraph is absent', async () => {
    const page = await open(reportOf('small', 'en'));
    expect(await noteOn(page, 'lsh')).toMatch(/dropped because .* are offensive. See --keep-offensive/);
    expect(await noteOn(page, 'qqq')).toContain('in no kept word');
    expect(await noteOn(page, 'ing')).toBe('');
    await page.selectOption('#level', '5');
    expect(await noteOn(page, 'ing')).toBe('“ing” is in level 1.');
  });

  test('gives the accepted answers beside those of the corpus', async () => {
    const [{ trigraph, answers, accepted }] = readJson(packOf('plain', 'es'), 'levels/01.json').trigraphs;
    const page = await open(reportOf('plain', 'es'));
    const [prompt, , , ...figures] = await firstRow(page);
    expect([prompt, ...figures.slice(0, 2)]).toEqual(
      [trigraph, answers, accepted].map((value) => value.toLocaleString('en')),
    );
    const text = await page.innerText('main');
    expect(text).toContain('Answers counts only the kept words of the corpus');
    expect(text).toContain(readJson(packOf('plain', 'es'), 'manifest.json').totals.accepted.toLocaleString('en'));
  });

  test('comes back with its filters and their table', async () => {
    const page = await open(reportOf('plain', 'es'));
    await page.selectOption('#level', '7');
    await page.fill('#search', 'an');
    const stateOf = () => Promise.all([page.inputValue('#level'), page.inputValue('#search'), page.innerText('table')]);
    const before = await stateOf();
    await leaveAndComeBack(page);
    expect(await stateOf()).toEqual(before);
  });

  test.each([
    ['light', 'small', 'en', []],
    ['dark', 'played', 'es', ['Level', 'Solved (%)']],
  ])('has legible axes, fits 320 px and passes axe-core (%s, %s)', async (colorScheme, name, lang, more) => {
    const page = await open(reportOf(name, lang, '#search=in'), { ...PHONE, colorScheme });
    expect(await page.locator('svg text').evaluateAll(smallestFont)).toBeGreaterThanOrEqual(12);
    const [rank, counts, answers] = ['Rank', 'Occurrences', 'Corpus words'].map((name) => `${name} (logarithmic)`);
    expect(await page.locator('.axis').allTextContents()).toEqual([
      rank,
      counts,
      'Level',
      counts,
      'Level',
      answers,
      ...more,
    ]);
    expect([await overflows(page), await page.evaluate(brokenText), await accessibilityFaults(page)]).toEqual([
      false,
      [],
      [],
    ]);
  });

  test('keeps text as text', async () => {
    const name = '<img src=x onerror=alert(1)>.txt';
    writeFileSync(join(dir, name), spanishList());
    await succeed(dir, ['build', '--input', name, ...`--lang es --out odd ${QUICK}`.split(' ')]);
    const page = await open(fileUrl('odd/es/report.html', '#search=<img src=x>'));
    expect([await page.locator('img').count(), await page.textContent('main')]).toEqual([
      0,
      expect.stringContaining(name),
    ]);
  });
});
