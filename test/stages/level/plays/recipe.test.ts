import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildCorpus } from '../../../../dist/index.js';
import { ROOT } from '../../../support/cli.ts';
import { QUICK } from '../../../support/corpus.ts';
import { query } from '../../../support/files.ts';
import { startMirror } from '../../../support/mirror.ts';
import { codeBlocks, readersFolder, startShell } from '../../../support/shell.ts';

/** Its players can answer only a prompt that begins one of its examples. */
const GAME = `
import { readPack } from 'trigraph-corpus';
import { Game } from 'trigraph-corpus/game';
import { logTurn } from './log.mjs';

const pack = await readPack('out/es');
for (let player = 0; player < 40; player++) {
  const game = new Game(pack, { seed: player, level: 1 + (player % 20) });
  while (game.turns < 50) {
    const word = game.prompt.examples.find((example) => example.startsWith(game.prompt.trigraph));
    logTurn(word ? game.guess(word) : game.pass(), player);
  }
}`;

test('the recipe of docs/plays.md logs plays from the terminal and from Game, and grades by them', async () => {
  const page = readFileSync(join(ROOT, 'docs/plays.md'), 'utf8');
  const [dir, [play, rebuild]] = [readersFolder(), codeBlocks(page, 'sh')];
  const folders = { out: join(dir, 'out'), raw: join(dir, 'raw') };
  const quick = { dictionary: 'none', keepOffensive: true };
  const { dir: pack } = await buildCorpus({ lang: 'es', source: 'starter', ...quick, ...folders });
  writeFileSync(join(dir, 'log.mjs'), codeBlocks(page, 'js')[0]);
  writeFileSync(join(dir, 'game.mjs'), GAME);

  const mirror = await startMirror({});
  const script = `${play}node game.mjs\n${rebuild.trimEnd()} ${QUICK}`;
  const { status, stderr } = await startShell(dir, script, mirror, '\n\n').ended.finally(mirror.close);
  expect(status, stderr).toBe(0);
  expect(stderr).toMatch(/2,002 plays of [\d,]+ prompts, by 41 players/);
  expect(stderr).not.toContain('no better');
  const [[within], [atStart]] = query(
    pack,
    `SELECT avg(level - level_before) FROM prompt_plays JOIN trigraphs USING (trigraph) WHERE tries = 0
     GROUP BY trigraph IN (SELECT trigraph FROM examples WHERE instr(word, trigraph) = 1)`,
  );
  expect(within - atStart).toBeGreaterThan(4);
});
