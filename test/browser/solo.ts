import { describe, expect, test } from 'vitest';
import { Game } from '../../pipeline/games/index.ts';
import {
  addressOf,
  guess,
  leaveAndComeBack,
  open,
  overflows,
  PHONE,
  press,
  served,
  site,
  soon,
  tapTwice,
} from './browser.ts';
import { answerRight, exampleFor, is, miss, openAt, packOf, promptOf, stateOf } from './player.ts';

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
        .locator('form:has(#guess) button, .toolbar > :last-child')
        .evaluateAll((all) => all.map((one) => [one.offsetLeft, one.offsetTop]));
    const placesBefore = await places();
    await tapTwice(page, 'Pass');
    const before = await stateOf(page);
    expect([before[1], await places()]).toEqual(['2', placesBefore]);

    await page.getByRole('button', { name: 'New game' }).dblclick();
    expect([await page.textContent('#score'), await places()]).toEqual(['0', placesBefore]);
    await press(page, 'Previous game');
    expect(await stateOf(page)).toEqual(before);
  });

  test('keeps the reason and the answers when Check is tapped again', async () => {
    const page = await open(site('?lang=en&seed=1'), PHONE);
    const example = await exampleFor(page);
    const remarks = await miss(page);
    const before = await stateOf(page);
    await page.getByRole('button', { name: 'Check' }).tap();
    expect(remarks).toMatch(new RegExp(`not in the word list.*${example}`, 's'));
    expect([await page.innerText('.feedback'), await stateOf(page)]).toEqual([remarks, before]);
  });

  test('ends on a double tap, although Play on comes up under the finger', async () => {
    const page = await open(site('?lang=en&seed=1'), PHONE);
    await answerRight(page, 1);
    await tapTwice(page, 'End game');
    expect(await page.innerText('.ending h2')).toBe('1 of 1 right, score 1, level 1.');
  });

  test('states its rules, and a slip of the thumb does not cost the turn', async () => {
    const page = await open(site('?lang=en'));
    const before = await stateOf(page);
    expect(await page.innerText('main')).toMatch(
      /together and in this order.*e-s-t.*3 right in a row.*points.*most names/s,
    );
    expect(await guess(page, 'cat')).toMatch(/too short.*still your turn/s);
    expect(await guess(page, 'two words')).toMatch(/one word.*still your turn/s);
    expect(await stateOf(page)).toEqual(before);
    expect(await guess(page, ` ${await exampleFor(page)}.`)).toContain('Right');
  });

  test('says what to type, when the box is empty or has no letters', async () => {
    const page = await open(site('?lang=en'));
    const before = await stateOf(page);
    for (const text of ['', '12345']) expect(await guess(page, text)).toMatch(/one word.*still your turn/s);
    expect(await stateOf(page)).toEqual(before);
  });

  test.each([
    ['en', 'ter', 'Kaliterna', true],
    ['en', 'ter', 'kaliterna', false],
    ['de', 'sch', 'Schwuppding', false],
  ])('in %s, for %s, takes %s for a name: %s', async (lang, prompt, word, isName) => {
    const page = await openAt(lang, is(prompt));
    const remarks = await guess(page, word);
    expect([/not in the word list|nicht in der Wortliste/.test(remarks), /name/i.test(remarks)]).toEqual([
      true,
      isName,
    ]);
    expect(await page.innerText('ul.help')).toMatch(/most names|meisten Eigennamen/);
  });

  test.each([
    ['es', 'que', 'pequeno', 'ñ', 'pequeño', 'pequeño'],
    ['de', 'hen', 'Madchen', 'ä', 'maedchen', 'Mädchen'],
  ])(
    'in %s, for %s, tells %s that it lacks %s, and keeps the turn',
    async (lang, prompt, slip, letter, word, shown) => {
      const page = await openAt(lang, is(prompt));
      expect(await guess(page, slip)).toContain(`: ${letter}.`);
      expect([await promptOf(page), await page.inputValue('#guess')]).toEqual([prompt, slip]);
      expect(await guess(page, word)).toMatch(new RegExp(`(Correcto|Richtig): ${shown}`));
    },
  );

  test('explains that también has ién, and keeps the turn', async () => {
    const page = await openAt('es', is('ien'));
    const before = await stateOf(page);
    expect(await guess(page, 'tambien')).toMatch(/«también» tiene «ién», no «ien».*Sigue siendo tu turno/s);
    expect(await stateOf(page)).toEqual(before);
  });

  test.each([
    ['en', 'her', "mother's", 'mother'],
    ['en', 'her', 'mother‘s', 'mother'],
    ['fr', 'ole', 'l’école', 'parole'],
  ])('in %s, for %s, lets %s cost no turn', async (lang, prompt, slip, word) => {
    const page = await openAt(lang, is(prompt));
    const before = await stateOf(page);
    expect(await guess(page, slip)).toContain('apostrophe');
    expect(await stateOf(page)).toEqual(before);
    expect(await guess(page, word)).toMatch(/Right|Bravo/);
  });

  test('shows German nouns with their capital among the examples', async () => {
    const page = await openAt('de', ({ examples }) => examples.includes('mädchen'));
    await press(page, 'Passen');
    await soon(() => page.innerText('.feedback')).toContain('Mädchen');
  });

  test('does not answer a word with another, as though it had been typed', async () => {
    const page = await openAt('es', is('ent'));
    expect(await guess(page, 'genté')).toContain('Correcto: genté, que aquí vale como «gente»');
    await promptOf(page);
    expect(await guess(page, 'mamás')).toContain('«mamás» no contiene');
  });

  test('shows the answers to the last miss again after a reload', async () => {
    const page = await open(site('?lang=en'));
    const example = await exampleFor(page);
    await miss(page);
    await page.reload();
    await soon(() => page.innerText('.feedback')).toContain(example);
  });

  test.each([
    ['es', 390, 400, ['#prompt', '#guess', '.feedback']],
    ['fr', 320, 300, ['#prompt', '#guess', '.feedback > :first-child']],
    ['fr', 640, 280, ['#prompt', '#guess', '.feedback > :first-child']],
  ])('keeps the new tiles in view after a miss, in %s at %i by %i', async (lang, width, height, parts) => {
    const page = await open(site(`?lang=${lang}`), { ...PHONE, viewport: { width, height } });
    await answerRight(page, 3);
    for (let turn = 0; turn < 2; turn++) await miss(page);
    expect(await page.innerText('.feedback')).toMatch(/Bajas al nivel 1|redescendez au niveau 1/);
    for (const part of parts) {
      const box = await page.locator(part).boundingBox();
      expect([part, box.y >= 0, box.y + box.height <= height]).toEqual([part, true, true]);
    }
  });

  test("follows the browser's language, and has accent keys that a thumb can hit", async () => {
    const page = await open(site(), { ...PHONE, locale: 'es-MX' });
    await promptOf(page);
    await page.getByLabel('Tu palabra').fill('ni');
    await page.getByRole('button', { name: 'ñ' }).tap();
    expect(await page.inputValue('#guess')).toBe('niñ');
    const sizes = await page
      .locator('.keys button')
      .evaluateAll((keys) => keys.flatMap((key) => [key.offsetWidth, key.offsetHeight]));
    expect([sizes.length, Math.min(...sizes)]).toEqual([14, 44]);
  });

  test.each([2, 4])('speaks German, and deals a prompt of %i letters', async (length) => {
    const page = await openAt('de', ({ trigraph }) => trigraph.length === length, PHONE);
    expect([await page.locator('#prompt span').count(), await overflows(page)]).toEqual([length, false]);
    expect(await guess(page, await exampleFor(page))).toContain('Richtig');
  });
});
