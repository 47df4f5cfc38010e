/** The part of make-stored.ts for releases that have glossaries and saved games. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { readJson } from '../support/files.ts';

export const TAUGHT_OPTIONS = '--preset family --hide hide.txt --plays plays.csv --glossary wiktionary --discard-raw';

/** Writes the user's files into `dir`, from the words of the `finished` pack. Gives the dump that the mirror must serve. */
export function prepareTaught(finished: string, dir: string) {
  const prompts = ['01', '02', '03'].flatMap((level) => readJson(finished, `levels/${level}.json`).trigraphs);
  const [hidden, ...words] = new Set<string>(prompts.map(({ examples }) => examples[0]));
  const plays = prompts.map(({ trigraph }, index) => `${trigraph},${index % 10},10\n`);
  mkdirSync(dir);
  writeFileSync(join(dir, 'hide.txt'), `${hidden}\n`);
  writeFileSync(join(dir, 'plays.csv'), `prompt,solved,tries\n${plays.join('')}`);
  const entryOf = (word: string, index: number) =>
    JSON.stringify({ word, lang: 'Spanish', lang_code: 'es', pos: 'noun', senses: [{ glosses: [`thing ${index}`] }] });
  return { 'dictionary/raw-wiktextract-data.jsonl.gz': gzipSync(`${words.map(entryOf).join('\n')}\n`) };
}

/** Plays an endless game and a fixed round with the release's own code, and saves each after a hint. */
export async function saveGames(checkout: string, dir: string) {
  const load = (file: string) => import(pathToFileURL(join(checkout, 'dist', file)).href);
  const [{ readPack }, { Game }] = [await load('index.js'), await load('games/index.js')];
  const pack = await readPack(join(dir, 'out/es'));
  const games = [{ seed: 'monday' }, { seed: 'monday', round: 10 }].map((options) => {
    const game = new Game(pack, options);
    for (let turn = 0; turn < 3; turn++) game.guess(game.prompt.examples[0]);
    game.pass();
    game.hint();
    return { saved: game, score: game.score };
  });
  writeFileSync(join(dir, 'saved-games.json'), JSON.stringify(games));
}
