import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startTrigraphs, succeed } from '../support/cli.ts';
import { QUICK, spanishList } from '../support/corpus.ts';
import { query, tempDir } from '../support/files.ts';

const PHONE = { width: 360, height: 740 };
const HOSTILE_NAME = '<img src=x onerror=alert(1)>.txt';
const dir = tempDir({ [HOSTILE_NAME]: spanishList() });
let browser = null;

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium() });
  await succeed(dir, 'build --lang en,es --source starter');
  await succeed(dir, 'web');
});
afterAll(() => browser?.close());

/** Opens a page, and fails the test if it throws, alerts, or asks for anything from elsewhere. */
async function open(address, options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(20_000);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('dialog', (dialog) => problems.push(dialog.message()) && dialog.dismiss());
  page.on(
    'request',
    (request) => /^(file:|data:|http:\/\/127\.0\.0\.1)/.test(request.url()) || problems.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(address);
  return page;
}

const fileUrl = (path, search = '') => pathToFileURL(join(dir, path)).href + search;
const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test('the game is played by keyboard from a file, and remembers the best score', async () => {
  const page = await open(fileUrl('out/web/index.html', '?lang=en&seed=1'));
  for (let turn = 0; turn < 3; turn++) {
    const [[answer]] = query(
      join(dir, 'out/en'),
      `SELECT word FROM examples WHERE trigraph = '${await page.textContent('#prompt')}'`,
    );
    await page.keyboard.type(`${answer.toUpperCase()}\n`);
  }
  expect([await page.textContent('#level'), await page.locator('.ladder .reached').count()]).toEqual(['2', 1]);
  await page.keyboard.type('<b>zzz</b>\n');
  expect(await page.getByRole('status').textContent()).toMatch(/“<b>zzz<\/b>” does not contain.*would have worked/);
  await page.reload();
  expect([await page.textContent('#score'), await page.textContent('#best')]).toEqual(['0', '3']);
});

test('on a phone it speaks Spanish, has accent keys, and no tab overflows', async () => {
  const page = await open(fileUrl('out/web/index.html'), { viewport: PHONE, hasTouch: true, locale: 'es-MX' });
  await page.getByLabel('Tu palabra').first().fill('ni');
  await page.getByRole('button', { name: 'ñ' }).tap();
  expect(await page.inputValue('#guess')).toBe('niñ');
  for (const tab of await page.getByRole('tab').all()) {
    await tab.tap();
    expect(await overflows(page)).toBe(false);
  }
  await page.selectOption('#language', 'en');
  await page.getByRole('tab', { name: 'Play' }).waitFor();
});

test('each puzzle works when served, with arrow keys between the tabs', async () => {
  const server = startTrigraphs(dir, 'web --serve --port 0 --lang en --site served');
  onTestFinished(() => void server.child.kill());
  const [address] = await server.printed(/http:\/\/127\.0\.0\.1:\d+\//);
  expect((await fetch(`${address}%2e%2e/out/en/corpus.sqlite`)).status).toBe(404);

  const page = await open(address);
  const panel = page.getByRole('tabpanel');
  const nextTab = () => page.getByRole('tab', { selected: true }).press('ArrowRight');
  const solve = async (label, text) => {
    await panel.getByLabel(label).fill(text);
    await page.keyboard.press('Enter');
    return panel.locator('.results li').allTextContents();
  };

  await nextTab();
  const answers = await solve('Nine letters', await panel.locator('.grid').textContent());
  await solve('Your word', answers.at(-1));
  expect(await panel.locator('.found').allTextContents()).toEqual([answers.at(-1)]);
  await solve('Nine letters', 'abc');
  expect(await panel.locator('.results').textContent()).toContain('is not 9 letters');
  await nextTab();
  expect((await solve('Letters', 'rfer'))[0]).toBe('ring finger');
  await nextTab();
  expect((await solve('Trigraphs', 'ing eth'))[0]).toBe('something');
  expect((await solve('Trigraphs', 'fuc')).filter((word) => word.includes('fuck'))).toEqual([]);
  await nextTab();
  expect(await solve('Words', '8')).toEqual(['Something old, something new, something borrowed, something blue']);
});

test('the report has its charts, and searches its prompts, on a dark phone', async () => {
  const page = await open(fileUrl('out/en/report.html'), { viewport: PHONE, colorScheme: 'dark' });
  expect([await page.locator('svg').count(), await overflows(page)]).toEqual([3, false]);
  await page.fill('#search', 'FTA');
  expect(await page.locator('#prompts tr').first().textContent()).toMatch(/^fta.*chieftain/);
});

test('text in the report stays text', async () => {
  await succeed(dir, ['build', '--input', HOSTILE_NAME, ...`--lang es --out odd ${QUICK}`.split(' ')]);
  const page = await open(fileUrl('odd/es/report.html'));
  expect([await page.locator('img').count(), await page.textContent('main')]).toEqual([
    0,
    expect.stringContaining(HOSTILE_NAME),
  ]);
});
