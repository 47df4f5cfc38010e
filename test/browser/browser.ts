import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { startTrigraphs } from '../support/cli.ts';
import { tempDir } from '../support/files.ts';
import { buildPacks } from './packs.ts';

export const PHONE = { viewport: { width: 320, height: 740 }, hasTouch: true };
export const dir = tempDir();
let browser = null;
let server = null;
/** The address of the site, as `--serve` serves it. */
export let served = '';

/** The path in the environment's `variable`, or else the first of these programs on the PATH. */
export function findBrowser(variable, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return found;
}

beforeAll(async () => {
  const executablePath = findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);
  browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  await buildPacks(dir);
  server = startTrigraphs(dir, 'web --serve --port 0');
  [served] = await server.printed(/http:\/\/127\.0\.0\.1:\d+\//);
});
afterAll(() => {
  server?.child.kill();
  return browser?.close();
});

/** Opens a page in a fresh profile, and fails the test if it throws, alerts, or asks for anything from elsewhere. */
export async function open(address, options = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(30_000);
  const problems = [];
  context.on('weberror', (problem) => problems.push(problem.error().message));
  context.on('dialog', (dialog) => problems.push(dialog.message()) && dialog.dismiss());
  context.on(
    'request',
    (request) => /^(file:|data:|http:\/\/127\.0\.0\.1)/.test(request.url()) || problems.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  const page = await context.newPage();
  if (address) await page.goto(address);
  return page;
}

export const fileUrl = (path, search = '') => pathToFileURL(join(dir, path)).href + search;
export const site = (search = '') => fileUrl('out/web/index.html', search);
export const addressOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const textsOf = (page, selector) => page.locator(selector).allTextContents();
export const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** Waits for what `read` gives to pass a check. */
export const soon = (read) => expect.poll(read, { timeout: 30_000 });

/** Sends a guess, and returns what the game says to it. */
export async function guess(page, word) {
  await page.locator('.feedback').evaluate((feedback) => feedback.replaceChildren());
  await page.fill('#guess', word);
  await page.press('#guess', 'Enter');
  await page.waitForSelector('.feedback p', { state: 'attached' });
  return page.innerText('.feedback');
}

/** Two taps on one spot of the screen, whatever the first one puts there. */
export async function tapTwice(page, name) {
  const button = page.getByRole('button', { name, exact: true });
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  const tap = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 };
  // The taps carry their own times, so a busy machine does not draw them apart.
  const [session, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const timestamp of [now, now + 0.15]) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', { ...tap, type, timestamp });
  }
}

export async function isInView(locator) {
  const box = await locator.boundingBox();
  return box !== null && box.y >= 0 && box.y + box.height <= locator.page().viewportSize().height;
}

export async function leaveAndComeBack(page) {
  await page.goto('data:text/html,elsewhere');
  await page.goBack();
}

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
