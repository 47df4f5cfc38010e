/** Finds and reads dictionaries: the installed ones, or the user's own. */

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inputError, type Warn } from '../../errors.ts';
import { canonicalEncoding } from '../../io/decode.ts';
import { fingerprint, readUserFile, sizeOf } from '../../io/files.ts';
import { packageFolder } from '../../io/packages.ts';
import { displayPath } from '../../io/paths.ts';
import type { Language } from '../../language/languages.ts';
import type { Credit } from '../../model/corpus.ts';
import { refuseOverlongWords } from '../../tables/word-list.ts';
import { AffixFile } from './hunspell/affix-file.ts';
import type { HunspellFiles } from './hunspell/affixes.ts';
import { declaredEncoding, decodeHunspell } from './hunspell/hunspell-text.ts';
import { readListEntries } from './word-list.ts';

/** Small enough to send to a worker, which reads the files itself. */
export type DictionarySource = { kind: 'installed' } | { kind: 'hunspell' | 'words'; path: string; digest: string };

/** Nothing, for `--dictionary none` or a language without one. A user's file is checked here, early. */
export async function chooseDictionary(
  option: string,
  language: Language,
  warn: Warn,
): Promise<DictionarySource | undefined> {
  if (option === 'none') return undefined;
  if (option === 'auto') return language.dictionaries && { kind: 'installed' };
  if (isHunspell(option)) {
    const files = readHunspell(option);
    refuseOverlongWords(option, files.dic.match(/^[^\s/]+/gm) ?? []);
    // Reading the rules shows any fault in them.
    new AffixFile(files);
    return { kind: 'hunspell', path: option, digest: fingerprint(files.aff, files.dic) };
  }
  const words = await readListEntries(option, language, warn);
  if (words.length === 0) throw inputError(`${option} holds no words.`, 'A dictionary has one word on each line.');
  return { kind: 'words', path: option, digest: fingerprint(words) };
}

function affixPath(dicPath: string): string {
  return dicPath.replace(/\.dic$/i, '.aff');
}

function isHunspell(path: string): boolean {
  if (!/\.dic$/i.test(path)) return false;
  if (existsSync(affixPath(path))) return true;
  const bytes = readUserFile(path, '--dictionary');
  // Word processors keep plain word lists under the same extension.
  if (bytes.includes(0) || !bytes.includes('/')) return false;
  throw inputError(`${path} has affix flags, and ${affixPath(path)} is missing.`, 'Put the .aff file beside it.');
}

/** Both files as Unicode text, whatever encoding the dictionary declares. */
export function readHunspell(dicPath: string): HunspellFiles {
  const aff = readUserFile(affixPath(dicPath), '--dictionary');
  const declared = declaredEncoding(aff);
  const encoding = canonicalEncoding(declared);
  if (!encoding) throw inputError(`${dicPath} is in the encoding ${declared}.`, 'Convert the dictionary to UTF-8.');
  return {
    path: displayPath(affixPath(dicPath)),
    ...decodeHunspell(aff, readUserFile(dicPath, '--dictionary'), encoding),
  };
}

export function readInstalled(packageName: string): HunspellFiles {
  return readHunspell(join(packageFolder(packageName), 'index.dic'));
}

/** The size of the largest dictionary's files, which tells how long it takes to read. */
export function bytesOf(dictionary: DictionarySource | undefined, { dictionaries = [] }: Language): number {
  if (!dictionary) return 0;
  if (dictionary.kind === 'words') return sizeOf(dictionary.path) ?? 0;
  const paths =
    dictionary.kind === 'installed'
      ? dictionaries.map((name) => join(packageFolder(name), 'index.dic'))
      : [dictionary.path];
  return Math.max(0, ...paths.map((path) => (sizeOf(path) ?? 0) + (sizeOf(affixPath(path)) ?? 0)));
}

/** The installed packages behind a language's answers, with their versions and licences. */
export function wordListCredits(language: Partial<Language>): Credit[] {
  const { dictionaries = [], extraDictionaries = [], answerList = [], accentlessList = [] } = language;
  return [dictionaries, extraDictionaries, answerList, accentlessList].flat().map((name) => {
    const about: Partial<Record<'version' | 'description' | 'license', string>> = JSON.parse(
      readFileSync(join(packageFolder(name), 'package.json'), 'utf8'),
    );
    return {
      name: `${name}@${about.version}`,
      credit: about.description ?? name,
      license: about.license ?? 'not stated',
      url: `https://www.npmjs.com/package/${name}`,
    };
  });
}
