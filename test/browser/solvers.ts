import { describe, expect, test } from 'vitest';
import { open, press, site, textsOf } from './browser.ts';
import { listed, solve } from './solving.ts';

describe('the solvers', () => {
  test('list all that the command does, with the nine-letter word first and starred', async () => {
    const page = await open(site('?lang=en&tab=target'));
    expect(await solve(page, 'Nine letters', 'plsteared')).toHaveLength(300);
    const more = page.getByRole('button', { name: 'Show more' });
    while (await more.count()) await more.click();
    const all = await textsOf(page, '.results li');
    expect(all.toSorted()).toEqual((await listed('solve target plsteared --lang en')).sort());
    const starred = await textsOf(page, '.results .nine');
    expect(starred).toContain('plastered');
    expect(starred).toEqual(all.slice(0, starred.length));
  });

  test('are reached by arrow keys, and each solves its own example', async () => {
    const page = await open(site('?lang=en&tab=target'));
    const nextTab = () => page.getByRole('tab', { selected: true }).press('ArrowRight');
    await nextTab();
    expect((await solve(page, 'Letters', 'rfer'))[0]).toBe('ring finger');
    await nextTab();
    expect((await solve(page, 'Groups', 'ing eth'))[0]).toBe('something');
    expect((await solve(page, 'Groups', 'fuc')).filter((word) => word.includes('fuck'))).toEqual([]);
    await nextTab();
    expect(await solve(page, 'Words', '8')).toEqual([
      'Something old, something new, something borrowed, something blue',
    ]);
  });

  test('phrase has a sample in the language that is played, which it solves', async () => {
    const page = await open(site('?lang=es&tab=phrase&ui=en'));
    expect(await solve(page, 'Words', '8')).toEqual(['Tres tristes tigres comen trigo en un trigal']);
  });

  test('phrase forgives accents, a space after the colon and soft hyphens', async () => {
    const page = await open(site('?lang=es&tab=phrase'));
    await page.getByLabel('Texto').fill('Una canci\u00adón de acción');
    await page.getByLabel('Palabras').fill('3');
    const [phrase, ...others] = await solve(page, 'Grupos', 'ion: 2');
    expect([phrase.replace('\u00ad', ''), others]).toEqual(['canción de acción', []]);
  });

  test('insert forgives accents', async () => {
    const page = await open(site('?lang=es&tab=insert'));
    expect(await solve(page, 'Letras', 'ciontar')).toContain('canción cantar');
  });

  test('insert solves a long question, and shows more of a short one', async () => {
    const page = await open(site('?lang=es&tab=insert'));
    expect(await solve(page, 'Letras', 'informanpublican')).toContain('información publicación');
    await page.selectOption('#language', 'en');
    expect(await solve(page, 'Letters', 's')).toHaveLength(300);
    await press(page, 'Show more');
    expect(await page.locator('.results li').count()).toBe(557);
  });

  test('show German nouns with their capital, and never list a word that was hidden', async () => {
    const page = await open(site('?lang=de&tab=find'));
    expect(await solve(page, 'Buchstabengruppen', 'sch ule')).toContain('Schule');
    await page.getByRole('tab', { name: 'Neuner' }).click();
    expect(await solve(page, 'Neun Buchstaben', 'mädchenxy')).toEqual(expect.arrayContaining(['Mädchen']));
    await page.goto(site('?lang=fr&tab=find'));
    const found = await solve(page, 'Groupes', 'ours');
    expect([found.includes('jours'), found.includes('toujours')]).toEqual([true, false]);
  });

  test.each([
    ['de', 'mad chen', 'Mädchen'],
    ['de', 'maed chen', 'Mädchen'],
    ['en', 'café', 'cafe'],
  ])('find takes, in %s, %s for %s', async (lang, typed, word) => {
    const page = await open(site(`?lang=${lang}&tab=find&ui=en`));
    expect(await solve(page, 'Groups', typed)).toContain(word);
  });

  test('find forgives accents and a trailing comma, and shows more', async () => {
    const page = await open(site('?lang=es&tab=find'));
    expect((await solve(page, 'Grupos', 'ca, cion,')).slice(0, 5)).toContain('canción');
    await solve(page, 'Grupos', 'ion');
    await press(page, 'Ver más');
    expect(new Set(await textsOf(page, '.results li')).size).toBe(600);
    await page.getByText('ión: Nivel 1').waitFor();
  });

  test.each([
    ['es', 'target', 'Nueve letras', 'Escribe nueve letras'],
    ['es', 'insert', 'Letras', 'Escribe de 1 a 24 letras'],
    ['de', 'find', 'Buchstabengruppen', 'Gib Gruppen aus zwei bis vier'],
    ['de', 'phrase', 'Buchstabengruppen', 'Schreib jede Gruppe'],
  ])('complain in %s on the tab %s', async (lang, tab, label, complaint) => {
    const page = await open(site(`?lang=${lang}&tab=${tab}`));
    await solve(page, label, 'r2d2');
    expect(await page.textContent('.complaint')).toContain(complaint);
  });
});
