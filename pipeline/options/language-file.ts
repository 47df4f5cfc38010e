/** Lays the user's `--language-file` over the built-in record. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { type CorpusError, inputError, usageError } from '../errors.ts';
import { quote } from '../format.ts';
import { readPackageJson } from '../io/files.ts';
import { findPackage } from '../io/packages.ts';
import { displayPath } from '../io/paths.ts';
import type { Language } from '../language/languages.ts';
import { canonicalCode, findLanguage } from '../language/lookup.ts';
import { nearest } from '../language/nearest.ts';
import { spanish } from '../language/records/spanish.ts';
import { languageFromJson } from '../language/stored.ts';
import { languageFileSchema } from '../model/language-file.ts';
import { readJsonFile } from './json-file.ts';

const SEE_DOCS = 'docs/languages.md explains each field.';

function fieldError(path: string, field: string, problem: string, hint = SEE_DOCS): CorpusError {
  return inputError(`${displayPath(path)}, field ${quote(field)}: ${problem}.`, hint);
}

function issueError(path: string, issue: z.core.$ZodIssue): CorpusError {
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    const meant = issue.path.length === 0 && nearest(key, Object.keys(languageFileSchema.shape));
    const hint = meant ? `Did you mean ${meant}?` : SEE_DOCS;
    return fieldError(path, [...issue.path, key].join('.'), 'there is no such field', hint);
  }
  if (issue.path.length === 0) return inputError(`${displayPath(path)} does not hold a JSON object.`, SEE_DOCS);
  const { message } = issue.code === 'invalid_key' ? issue.issues[0]! : issue;
  return fieldError(path, issue.path.join('.'), message.replace(/^[A-Z].*?: /, ''));
}

function readTraits(path: string): Partial<Language> {
  const { data, error } = languageFileSchema.safeParse(readJsonFile(path, '--language-file'));
  if (error) throw issueError(path, error.issues[0]!);
  const { $schema: _, ...traits } = data;
  const switchedOff = Object.keys(traits).filter((field) => traits[field] === null);
  return {
    ...languageFromJson(JSON.stringify(traits, (_, value) => value ?? undefined)),
    ...Object.fromEntries(switchedOff.map((field) => [field, undefined])),
  };
}

/** The fields that name packages, each with the file that is read from them. */
const PACKAGE_FILES = [
  ['dictionaries', 'index.dic'],
  ['extraDictionaries', 'index.dic'],
  ['answerList', 'words.txt'],
  ['accentlessList', 'index.json'],
  ['starter', 'src/commonWords.json'],
] as const;

function checkPackages(path: string, traits: Partial<Language>): void {
  for (const [field, file] of PACKAGE_FILES) {
    for (const name of [traits[field] ?? []].flat()) {
      const folder = findPackage(name);
      if (folder && !existsSync(join(folder, file)))
        throw fieldError(path, field, `the package ${name} has no ${file}`);
      // A build goes on without its dictionary, and says what to install.
      if (!folder && field !== 'dictionaries') {
        throw fieldError(path, field, `${name} is not installed`, `Run: npm install ${name}`);
      }
    }
  }
}

function checkCussModules(path: string, { offensive }: Partial<Language>): void {
  const entries = Object.keys(readPackageJson<{ exports: object }>('cuss', 'package.json').exports);
  const modules = entries.filter((entry) => !entry.endsWith('.js')).map((entry) => entry.replace('.', 'cuss'));
  const unknown = offensive?.cuss.find((module) => !modules.includes(module));
  if (unknown) {
    throw fieldError(path, 'offensive.cuss', `there is no module ${unknown}`, `Choose from ${modules.join(', ')}.`);
  }
}

/** A file may ask for accents to be placed without saying how. Those of Spanish serve then. */
function impliedBy({ derivation, accentlessList }: Partial<Language>): Partial<Language> {
  return {
    ...(derivation?.rules.some(({ accent }) => accent === 'kept') && { stress: spanish.stress }),
    ...(accentlessList && { accentClues: spanish.accentClues }),
  };
}

/** The file's `code` serves where there is no `lang`. */
export function readLanguageFile(path: string, lang: string | undefined): Language {
  const traits = readTraits(path);
  const code = traits.code && canonicalCode(traits.code);
  const typed = lang ?? code;
  if (!typed) throw usageError('No language was given.', `Add --lang, or a field "code" to ${displayPath(path)}.`);
  const builtIn = findLanguage(typed, () => true);
  if (code && code !== builtIn.code) {
    throw fieldError(path, 'code', `it is ${code}, and --lang is ${builtIn.code}`, 'Leave one of them out.');
  }
  checkPackages(path, traits);
  checkCussModules(path, traits);
  return { ...impliedBy(traits), ...builtIn, ...traits, code: builtIn.code };
}
