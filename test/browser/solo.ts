import { describe, expect, test } from 'vitest';
import { Game } from '../../pipeline/games/index.ts';
import { addressOf, guess, leaveAndComeBack, open, overflows, PHONE, press, served, site, soon } from './browser.ts';
import { answerRight, exampleFor, packOf, promptOf, seedFor, stateOf } from './player.ts';

describe('the solo game', () => {
  test('runs from a file, and plays as Game does from the first level to the last', async () => {
    const twin = new Game(await packOf('en'), { seed: 'abc' });
    const page = await open(site('?lang=en&seed=abc'));
    while (twin.level < 20) {
      expect((await stateOf(page)).slice(0, 3)).toEqual([twin.prompt.trigraph, `${twin.level}`, `${twin.score}`]);
      const word = [7, 8].includes(twin.turns) ? 'qqqqqq' : twin.prompt.examples[0].toUpperCase();
      await guess(page, word);
      twin.guess(word);
    }
    expect(await page.locator('.ladder .reached').count()).toBe(19);
  });

  test('survives a reload, Back, another language and a fresh visit', async () => {
    const page = await open(`${served}?lang=es`);
    await answerRight(page, 7);
    const before = await stateOf(page);
    expect(before.slice(1)).toEqual(['3', '12', '7', '12']);
    const switchAndReturn = async () => {
      await page.selectOption('#language', 'en');
      await page.getByRole('tab', { name: 'Play' }).waitFor();
      await page.selectOption('#language', 'es');
    };
    for (const leave of [() => page.reload(), () => leaveAndComeBack(page), switchAndReturn, () => page.goto(served)]) {
      await leave();
      expect(await stateOf(page)).toEqual(before);
    }
  });

  test('has an address that follows the language, the tab and the seed', async () => {
    const page = await open(`${served}?lang=es&seed=1`);
    await promptOf(page);
    await page.selectOption('#language', 'en');
    await leaveAndComeBack(page);
    await press(page, 'New game');
    const { lang, seed } = addressOf(page);
    expect([lang, await page.inputValue('#language'), seed === '1']).toEqual(['en', 'en', false]);
    expect(await promptOf(await open(page.url()))).toBe(await promptOf(page));

    await page.getByRole('tab', { name: 'Target' }).click();
    await press(page, 'New grid');
    expect(await (await open(page.url())).textContent('.grid')).toBe(await page.textContent('.grid'));
  });

  test.each(['ES', 'es-MX'])('takes ?lang=%s for Spanish', async (code) => {
    const page = await open(site(`?lang=${code}`));
    await promptOf(page);
    expect(addressOf(page).lang).toBe('es');
  });

  test('keeps the best score of two tabs, and one game in both', async () => {
    const first = await open(`${served}?lang=en&seed=1`);
    const [second, twin] = [await first.context().newPage(), await first.context().newPage()];
    await second.goto(`${served}?lang=en&seed=2`);
    await twin.goto(first.url());
    await Promise.all([second, twin].map(promptOf));
    await answerRight(first, 9);
    await answerRight(second, 1);
    await second.reload();
    expect([await second.textContent('#score'), await second.textContent('#best')]).toEqual(['1', '18']);
    await soon(() => stateOf(twin)).toEqual(await stateOf(first));
  });

  test('plays where the browser stores nothing', async () => {
    const page = await open();
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new Error('refused');
        },
      }),
    );
    await page.goto(site('?lang=en'));
    await answerRight(page, 2);
    expect(await page.textContent('#best')).toBe('2');
  });

  test('passes once on a double tap, and a new game can be undone', async () => {
    const page = await open(site('?lang=en'), PHONE);
    await answerRight(page, 3);
    await promptOf(page);
    const places = () =>
      page
        .locator('form button, .toolbar > :last-child')
        .evaluateAll((all) => all.map((one) => [one.offsetLeft, one.offsetTop]));
    const placesBefore = await places();
    await page.getByRole('button', { name: 'Pass' }).dblclick({ delay: 20 });
    const before = await stateOf(page);
    expect([before[1], await places()]).toEqual(['2', placesBefore]);

    await page.getByRole('button', { name: 'New game' }).dblclick();
    expect([await page.textContent('#score'), await places()]).toEqual(['0', placesBefore]);
    await press(page, 'Previous game');
    expect(await stateOf(page)).toEqual(before);
  });

  test('states its rules, and a slip of the thumb does not cost the turn', async () => {
    const page = await open(site('?lang=en'));
    const before = await stateOf(page);
    expect(await page.innerText('main')).toMatch(
      /together and in this order.*e-s-t.*3 right in a row.*points.*October/s,
    );
    expect(await guess(page, 'cat')).toMatch(/too short.*still your turn/s);
    expect(await guess(page, 'two words')).toMatch(/one word.*still your turn/s);
    expect(await stateOf(page)).toEqual(before);
    expect(await guess(page, ` ${await exampleFor(page)}.`)).toContain('Right');
  });

  test('says why a capitalised word does not count', async () => {
    const page = await open(site(`?lang=en&seed=${seedFor(await packOf('en'), 'ber')}`));
    expect(await guess(page, 'October')).toMatch(/not in the word list.*always have a capital/s);
  });

  test('does not answer a word with another, as though it had been typed', async () => {
    const page = await open(site(`?lang=es&seed=${seedFor(await packOf('es'), 'ent')}`));
    expect(await guess(page, 'genté')).toContain('Correcto: genté, que aquí vale como «gente»');
    await promptOf(page);
    expect(await guess(page, 'mamás')).toContain('«mamás» no contiene');
  });

  test('keeps the prompt, the word and the feedback above the keyboard', async () => {
    const page = await open(site('?lang=es'), { ...PHONE, viewport: { width: 390, height: 400 } });
    await answerRight(page, 3);
    for (let turn = 0; turn < 2; turn++) await guess(page, `zz${await promptOf(page)}zz`);
    expect(await page.innerText('.feedback')).toContain('Bajas al nivel 1');
    for (const part of ['#prompt', '#guess', '.feedback']) {
      const { y, height } = await page.locator(part).boundingBox();
      expect([part, y >= 0, y + height <= 400]).toEqual([part, true, true]);
    }
  });

  test("follows the browser's language, and has accent keys", async () => {
    const page = await open(site(), { ...PHONE, locale: 'es-MX' });
    await promptOf(page);
    await page.getByLabel('Tu palabra').fill('ni');
    await page.getByRole('button', { name: 'ñ' }).tap();
    expect(await page.inputValue('#guess')).toBe('niñ');
  });

  test('speaks German, and deals prompts of two to four letters', async () => {
    const pack = await packOf('de');
    const page = await open('', PHONE);
    for (const length of [2, 4]) {
      const { trigraph, examples } = pack.levels[0].find((prompt) => prompt.trigraph.length === length);
      await page.goto(site(`?lang=de&seed=${seedFor(pack, trigraph)}`));
      expect([await promptOf(page), await page.locator('#prompt span').count(), await overflows(page)]).toEqual([
        trigraph,
        length,
        false,
      ]);
      expect(await guess(page, examples[0])).toContain('Richtig');
    }
  });
});
