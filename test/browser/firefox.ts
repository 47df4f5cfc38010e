import { firefox } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { drawPrompts } from '../../pipeline/games/index.ts';
import { findBrowser, guess, press, served, soon } from './browser.ts';
import { miss, packOf, promptOf } from './player.ts';

/** Firefox would otherwise ask Mozilla's servers for settings and updates. With no names to look up, it cannot. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.proxy.type': 0,
};

test('a whole round is played in Firefox, with a hint, a miss and a reload', async () => {
  // This channel drives an ordinary Firefox, over WebDriver BiDi.
  const executablePath = findBrowser('FIREFOX', ['firefox-esr', 'firefox']);
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath, firefoxUserPrefs: OFFLINE });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`${served}?lang=fr&seed=1&round=10`);

  const prompts = drawPrompts(await packOf('fr'), { seed: '1', count: 10 });
  for (const [turn, { trigraph, examples }] of prompts.entries()) {
    if (turn === 5) await page.reload();
    expect(await promptOf(page)).toBe(trigraph);
    if (turn === 1) await press(page, 'Indice');
    await (turn === 2 ? miss(page) : guess(page, examples[0]));
  }
  await soon(() => page.locator('.ending .meanings b').allTextContents()).toEqual(prompts[2].examples);
  expect(await page.inputValue('.sharing textarea')).toContain(`✅💡❌${'✅'.repeat(7)}`);
  expect(errors).toEqual([]);
});
