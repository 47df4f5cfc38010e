import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startTrigraphs, succeed } from '../support/cli.ts';
import { readJson } from '../support/files.ts';
import {
  accessibilityFaults,
  addressOf,
  dir,
  fileUrl,
  guess,
  open,
  overflows,
  PHONE,
  served,
  site,
} from './browser.ts';
import { promptOf } from './player.ts';

describe('the site', () => {
  test('shows the first Spanish prompt after at most 60 kB, with the answers still on their way', async () => {
    const page = await open();
    await page.route('**/graph.js', () => {});
    await page.goto(`${served}?lang=es`, { waitUntil: 'commit' });
    await page.waitForSelector('#prompt span');
    const sizes = await page.evaluate(() => performance.getEntries().flatMap((entry) => entry.transferSize ?? []));
    const bytes = sizes.reduce((sum, size) => sum + size);
    expect(bytes).toBeGreaterThan(20_000);
    expect(bytes).toBeLessThanOrEqual(60_000);
  });

  test('opens the bare address in the language of the last link', async () => {
    const page = await open(`${served}?lang=es`);
    await page.waitForSelector('#prompt span');
    await page.goto(served);
    await page.waitForSelector('#prompt span');
    expect(await page.inputValue('#language')).toBe('es');
  });

  test("speaks the beginner's language while they play another, and remembers it", async () => {
    const page = await open(`${served}?lang=es`, { locale: 'fr-CA' });
    const prompt = await promptOf(page);
    await page.getByLabel('Consignes en').selectOption('fr');
    expect([await promptOf(page), await page.getAttribute('html', 'lang')]).toEqual([prompt, 'fr']);
    await page.reload();
    expect(await guess(page, `zz${await promptOf(page)}zz`)).toContain('n’est pas dans la liste');
    expect(await page.innerText('main')).toMatch(/Comment jouer.*fiesta/s);

    await page.goto(`${served}?lang=es&ui=en`);
    await page.getByText('How to play').waitFor();
    expect(addressOf(page)).not.toHaveProperty('ui');
  });

  test('keeps what was typed on every tab when the instructions change their language', async () => {
    const page = await open(site('?lang=en'));
    const boxesOn = async (tab) => {
      await page.getByRole('tab').nth(tab).click();
      const boxes = page.locator('form :is(input, textarea)');
      await boxes.first().waitFor();
      return boxes.all();
    };
    const typed = [['wor'], ['gri', 'nineleter'], ['rfer'], ['ing eth'], ['A pasted\ntext.', 'ted:1', '2']];
    for (const [tab, texts] of typed.entries()) {
      for (const [index, box] of (await boxesOn(tab)).entries()) await box.fill(texts[index]);
    }
    for (const code of ['fr', 'de']) await page.selectOption('#interface', code);
    for (const [tab, texts] of typed.entries()) {
      expect(await Promise.all((await boxesOn(tab)).map((box) => box.inputValue()))).toEqual(texts);
    }
  });

  test.each(['ui=constructor', 'ui=__proto__', 'lang=constructor'])('plays at ?%s, and afterwards', async (search) => {
    const page = await open();
    for (const address of [`${served}?${search}`, `${served}?lang=en`]) {
      await page.goto(address);
      expect(await promptOf(page)).toMatch(/^\p{L}+$/u);
    }
    expect(await page.innerText('main')).toContain('How to play');
  });

  test('names no offensive or hidden word in any file but the graphs', () => {
    const textOf = (lang) => {
      const folder = join(dir, 'out/web/data', lang);
      const files = readdirSync(folder, { recursive: true }).filter((file) => /(?<!graph)\.js$/.test(file));
      return files.map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\\n', ' ')).join(' ');
    };
    expect([...new Set(textOf('en').match(/\b(something|fuck\w*|shit|bitch|whore)\b/g))]).toEqual(['something']);
    expect([...new Set(textOf('fr').match(/\b(toujours|maintenant|putain)\b/g))]).toEqual(['maintenant']);
  });

  test('serves nothing but its own files', async () => {
    expect((await fetch(`${served}%2e%2e/en/corpus.sqlite`)).status).toBe(404);
  });

  test('serves the new files of a site that is written again, and none of the user’s', async () => {
    const server = startTrigraphs(dir, 'web --lang de --site growing --serve --port 0');
    onTestFinished(() => server.child.kill());
    const [address] = await server.printed(/http:\/\/127\.0\.0\.1:\d+\//);
    writeFileSync(join(dir, 'growing/marks.md'), 'private');
    await succeed(dir, 'web --lang de,fr --site growing');
    const page = await open(`${address}?lang=fr`);
    expect([await promptOf(page), addressOf(page).lang]).toEqual([expect.stringMatching(/^...$/), 'fr']);
    expect((await fetch(`${address}marks.md`)).status).toBe(404);
  });

  test('plays a pack that has no graph, and links to its notice', async () => {
    const pack = join(dir, 'plain/en');
    cpSync(join(dir, 'out/en'), pack, { recursive: true });
    const manifest = readJson(pack, 'manifest.json');
    delete manifest.stamps['graph.json'];
    writeFileSync(join(pack, 'manifest.json'), JSON.stringify(manifest));
    rmSync(join(pack, 'graph.json'));
    writeFileSync(join(pack, 'words.json'), (await succeed(dir, 'words --lang en --json')).stdout);
    writeFileSync(join(pack, 'NOTICE.md'), 'Terms');
    await succeed(dir, 'web --out plain');

    const page = await open(fileUrl('plain/web/index.html', '?tab=insert'));
    await page.getByLabel('Letters').fill('rfer');
    await page.keyboard.press('Enter');
    expect(await page.locator('.results li').first().textContent()).toBe('ring finger');
    expect(readFileSync(join(dir, 'plain/web', await page.getAttribute('details a', 'href')), 'utf8')).toBe('Terms');
  });

  test.each([
    ['light', 'es'],
    ['dark', 'de'],
  ])('fits 320 px and passes axe-core on every tab, %s and in %s', async (colorScheme, lang) => {
    const page = await open(site(`?lang=${lang}`), { ...PHONE, colorScheme });
    await page.waitForSelector('#prompt span');
    const uses = [
      () => guess(page, 'zzzzzz'),
      () => page.locator('.grid button').first().tap(),
      ...['ca', 'sch', 'ing:4'].map((text) => async () => {
        await page.locator('input').first().fill(text);
        await page.keyboard.press('Enter');
      }),
    ];
    for (const [index, use] of uses.entries()) {
      await page.getByRole('tab').nth(index).tap();
      await use();
      const clipped = await page
        .locator('button')
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
      expect([await overflows(page), clipped, await accessibilityFaults(page)]).toEqual([false, [], []]);
    }
  });
});
