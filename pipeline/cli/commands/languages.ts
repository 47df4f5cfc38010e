import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatBytes, plural } from '../../format.ts';
import { LANGUAGES, type Language } from '../../language/languages.ts';
import { scriptTrouble } from '../../language/scripts.ts';
import { hasOffensiveList } from '../../model/offensive-entries.ts';
import { findDictionaries } from '../../options/installed-dictionaries.ts';
import { sourcesFor } from '../../stages/download/sources/named.ts';
import { builtLanguages, findBuiltLanguage } from '../../store/built-pack.ts';
import { openCorpus } from '../../store/database/corpus-database.ts';
import { DATABASE_FILE } from '../../store/database/corpus-file.ts';
import type { BuildChoice } from '../builds.ts';
import { alignColumns, print, printJson, tell } from '../output.ts';

interface Row {
  code: string;
  name: string;
  built: boolean;
  sources: ReturnType<typeof sourcesFor>;
  has: string[];
  lacks: string[];
  /** The packages that would give it a dictionary. */
  install: string[];
}

function describeLanguage(language: Language, built: boolean): Row {
  const { installed, absent } = findDictionaries(language);
  const rules = Object.entries({
    alphabet: language.alphabet,
    'accent rules': language.accentFolding,
    dictionary: installed.length > 0,
    'offensive list': hasOffensiveList(language),
  });
  return {
    code: language.code,
    name: language.name,
    built,
    sources: sourcesFor(language),
    has: rules.filter(([, rule]) => rule).map(([name]) => name),
    lacks: rules.filter(([, rule]) => !rule).map(([name]) => name),
    install: absent,
  };
}

/** A build's own record tells of a language that came from a file. */
function languageOf(typed: string, out: string): Language {
  const language = findBuiltLanguage(typed, out);
  if (language.name !== language.code || !existsSync(join(out, language.code, DATABASE_FILE))) return language;
  const corpus = openCorpus({ lang: language.code, out });
  corpus.close();
  return corpus.language;
}

function describeSource({ name, files, bytes }: Row['sources'][number]): string {
  if (name !== 'google' && !bytes) return name;
  return `${name} (${bytes ? formatBytes(bytes) : plural(files, 'shard')})`;
}

function cellsOf({ code, name, built, sources, lacks, install }: Row): string[] {
  const lacking = lacks.map((rule) => (rule === 'dictionary' && install.length > 0 ? install.join(' ') : rule));
  const from = sources.map(describeSource).join(', ') || 'only --input';
  return [code, built ? `${name} *` : name, lacking.length > 0 ? `${from}; lacks ${lacking.join(', ')}` : from];
}

export function languages({ lang, out, json }: BuildChoice & { json?: boolean }): void {
  const built = builtLanguages(out);
  const codes = lang ? [lang] : [...new Set([...LANGUAGES.map(({ code }) => code), ...built])];
  const chosen = codes.map((code) => languageOf(code, out));
  const rows = chosen.map((language) => describeLanguage(language, built.includes(language.code)));
  if (json) printJson(rows);
  else printTable(rows, chosen);
}

function printTable(rows: Row[], chosen: Language[]): void {
  print(...alignColumns(rows.map(cellsOf)));
  tell('\nThe first source is the default, and * marks what is built. Unless it lacks them, a language has an');
  tell('alphabet, accent rules, a dictionary and an offensive list. Any other language code works too.');
  const [example] = rows.flatMap(({ install }) => install);
  if (example) tell(`A dictionary that is named here is a package: npm install ${example}`);
  for (const language of chosen) {
    const trouble = scriptTrouble(language);
    if (trouble) tell(`${language.name} ${trouble}.`);
  }
}
