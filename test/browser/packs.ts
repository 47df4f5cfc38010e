/** The builds that the page's tests share. English and Spanish are real starters, and the others are miniatures. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPackageJson } from '../../pipeline/io/files.ts';
import { OWN_PROCESS, succeed } from '../support/cli.ts';

export const MARKUP = '<img src=x onerror=alert(1)> & </script><b>';

const NOUNS = ['Mädchen', 'Schule', 'Haus', 'Freund', 'Wasser', 'Geschichte', 'Schwester'];

function commonest(lang, count) {
  const words = readPackageJson<string[]>(`@zxcvbn-ts/language-${lang}`, 'src/commonWords.json');
  return words.filter((word) => /^\p{L}+$/u.test(word)).slice(0, count);
}

const counted = (words) => words.map((word, index) => `${word} ${Math.ceil(1e6 / (index + 10))}\n`).join('');

export function buildPacks(dir) {
  const write = (name, text) => writeFileSync(join(dir, name), text);

  const german = commonest('de', 1500);
  const spelt = german.map((word) => NOUNS.find((noun) => noun.toLowerCase() === word) ?? word);
  write('de.txt', counted(german));
  write('de.aff', 'SET UTF-8\n');
  write('de.dic', `${spelt.length}\n${spelt.join('\n')}\n`);

  // Every French word has a meaning in the teacher's table. One more comes from a dump, which has to be credited.
  const french = commonest('fr', 1500);
  write('fr.txt', counted(french));
  write('fr.csv', `word,meaning\n${french.map((word, index) => `${word},sense ${index} ${MARKUP}\n`).join('')}`);
  write('fr.jsonl', JSON.stringify({ word: 'maison', lang_code: 'fr', pos: 'noun', senses: [{ glosses: ['house'] }] }));
  write('hide.txt', 'toujours\n');

  return Promise.all([
    succeed(dir, 'build --lang en,es --source starter', OWN_PROCESS),
    succeed(
      dir,
      'build --lang de --input de.txt --dictionary de.dic --keep-offensive --prompt-length 2-4',
      OWN_PROCESS,
    ),
    succeed(
      dir,
      'build --lang fr --input fr.txt --dictionary none --glossary fr.jsonl fr.csv --hide hide.txt',
      OWN_PROCESS,
    ),
  ]);
}
