/** Plays the solo game as someone would who knows the pack. */
import { join } from 'node:path';
import { Game } from '../../pipeline/games/index.ts';
import { readPack } from '../../pipeline/store/read-pack.ts';
import { query } from '../support/files.ts';
import { addressOf, dir, guess } from './browser.ts';

export async function promptOf(page) {
  await page.waitForSelector('#prompt span');
  return page.textContent('#prompt');
}

export async function exampleFor(page) {
  const sql = `SELECT word FROM examples WHERE trigraph = '${await promptOf(page)}'`;
  return query(join(dir, 'out', addressOf(page).lang), sql)[0][0];
}

export async function answerRight(page, times) {
  for (let turn = 0; turn < times; turn++) await guess(page, await exampleFor(page));
}

export const stateOf = async (page) => [await promptOf(page), ...(await page.locator('dd').allTextContents())];
export const packOf = (lang) => readPack(join(dir, 'out', lang));

/** A seed whose game opens with this prompt. */
export function seedFor(pack, trigraph) {
  const firstLevel = { ...pack, levels: pack.levels.slice(0, 1) };
  return Array.from({ length: 5000 }, (_, seed) => seed).find(
    (seed) => new Game(firstLevel, { seed }).prompt.trigraph === trigraph,
  );
}
