import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { succeed } from '../support/cli.ts';
import { QUICK, spanishList } from '../support/corpus.ts';
import { query, readJson } from '../support/files.ts';
import { accessibilityFaults, dir, fileUrl, leaveAndComeBack, open, overflows, PHONE } from './browser.ts';

const firstRow = (page) => page.locator('#prompts tr:first-child td').allTextContents();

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
  test('forgives accents in a search, and marks the match', async () => {
    const page = await open(fileUrl('out/es/report.html'));
    await page.fill('#search', 'CION');
    expect(await page.locator('mark').allTextContents()).toEqual(expect.arrayContaining(['ción', 'cion']));
    await page.fill('#search', 'ión');
    expect((await firstRow(page))[0]).toBe('ión');
  });

  test('says why a trigraph is absent', async () => {
    const [[dropped]] = query(join(dir, 'out/en'), "SELECT trigraph FROM trigraphs WHERE unfit = 'name-answers'");
    const page = await open(fileUrl('out/en/report.html'));
    const noteOn = (text) => page.fill('#search', text).then(() => page.textContent('#absent'));
    expect(await noteOn(dropped)).toMatch(/dropped because .* read as names. See --keep-names/);
    expect(await noteOn('qqq')).toContain('in no kept word');
    expect(await noteOn('ing')).toBe('');
    await page.selectOption('#level', '5');
    expect(await noteOn('ing')).toBe('“ing” is in level 1.');
  });

  test('gives the accepted answers beside those of the corpus', async () => {
    const [{ trigraph, answers, accepted }] = readJson(dir, 'out/es/levels/01.json').trigraphs;
    const page = await open(fileUrl('out/es/report.html'));
    const [prompt, , , ...figures] = await firstRow(page);
    expect([prompt, ...figures.slice(0, 2)]).toEqual(
      [trigraph, answers, accepted].map((value) => value.toLocaleString('en')),
    );
    const text = await page.innerText('main');
    expect(text).toContain('Answers counts only the kept words of the corpus');
    expect(text).toContain(readJson(dir, 'out/es/manifest.json').totals.accepted.toLocaleString('en'));
  });

  test('comes back with its filters and their table', async () => {
    const page = await open(fileUrl('out/en/report.html'));
    await page.selectOption('#level', '7');
    await page.fill('#search', 'an');
    const stateOf = () => Promise.all([page.inputValue('#level'), page.inputValue('#search'), page.innerText('table')]);
    const before = await stateOf();
    await leaveAndComeBack(page);
    expect(await stateOf()).toEqual(before);
  });

  test.each([
    ['light', 'es'],
    ['dark', 'de'],
  ])('names its axes, fits 320 px and passes axe-core, %s and in %s', async (colorScheme, lang) => {
    const page = await open(fileUrl(`out/${lang}/report.html`, '#search=sch'), { ...PHONE, colorScheme });
    const [rank, counts, answers] = ['Rank', 'Occurrences', 'Corpus words'].map((name) => `${name} (logarithmic)`);
    expect(await page.locator('.axis').allTextContents()).toEqual([rank, counts, 'Level', counts, 'Level', answers]);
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
