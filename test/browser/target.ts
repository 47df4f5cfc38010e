import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { wordsOnTiles } from '../../pipeline/games/puzzles/target.ts';
import { WordGraph } from '../../pipeline/graph/word-graph.ts';
import { query } from '../support/files.ts';
import { addressOf, dir, guess, leaveAndComeBack, open, PHONE, press, served, site, textsOf } from './browser.ts';
import { packOf } from './player.ts';
import { listed, solve } from './solving.ts';

/** Opens the first grid whose tiles can spell one of these words, and returns that word. */
async function gridWith(page, words) {
  await page.waitForSelector('.grid');
  const fits = (word, tiles) =>
    word.includes(tiles[4]) && [...word].every((letter) => word.split(letter).length <= tiles.split(letter).length);
  for (let seed = 0; ; seed++) {
    await page.goto(`${page.url().replace(/&seed=.*/, '')}&seed=${seed}`);
    const tiles = await page.textContent('.grid');
    const word = words.find((one) => fits(one, tiles));
    if (word) return word;
  }
}

describe('the target', () => {
  test("shows the day's grid and its date, and keeps the words that were found", async () => {
    const page = await open();
    await page.clock.setFixedTime('2030-03-04T12:00');
    await page.goto(`${served}?lang=en&tab=target`);
    const { letters, words } = await listed('make target --lang en --seed 2030-03-04');
    expect([await page.textContent('.grid'), await page.textContent('.title')]).toEqual([letters, 'March 4, 2030']);
    await guess(page, words[0]);

    const switchAndReturn = async () => {
      for (const code of ['es', 'en']) await page.selectOption('#language', code);
    };
    const undoNewGrid = async () => {
      for (const name of ['New grid', 'New grid', 'Previous grid']) await press(page, name);
    };
    for (const leave of [() => page.reload(), () => leaveAndComeBack(page), switchAndReturn, undoNewGrid]) {
      await leave();
      expect(await page.textContent('.found')).toBe(words[0]);
    }

    await page.clock.setFixedTime('2030-03-05T12:00');
    await page.reload();
    expect([await page.textContent('.title'), await page.textContent('#found')]).toEqual(['March 5, 2030', 'Found: 0']);
    await page.getByText('Earlier grids').click();
    await press(page, 'March 4, 2030 · Found: 1');
    expect([addressOf(page).seed, await page.textContent('.found')]).toEqual(['2030-03-04', words[0]]);
  });

  test("opens each day's grid from a bookmark, even after yesterday's was reloaded", async () => {
    const page = await open();
    await page.clock.setFixedTime('2030-03-04T12:00');
    await page.goto(`${served}?lang=en&tab=target`);
    await page.waitForSelector('.grid');
    const bookmark = page.url();
    await page.clock.setFixedTime('2030-03-05T12:00');
    await page.goto(`${bookmark}&seed=2030-03-04`);
    await page.reload();
    expect(await page.textContent('.title')).toBe('March 4, 2030');
    await page.goto(bookmark);
    expect(await page.textContent('.title')).toBe('March 5, 2030');
  });

  test.each(['play', 'target'])("opens the new day's grid after a night on the tab %s", async (tab) => {
    const page = await open();
    await page.clock.setFixedTime('2030-03-04T22:00');
    await page.goto(`${served}?lang=en&tab=${tab}`);
    await page.waitForSelector('#guess');
    await page.clock.setFixedTime('2030-03-05T08:00');
    if (tab === 'play') await page.getByRole('tab', { name: 'Target' }).click();
    else await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
    expect([await page.textContent('.title'), addressOf(page).seed]).toEqual(['March 5, 2030', undefined]);
  });

  test('keeps a chosen grid overnight', async () => {
    const page = await open();
    await page.clock.setFixedTime('2030-03-04T22:00');
    await page.goto(`${served}?lang=en&tab=target&seed=1`);
    await page.waitForSelector('#guess');
    await page.clock.setFixedTime('2030-03-05T08:00');
    for (const name of ['Find', 'Target']) await page.getByRole('tab', { name }).click();
    expect(await page.textContent('.title')).toBe('Grid 1');
  });

  test('keeps the letters of a begun grid when a new build gives its seed others', async () => {
    const { letters, words } = await listed('make target --lang en --seed 1');
    const page = await open(`${served}?lang=en&tab=target&seed=1`);
    await guess(page, words[0]);
    const rebuilt = readFileSync(join(dir, 'out/web/data/en/puzzles.js'), 'utf8').replace(
      /"familiar":"[^"]*"/,
      '"familiar":"staircase"',
    );
    await page.route('**/puzzles.js', (route) => route.fulfill({ body: rebuilt, contentType: 'text/javascript' }));
    await page.reload();
    expect([await page.textContent('.grid'), await page.textContent('.found')]).toEqual([letters, words[0]]);
    await press(page, 'New grid');
    expect([...(await page.textContent('.grid'))].sort()).toEqual([...'staircase'].sort());
  });

  test("does not repeat the day's letters within four months", async () => {
    const page = await open();
    const grids = new Set();
    for (let day = 1; day <= 120; day++) {
      await page.clock.setFixedTime(new Date(2030, 0, day, 12));
      if (day === 1) await page.goto(`${served}?lang=en&tab=target`);
      await page.evaluate(() => dispatchEvent(new Event('focus')));
      grids.add([...(await page.textContent('.grid'))].sort().join(''));
    }
    expect(grids.size).toBe(120);
  });

  test('tells its refusals apart, and marks the ranks and the nine-letter word', async () => {
    const { letters, word: nine, words, scores } = await listed('make target --lang en --seed 1');
    const page = await open(site('?lang=en&tab=target&seed=1'));
    const outer = [...letters].filter((letter) => letter !== letters[4]).join('');
    expect(await page.innerText('.rule')).toContain('all nine');
    expect(await guess(page, '12345')).toContain('one word');
    expect(await guess(page, letters.slice(3, 6))).toContain('too short');
    expect(await guess(page, outer.slice(0, 4))).toContain(`lacks the centre letter, ${letters[4]}`);
    expect(await guess(page, letters[4].repeat(6))).toContain('cannot be made');
    expect(await guess(page, letters)).toContain('not in the word list');
    expect(await guess(page, `${nine}.`)).toMatch(/Right.*Nine-letter word/s);
    expect(await guess(page, nine)).toContain('already found');
    for (const word of words.slice(0, scores.good - 1)) await guess(page, word);
    expect(await textsOf(page, '.goals .reached')).toEqual([`✓ Good: ${scores.good}`, '✓ Nine-letter word']);
    expect(await textsOf(page, '.nine')).toEqual([nine]);
  });

  test('keeps its verdict when Check is tapped again', async () => {
    const page = await open(site('?lang=en&tab=target&seed=1'), PHONE);
    await guess(page, await page.textContent('.grid'));
    await page.getByRole('button', { name: 'Check' }).tap();
    expect(await page.innerText('.feedback')).toContain('not in the word list');
  });

  test('accepts a hidden word, and never lists it', async () => {
    const page = await open(site('?lang=en&tab=target'));
    const hidden = await gridWith(page, ['nude', 'butt', 'hoes', 'rape', 'porn', 'tits', 'slut', 'shit', 'arse']);
    expect(await guess(page, hidden)).toContain('Right');
    await solve(page, 'Nine letters', await page.textContent('.grid'));
    await press(page, 'Give up and show them');
    const answers = await textsOf(page, '.words li:not(.found)');
    expect([answers.length > 10, answers.includes(hidden)]).toEqual([true, false]);
  });

  test('scores a form that only a rule makes, and never lists or stars it', async () => {
    const graphOf = (name) =>
      new WordGraph(query(join(dir, 'out/es'), `SELECT nodes FROM word_graphs WHERE name = '${name}'`)[0][0]);
    const { letters } = await listed('make target --lang es --seed 1');
    const [known, attested] = [
      { rules: (await packOf('es')).rules, accepted: graphOf('accepted') },
      graphOf('attested'),
    ];
    const ruleMade = wordsOnTiles(known, [...letters]).filter((word) => !attested.has(word));
    const page = await open(site('?lang=es&tab=target&seed=1'));
    expect(await guess(page, ruleMade[0])).toContain('Correcto');
    for (const text of ['Ver soluciones', 'Rendirme y verlas']) await page.getByText(text).click();
    const shown = await textsOf(page, '.missed, .nine');
    expect([shown.length > 10, shown.filter((word) => ruleMade.includes(word))]).toEqual([true, []]);
  });

  test('scores one word for all that differ only in accents', async () => {
    const page = await open(site('?lang=es&tab=target'));
    const word = await gridWith(page, ['crio', 'tiro', 'esta', 'ceno', 'paso', 'remo', 'mato', 'cito']);
    await guess(page, word);
    expect(await guess(page, word.replace(/o$/, 'ó').replace(/a$/, 'á'))).toContain('Ya has encontrado');
    expect(await page.textContent('#found')).toBe('Encontradas: 1');
  });

  test.each(['button', 'solver'])('scores nothing once the %s has shown the answers', async (way) => {
    const page = await open(site('?lang=en&tab=target&seed=1'));
    if (way === 'solver') await solve(page, 'Nine letters', await page.textContent('.grid'));
    else await page.getByText('Show answers').click();
    await press(page, 'Give up and show them');
    await page.reload();
    expect(await guess(page, await page.locator('.missed').first().textContent())).toContain('does not score');
    expect(await page.textContent('#found')).toBe('Found: 0');
  });

  test("warns before the solver ends the day's round, whichever grid is in view", async () => {
    const page = await open(site('?lang=en&tab=target'));
    const letters = await page.textContent('.grid');
    for (const go of ['New grid', 'Today’s grid', 'New grid']) {
      await press(page, go);
      expect(await solve(page, 'Nine letters', [...letters].sort().join(''))).toEqual([]);
      expect(await page.textContent('.complaint')).toContain('no more words score');
      expect(await page.locator('.missed').count()).toBe(0);
    }
    await press(page, 'Give up and show them');
    await press(page, 'Today’s grid');
    expect(await guess(page, await page.textContent('.results .nine'))).toContain('does not score');
  });

  test('warns before the solver ends an earlier grid that was begun', async () => {
    const { letters, words } = await listed('make target --lang en --seed 1');
    const page = await open(site('?lang=en&tab=target&seed=1'));
    await guess(page, words[0]);
    await press(page, 'New grid');
    expect(await solve(page, 'Nine letters', [...letters].sort().join(''))).toEqual([]);
    expect(await page.textContent('.complaint')).toContain('no more words score');
    await press(page, 'Previous grid');
    expect(await guess(page, words[1])).toContain('Right');
  });

  test('scores nothing in a grid whose letters were solved before it was opened', async () => {
    const { letters, word } = await listed('make target --lang en --seed 1');
    const page = await open(site('?lang=en&tab=target&seed=2'));
    expect(await solve(page, 'Nine letters', letters)).toContain(word);
    await page.goto(site('?lang=en&tab=target&seed=1'));
    expect(await guess(page, word)).toContain('does not score');
  });

  test('lists the missed words apart from those that were found, with the nine-letter one first', async () => {
    const { words } = await listed('make target --lang en --seed 1');
    const page = await open(site('?lang=en&tab=target&seed=1'));
    await guess(page, words[0]);
    for (const text of ['Show answers', 'Give up and show them']) await page.getByText(text).click();
    expect(await page.innerText('.progress')).toMatch(new RegExp(`${words[0]}\\s+Not found: ${words.length - 1}\\s`));
    expect(await page.locator('.missed').first().getAttribute('class')).toBe('missed nine');
  });

  test.each(['tap', 'click'])('has tiles that a %s uses up, a delete key, and Enter to send', async (action) => {
    const page = await open(site('?lang=en&tab=target&seed=1'), PHONE);
    const letters = await page.textContent('.grid');
    const tiles = page.locator('.grid button');
    for (const place of [8, 4, 4, 0]) await tiles.nth(place)[action]({ force: true });
    await page.getByRole('button', { name: 'Delete a letter' })[action]();
    const word = letters[8] + letters[4];
    expect([await page.inputValue('#guess'), await textsOf(page, '.grid [aria-disabled=true]')]).toEqual([
      word,
      [letters[4], letters[8]],
    ]);
    await page.keyboard.press('Enter');
    expect([await page.innerText('.feedback'), await page.inputValue('#guess')]).toEqual([
      expect.stringContaining(`“${word}” is too short`),
      '',
    ]);

    const roundness = (tile) => tile.evaluate((element) => getComputedStyle(element).borderRadius);
    expect(await roundness(page.getByRole('button', { name: 'the centre letter' }))).not.toBe(
      await roundness(tiles.first()),
    );
  });
});
