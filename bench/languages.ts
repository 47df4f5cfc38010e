/**
 * tsx bench/languages.ts --lists DIR [CODE…]: builds each subtitle list in DIR (`nl_50k.txt`), with the dictionaries
 * that are installed at or above the current folder. A second build, from the commoner half, is asked about the words
 * of the rarer half, and about typos. Debian's `hunspell` command is the judge of both.
 */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkGuess } from '../pipeline/games/index.ts';
import { readPack } from '../pipeline/index.ts';
import { packageFolder } from '../pipeline/io/packages.ts';
import type { Language } from '../pipeline/language/languages.ts';
import { alphabetPattern, findLanguage } from '../pipeline/language/lookup.ts';
import { capitalize, normalize } from '../pipeline/language/word.ts';
import { findDictionaries } from '../pipeline/options/installed-dictionaries.ts';
import { CLI, type Measurement, measure } from './harness.ts';

const REPORT_CPU = `data:text/javascript,process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  console.error('cpu', (user + system) / 1e6);
})`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    lists: { type: 'string', default: '.' },
    dir: { type: 'string', default: join(tmpdir(), 'trigraph-languages') },
  },
});

function build(lang: string, input: string, out: string): Promise<Measurement> {
  rmSync(join(out, lang), { recursive: true, force: true });
  return measure('node', '--import', REPORT_CPU, CLI, 'build', '--lang', lang, '--input', input, '--out', out);
}

function acceptedByHunspell(language: Language, words: string[]): string[] {
  const spellings = (word: string): string[] => (language.capitalizesNouns ? [word, capitalize(word)] : [word]);
  const options = {
    input: words.flatMap(spellings).join('\n'),
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    stdio: 'pipe',
  } as const;
  const accepted = new Set(
    findDictionaries(language).installed.flatMap((name) =>
      execFileSync('hunspell', ['-G', '-i', 'utf-8', '-d', join(packageFolder(name), 'index')], options).split('\n'),
    ),
  );
  return words.filter((word) => spellings(word).some((spelling) => accepted.has(spelling)));
}

/** One inner letter becomes a letter of the next word, so that common letters are the commoner slips. */
function typosOf(words: string[]): string[] {
  return words.flatMap((word, index) => {
    const other = words[(index + 1) % words.length]!;
    const [at, letter] = [1 + (index % (word.length - 2)), other[index % other.length]];
    return word[at] === letter ? [] : word.slice(0, at) + letter + word.slice(at + 1);
  });
}

const percent = (part: unknown[], whole: unknown[]): string => `${((100 * part.length) / whole.length).toFixed(1)}%`;

async function heldOutFigures(language: Language, list: string): Promise<string[]> {
  const rows = readFileSync(list, 'utf8').trim().split('\n');
  const [half, out] = [join(values.dir, 'half.txt'), join(values.dir, 'half')];
  writeFileSync(half, rows.splice(0, rows.length >> 1).join('\n'));
  await build(language.code, half, out);
  const pack = await readPack(join(out, language.code));
  const isAccepted = (word: string): boolean => checkGuess(pack, word.slice(0, 3), word, { strict: true }).ok;

  const heldOut = rows
    .map((row) => normalize(row.split(' ')[0]!, language))
    .filter((word) => /^\p{L}{5,}$/u.test(word));
  // The Ukrainian dictionary reads Latin letters as digits, and so accepts any English word.
  const alphabet = alphabetPattern(language);
  const words = acceptedByHunspell(language, heldOut).filter((word) => alphabet.test(word));
  const typos = typosOf(words);
  writeFileSync(join(out, language.code, 'refused.txt'), words.filter((word) => !isAccepted(word)).join('\n'));
  return [
    percent(words.filter(isAccepted), words),
    percent(typos.filter(isAccepted), typos),
    percent(acceptedByHunspell(language, typos), typos),
  ];
}

mkdirSync(values.dir, { recursive: true });
console.log('| Language | Full levels | Prompts | CPU | Memory | Words accepted | Typos accepted | By Hunspell |');
console.log('|---|---|---|---|---|---|---|---|');
for (const file of readdirSync(values.lists).sort()) {
  const code = /^(\w+)_(50k|full)\.txt$/.exec(file)?.[1];
  if (!code || (positionals.length > 0 && !positionals.includes(code))) continue;
  const [language, list, out] = [findLanguage(code), join(values.lists, file), join(values.dir, 'whole')];
  const { peakMiB, stderr } = await build(language.code, list, out);
  const { levels } = await readPack(join(out, language.code));
  const hasDictionary = findDictionaries(language).installed.length > 0;
  const cells = [
    code,
    levels.filter((prompts) => prompts.length > 0).length,
    levels.flat().length.toLocaleString('en'),
    `${Math.round(Number([...stderr.matchAll(/^cpu (.*)/gm)].at(-1)?.[1]))} s`,
    `${Math.round(peakMiB)} MiB`,
    ...(hasDictionary ? await heldOutFigures(language, list) : ['no dictionary', '', '']),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
