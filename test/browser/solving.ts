/** Puts one question to a solver, on the page or on the command line. */
import { succeed } from '../support/cli.ts';
import { dir, textsOf } from './browser.ts';

export const listed = async (line) => JSON.parse((await succeed(dir, `${line} --json`)).stdout);

export async function solve(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press('Enter');
  return textsOf(page, '.results li');
}
