import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkGuess } from '../../pipeline/games/index.ts';
import { readPack } from '../../pipeline/index.ts';
import { succeed } from '../support/cli.ts';
import { tempDir } from '../support/files.ts';

test.each([
  ['fr', 'appeler', ["s'appeler", "s'asseoir", "j'aime", 'l‘école', "l'a"], "aujourd'hui", "d'accord"],
  ['en', 'abuse', ["abuse's", "mother's", 'mother‘s', "mothers'"], "o'clock", "that'll"],
])(
  'in %s no elision scores or costs the turn, even if the dictionary lists it',
  async (lang, bare, elided, whole, allowed) => {
    const dir = tempDir({
      'list.txt': `${bare} 500\n${elided[0]} 300\n`,
      'words.txt': [bare, elided[0], whole, allowed].join('\n'),
      'allow.txt': allowed,
    });
    await succeed(dir, `build --lang ${lang} --input list.txt --dictionary words.txt --allow allow.txt --levels 1`);
    const pack = await readPack(join(dir, 'out', lang));
    expect([bare, ...elided, whole, allowed].filter((word) => checkGuess(pack, '', word).ok)).toEqual([
      bare,
      whole,
      allowed,
    ]);

    const { stdout } = await succeed(dir, 'play', { input: `${[...elided, bare].join('\n')}\n` });
    expect(stdout.match(/apostrophe/g)).toHaveLength(elided.length);
    expect(stdout).toMatch(/\b1 \D+ 1\b.*, (niveau|level) 1/);
  },
);
