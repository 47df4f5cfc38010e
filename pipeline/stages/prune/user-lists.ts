import { basename } from 'node:path';
import { inputError, type Warn } from '../../errors.ts';
import { plural, quote } from '../../format.ts';
import type { Language } from '../../language/languages.ts';
import { recordFor } from '../../language/lookup.ts';
import { isWord, normalize } from '../../language/word.ts';
import { hasOffensiveList } from '../../model/offensive-entries.ts';
import { dictionaryName } from '../../options/installed-dictionaries.ts';
import { pathsIn } from '../../options/option-types.ts';
import type { Settings } from '../../options/settings.ts';
import { LIST_LIMITS } from '../../tables/read-tables.ts';
import { readEntries } from '../../tables/word-list.ts';

/** The files behind pruning. They are read before any download, so that a wrong path fails at once. */
export interface UserLists {
  allowed: string[];
  denied: string[];
  hidden: string[];
  files: ListFile[];
}

interface ListFile {
  flag: string;
  name: string;
  entries: string[];
}

async function readOverrides(path: string, flag: string, language: Language, warn: Warn): Promise<string[]> {
  const entries = (await readEntries(path, { flag, warn, limits: LIST_LIMITS })).map((entry) =>
    normalize(entry, language),
  );
  const [words, others] = [entries.filter(isWord), entries.filter((entry) => !isWord(entry))];
  if (others.length === 0) return words;
  const examples = others.slice(0, 5).map(quote).join(', ');
  if (words.length === 0)
    throw inputError(`${path} has no single word, only ${examples}.`, `Give ${flag} one word on each line.`);
  warn(`Skipped ${plural(others.length, 'line')} of ${path} with no single word: ${examples}.`);
  return words;
}

export async function readUserLists({ allow, deny, hide, language }: Settings, warn: Warn): Promise<UserLists> {
  const files: ListFile[] = [];
  for (const [flag, paths] of Object.entries({ '--allow': allow, '--deny': deny, '--hide': hide })) {
    for (const path of pathsIn(paths)) {
      files.push({
        flag,
        name: basename(path),
        entries: [...new Set(await readOverrides(path, flag, language, warn))],
      });
    }
  }
  const wordsOf = (wanted: string): string[] => files.flatMap(({ flag, entries }) => (flag === wanted ? entries : []));
  return { allowed: wordsOf('--allow'), denied: wordsOf('--deny'), hidden: wordsOf('--hide'), files };
}

function missingDictionary({ language, absentDictionaries, dictionary }: Settings): string | false {
  if (dictionary !== 'auto') return false;
  if (absentDictionaries.length > 0) return `dictionary (npm install ${absentDictionaries.join(' ')})`;
  if (language.dictionaries) return false;
  const name = dictionaryName(language.code);
  return `dictionary (bring one with --dictionary FILE, or if npm has one: npm install ${name})`;
}

/** The rules that these settings ask for, and that the language has no data for. */
export function missingRules(settings: Settings): string[] {
  const { language } = settings;
  return [
    missingDictionary(settings),
    !language.alphabet && !settings.anyLetters && 'alphabet (any letter of its script passes)',
    !recordFor(language.code) && !settings.languageFile && !settings.keepElisions && 'elision rule',
    !language.accentFolding && settings.foldAccents && 'accent rules (every accent is dropped)',
    !settings.keepOffensive && !hasOffensiveList(language) && 'list of offensive words (bring one with --deny FILE)',
  ].filter((rule) => rule !== false);
}
