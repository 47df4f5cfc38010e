import { describe, expect, test } from 'vitest';
import { drawPrompts, Game } from '../../pipeline/games/index.ts';
import {
  accessibilityFaults,
  addressOf,
  guess,
  isInView,
  open,
  overflows,
  PHONE,
  press,
  served,
  soon,
  tapTwice,
} from './browser.ts';
import { answerRight, exampleFor, miss, packOf, promptOf, stateOf } from './player.ts';

/** Opens the page with these entries already in its storage. */
async function openWith(entries, search) {
  const localStorage = Object.entries(entries).map(([key, value]) => ({ name: `trigraphs.${key}`, value }));
  return open(served + search, {
    storageState: { cookies: [], origins: [{ origin: served.slice(0, -1), localStorage }] },
  });
}

describe('a round', () => {
  test('is still there after two new games', async () => {
    const page = await open(`${served}?lang=en&seed=real`);
    await answerRight(page, 4);
    const before = await stateOf(page);
    await press(page, 'New game');
    await miss(page);
    await press(page, 'New game');
    await page.getByText('Earlier games').click();
    await press(page, 'real · 4 of 4 right');
    expect(await stateOf(page)).toEqual(before);
  });

  test('can be started afresh, after a warning', async () => {
    const page = await open(`${served}?lang=en&seed=1`);
    const first = await promptOf(page);
    await answerRight(page, 2);
    await page.getByText('Start this game again').click();
    expect(await page.textContent('#score')).toBe('2');
    await press(page, 'Clear it and start');
    await page.reload();
    expect([await stateOf(page), addressOf(page).seed]).toEqual([[first, '1', '0', '0', '2'], '1']);
  });

  test('that is fixed gives a class the same prompts however each does, and a result to share', async () => {
    const teacher = await open(`${served}?lang=en`, { permissions: ['clipboard-read'] });
    await teacher.getByText('as soon as their levels differ').waitFor();
    await press(teacher, 'Start a fixed round');
    const pupil = await open(teacher.url());
    const prompts = drawPrompts(await packOf('en'), { seed: addressOf(teacher).seed, count: 10 });
    for (const [turn, { trigraph, examples }] of prompts.entries()) {
      expect([await promptOf(teacher), await promptOf(pupil)]).toEqual([trigraph, trigraph]);
      if (turn === 0) await press(teacher, 'Hint');
      await Promise.all([turn === 1 ? miss(teacher) : guess(teacher, examples[0]), miss(pupil)]);
    }
    await pupil.getByRole('heading', { name: '0 of 10 right' }).waitFor();
    await press(teacher, 'Copy');
    const [result, ...rest] = (await teacher.evaluate(() => navigator.clipboard.readText())).split('\n');
    expect([result, ...rest]).toEqual([expect.stringContaining('9 of 10 right'), `◐○${'●'.repeat(8)}`, pupil.url()]);
  });

  test('that a teacher starts comes into view with its link, and no further tap makes another', async () => {
    const page = await open(`${served}?lang=fr&ui=en`, { ...PHONE, permissions: ['clipboard-read'] });
    await promptOf(page);
    await page.locator('main select').selectOption('3');
    await tapTwice(page, 'Start a fixed round');
    await promptOf(page);
    const { seed } = addressOf(page);
    const parts = [page.getByText(`Fixed round ${seed}`), page.getByText('Copy link'), page.locator('#prompt')];
    expect(await Promise.all(parts.map(isInView))).toEqual([true, true, true]);
    expect([await page.getByText('Start a fixed round').isVisible(), await page.textContent('#turn')]).toEqual([
      false,
      '1/10',
    ]);
    expect([await page.inputValue('#guess'), await page.innerText('.feedback')]).toEqual(['', '']);
    expect([await overflows(page), await accessibilityFaults(page)]).toEqual([false, []]);
    await press(page, 'Copy link');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(`${served}?lang=fr&tab=play&seed=${seed}&round=10&level=3`);
  });

  test.each([
    ['seed=monday&round=10', '.'],
    ['seed=monday&round=10&level=3', '”.'],
    ['seed=monday', ').'],
    ['seed=etc%2E', ''],
  ])('at %s is the same with %j after its link', async (search, punctuation) => {
    const link = `${served}?lang=en&tab=play&${search}`;
    const [plain, punctuated] = await Promise.all([open(link), open(link + punctuation)]);
    expect([await stateOf(punctuated), punctuated.url()]).toEqual([await stateOf(plain), link]);
  });

  test('that is fixed shares no level as though it had been reached', async () => {
    const page = await open(`${served}?lang=en&tab=play&seed=1&round=10`);
    for (let turn = 0; turn < 10; turn++) await miss(page);
    expect(await page.inputValue('.sharing textarea')).toBe(
      `Trígrafos · 0 of 10 right, score 0.\n○○○○○○○○○○\n${page.url()}`,
    );
    expect(await page.locator('.ladder .reached').count()).toBe(0);
  });

  test('that is left early shares its unplayed turns too', async () => {
    const page = await open(`${served}?lang=en&tab=play&seed=1&round=10&level=2`);
    await answerRight(page, 3);
    await press(page, 'End game');
    expect(await page.inputValue('.sharing textarea')).toBe(
      `Trígrafos · 3 of 10 right, score 6.\n●●●–––––––\n${page.url()}`,
    );
  });

  test.each([true, false])('gives its last answer a verdict, in view (right: %s)', async (isRight) => {
    const page = await open(`${served}?lang=en&seed=1&round=10`, { ...PHONE, viewport: { width: 320, height: 400 } });
    for (let turn = 0; turn < 9; turn++) await miss(page);
    await (isRight ? guess(page, await exampleFor(page)) : miss(page));
    await page.waitForSelector('.ending h2');
    expect(await isInView(page.locator('.feedback').getByText(isRight ? 'Right:' : 'not in the word list'))).toBe(true);
  });

  test.each([
    ['round=10&level=3', '3', '1/10'],
    ['round=5&level=99', '20', '1/5'],
    ['round=ten&level=-1', '1', '0'],
  ])('at %s is of level %s', async (search, level, last) => {
    const state = await stateOf(await open(`${served}?lang=en&seed=1&${search}`));
    expect([state[1], state[4]]).toEqual([level, last]);
  });

  test('that the page of b06fab3 saved goes on, and is then saved as Game saves it', async () => {
    const pack = await packOf('en');
    const twin = new Game(pack, { seed: 'old' });
    for (const mark of '1111001110') mark === '1' ? twin.guess(twin.prompt.examples[0]) : twin.pass();
    const page = await openWith(
      {
        language: 'en',
        'best.en': '31',
        'play.en.current': 'old',
        'play.en.round.old': '1111001110',
        'play.en.previous': 'older',
        'play.en.round.older': '10',
        'target.en.round.2020-01-02': ' word !',
      },
      '',
    );
    expect(await stateOf(page)).toEqual([twin.prompt.trigraph, `${twin.level}`, `${twin.score}`, '0', '31']);
    await answerRight(page, 1);
    twin.guess(twin.prompt.examples[0]);
    const saved = await page.evaluate(() => localStorage.getItem('trigraphs.play.en.round.old'));
    expect(Game.restore(pack, JSON.parse(saved)).toJSON()).toEqual(twin.toJSON());

    await page.getByText('Earlier games').click();
    await press(page, 'older · 1 of 2 right');
    await page.getByRole('tab', { name: 'Target' }).click();
    await press(page, 'Previous grid');
    expect([await page.textContent('.found'), (await page.locator('.missed').count()) > 0]).toEqual(['word', true]);
  });

  test('whose save is damaged says so, and starts again', async () => {
    const page = await openWith({ 'play.en.round.1': '{"format":1,"hist' }, '?lang=en&seed=1');
    await soon(() => page.innerText('.feedback')).toContain('could not be read');
    await answerRight(page, 1);
    expect(await page.textContent('#score')).toBe('1');
  });
});
