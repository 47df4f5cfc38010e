/** Plays the solo game as someone would who knows the pack. */
import { join } from 'node:path';
import { Game } from '../../pipeline/games/index.ts';
import { readPack } from '../../pipeline/store/read-pack.ts';
import { query } from '../support/files.ts';
import { addressOf, dir, guess, open, site } from './browser.ts';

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

const packs = {};
export const packOf = (lang) => {
  packs[lang] ??= readPack(join(dir, 'out', lang));
  return packs[lang];
};

/** Opens a game at this prompt, as a fixed round of its level. */
export async function openAt(lang, isWanted, options = {}) {
  const pack = await packOf(lang);
  const level = pack.levels.findIndex((prompts) => prompts.some(isWanted)) + 1;
  let seed = 0;
  while (!isWanted(new Game(pack, { seed: `${seed}`, level }).prompt)) seed++;
  const page = await open(site(`?lang=${lang}&seed=${seed}&round=10&level=${level}`), options);
  await promptOf(page);
  return page;
}

export const is =
  (letters) =>
  ({ trigraph }) =>
    trigraph === letters;

/** A wrong answer that costs the turn. */
export async function miss(page) {
  return guess(page, `zz${await promptOf(page)}zz`);
}
