import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { drawPrompts } from '../../pipeline/games/index.ts';
import { start } from '../support/cli.ts';
import { tempDir } from '../support/files.ts';
import { findBrowser, served, soon } from './browser.ts';
import { packOf } from './player.ts';

/** Firefox would otherwise ask Mozilla's servers for settings and updates. With no names to look up, it cannot. */
const OFFLINE = `
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.proxy.type", 0);
`;
const ENTER = '\uE007';

/** Playwright needs a Firefox of its own making, so this speaks WebDriver BiDi to the one that is installed. */
async function connect() {
  const profile = tempDir();
  writeFileSync(join(profile, 'user.js'), OFFLINE);
  const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
  const firefox = start(findBrowser('FIREFOX', ['firefox-esr', 'firefox']), flags);
  onTestFinished(() => firefox.child.kill() && firefox.ended);
  const [address] = await firefox.printed(/ws:\/\/127\.0\.0\.1:\d+(?=\s)/);
  const socket = new WebSocket(`${address}/session`);
  await new Promise((onopen, onerror) => Object.assign(socket, { onopen, onerror }));

  // Commands are sent one at a time, and no events are asked for, so the next message is always the reply.
  return (method, params) =>
    new Promise((resolve, reject) => {
      socket.onmessage = ({ data }) => {
        const { result, message } = JSON.parse(data);
        return result ? resolve(result) : reject(new Error(`${method}: ${message}`));
      };
      socket.send(JSON.stringify({ id: 1, method, params }));
    });
}

async function openFirefox() {
  const send = await connect();
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  const evaluate = async (expression) =>
    (await send('script.evaluate', { expression, target: { context }, awaitPromise: false })).result?.value;
  return {
    evaluate,
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    textOf: (selector) =>
      evaluate(`[...document.querySelectorAll('${selector}')].map((one) => one.textContent).join()`),
    type(text) {
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return send('input.performActions', { context, actions: [{ type: 'key', id: 'keys', actions }] });
    },
  };
}

test('a whole round is played in Firefox, with a hint, a miss and a reload', async () => {
  const page = await openFirefox();
  const address = `${served}?lang=fr&seed=1&round=10`;
  await page.goto(address);
  const prompts = drawPrompts(await packOf('fr'), { seed: '1', count: 10 });
  for (const [turn, { trigraph, examples }] of prompts.entries()) {
    const isDealt = () => soon(() => page.textOf('#prompt')).toBe(trigraph);
    await isDealt();
    if (turn === 5) await page.goto(address).then(isDealt);
    if (turn === 1) {
      await page.evaluate('document.querySelector(".aids button").click()');
      await soon(() => page.textOf('.feedback')).toContain('Indice');
    }
    await page.type(`${turn === 2 ? `zz${trigraph}zz` : examples[0]}${ENTER}`);
  }
  await soon(() => page.textOf('.ending .meanings b')).toBe(prompts[2].examples.join());
  expect(await page.evaluate('document.querySelector(".sharing textarea").value')).toContain(`●◐○${'●'.repeat(7)}`);
});
