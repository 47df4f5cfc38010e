import { describe, expect, test } from 'vitest';
import { guess, open, press, served, soon } from './browser.ts';
import { answerRight, exampleFor, promptOf } from './player.ts';

const failures = (page) => page.getByText('could not be loaded').count();

/** Opens the English game, with `handle` in charge of one file. */
async function openWith(file, handle) {
  const page = await open();
  await page.route(`**/${file}`, handle);
  await page.goto(`${served}?lang=en`, { waitUntil: 'commit' });
  return page;
}

async function send(page, word) {
  await page.fill('#guess', word);
  await press(page, 'Check');
}

describe('a download', () => {
  test.each(['languages.js', 'manifest.js', '01.js', 'graph.js'])(
    'offers to fetch %s again, in Spanish',
    async (file) => {
      const page = await open();
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto(`${served}?lang=es`);
      if (file === 'graph.js') {
        await page.waitForSelector('#prompt span');
        await page.keyboard.type('zzzzzz\n');
      }
      await page.getByText('No se han podido cargar').waitFor();
      await page.unrouteAll();
      await press(page, 'Reintentar');
      await page.waitForSelector(file === 'graph.js' ? '.feedback p' : '#prompt span');
      expect(await page.innerText('main')).not.toContain('No se han podido cargar');
    },
  );

  test.each(['the same game', 'a new game'])('that failed is tried again by Check, in %s', async (game) => {
    const page = await openWith('graph.js', (route) => route.abort());
    for (let tap = 0; tap < 3; tap++) {
      await send(page, await exampleFor(page));
      await page.getByRole('button', { name: 'Try again' }).first().waitFor();
    }
    expect(await failures(page)).toBe(1);
    await page.unrouteAll();
    if (game === 'a new game') await press(page, 'New game');
    expect(await guess(page, await exampleFor(page))).toContain('Right');
    expect([await failures(page), await page.textContent('#score')]).toEqual([0, '1']);
  });

  test.each(['Check', 'Pass'])('of a level that failed is tried again by %s, at no cost', async (name) => {
    const page = await openWith('02.js', (route) => route.abort());
    await answerRight(page, 3);
    await soon(() => failures(page)).toBe(1);
    await page.unrouteAll();
    await press(page, name);
    await promptOf(page);
    expect([await failures(page), await page.textContent('#streak')]).toEqual([0, '3']);
  });

  test('that is slow does not let Pass, or a second Check, spoil a right word', async () => {
    const held = [];
    const page = await openWith('graph.js', (route) => held.push(route));
    await send(page, await exampleFor(page));
    await press(page, 'Check');
    await page.getByRole('button', { name: 'Pass' }).click({ force: true });
    await soon(() => held.length).toBe(1);
    await held[0].continue();
    await page.getByText('Right:').waitFor();
    expect([await page.textContent('#score'), await page.textContent('#streak')]).toEqual(['1', '1']);
  });

  test.each([
    ['manifest.js', 'a second request'],
    ['01.js', 'a second request'],
    ['graph.js', 'a second request'],
    ['graph.js', 'its late arrival'],
  ])('of %s that stalls says so, and the game goes on with %s', async (file, rescue) => {
    const page = await open();
    const held = [];
    await page.clock.install();
    await page.route(`**/${file}`, (route) => held.push(route));
    await page.goto(`${served}?lang=en`, { waitUntil: 'commit' });
    await soon(() => held.length).toBe(1);
    if (file === 'graph.js') await send(page, await exampleFor(page));
    await page.clock.fastForward(10_000);
    await page.getByText('slow to come').waitFor();
    await (rescue === 'a second request' ? press(page, 'Try again') : held[0].continue());
    await page.waitForSelector(file === 'graph.js' ? '.feedback.right' : '#prompt span');
    expect(await page.innerText('main')).not.toContain('slow to come');
  });
});
