import { describe, expect, test } from 'vitest';
import { Game } from '../../pipeline/games/index.ts';
import { accessibilityFaults, guess, open, overflows, PHONE, press, served, site, soon, textsOf } from './browser.ts';
import { MARKUP } from './packs.ts';
import { answerRight, exampleFor, miss, openAt, packOf, promptOf } from './player.ts';

describe('meanings', () => {
  test('come with the examples of a miss, as text, and with their credit', async () => {
    const page = await openAt('fr', ({ examples }) => examples.includes('maison') && examples.length > 1, PHONE);
    await press(page, 'Passer');
    await soon(() => textsOf(page, '.meanings li')).toEqual(
      expect.arrayContaining(['maison (nom) house', expect.stringContaining(MARKUP)]),
    );
    expect(await page.innerText('main')).toMatch(/Définitions.*Wiktionary.*CC BY-SA 4\.0/);
    expect([await page.locator('img').count(), await overflows(page), await accessibilityFaults(page)]).toEqual([
      0,
      false,
      [],
    ]);
  });

  test('are fetched by level, after the first prompt, and a game goes on without them', async () => {
    const page = await open();
    const asked = [];
    await page.route('**/meanings/*', async (route) => {
      asked.push([route.request().url().slice(-5), await page.locator('#prompt span').count()]);
      await route.abort();
    });
    await page.goto(`${served}?lang=fr`);
    await soon(() => asked).toEqual([['01.js', 3]]);
    const example = await exampleFor(page);
    expect(await miss(page)).toContain(example);
    await answerRight(page, 3);
    await soon(() => [...new Set(asked.map(([file]) => file))]).toEqual(['01.js', '02.js']);
  });

  test.each([
    ['fail', (route) => route.abort()],
    ['stall', () => {}],
  ])('that %s leave the hints of letters', async (_, handle) => {
    const twin = new Game(await packOf('fr'), { seed: '1' });
    const page = await open();
    await page.route('**/meanings/*', handle);
    await page.goto(`${served}?lang=fr&seed=1&ui=en`, { waitUntil: 'commit' });
    await promptOf(page);
    for (const { pattern } of [twin.hint(), twin.hint()]) {
      await press(page, 'Hint');
      await soon(() => page.innerText('.feedback')).toContain([...pattern].join(' '));
    }
    expect(await page.innerText('.notice')).toBe('');
  });

  test('are the last hint, which costs no turn and survives a reload', async () => {
    const twin = new Game(await packOf('fr'), { seed: '1' });
    const page = await open(site('?lang=fr&seed=1&ui=en'), PHONE);
    await promptOf(page);
    for (let hint = twin.hint(); hint; hint = twin.hint()) {
      await press(page, 'Hint');
      await soon(() => page.innerText('.feedback')).toContain([...hint.pattern].join(' '));
    }
    await press(page, 'Hint');
    await page.reload();
    await soon(() => page.innerText('.feedback')).toMatch(/sense \d+ <img.*no more hints/s);
    expect(await promptOf(page)).toBe(twin.prompt.trigraph);
    expect(await guess(page, twin.prompt.examples[0])).toContain('Right');
  });

  test('end a game, for each word that was missed, and the game can go on', async () => {
    const twin = new Game(await packOf('fr'), { seed: '1' });
    const page = await open(site('?lang=fr&seed=1&ui=en'), PHONE);
    const missed = [];
    for (const isRight of [false, true, false]) {
      const { examples } = twin.prompt;
      if (!isRight) missed.push(...examples);
      await (isRight ? answerRight(page, 1) : miss(page));
      twin.guess(isRight ? examples[0] : 'zzzzzz');
    }
    await press(page, 'End game');
    await page.reload();
    await soon(() => textsOf(page, '.ending .meanings b')).toEqual(missed);
    expect([await page.isVisible('#guess'), await overflows(page), await accessibilityFaults(page)]).toEqual([
      false,
      false,
      [],
    ]);
    await press(page, 'Play on');
    expect(await promptOf(page)).toBe(twin.prompt.trigraph);
  });
});
