import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { usageError, type Warn } from '../errors.ts';
import { flagOf, quote } from '../format.ts';
import { canonicalEncoding } from '../io/decode.ts';
import { isOurDependency, missingPackageError } from '../io/packages.ts';
import type { Language } from '../language/languages.ts';
import { findLanguage } from '../language/lookup.ts';
import { nearest } from '../language/nearest.ts';
import { scriptTrouble } from '../language/scripts.ts';
import { hasEverydayWords } from '../model/everyday.ts';
import type { ReadOptions } from '../model/reading.ts';
import { mapSwitches } from '../model/rules.ts';
import { requireFamilyLists } from './family-lists.ts';
import { findDictionaries } from './installed-dictionaries.ts';
import { readLanguageFile } from './language-file.ts';
import { isPath, parseYears, pathsIn } from './option-types.ts';
import { type BuildOptions, type Defaults, OPTIONS } from './options.ts';

/** Options once they are checked, and their defaults filled in. */
export type Settings = BuildOptions &
  Defaults & {
    jobs: number;
    downloads: number;
    everyday: string;
    /** Its `dictionaries` are those that are installed. */
    language: Language;
    absentDictionaries: readonly string[];
    inputs: readonly string[];
    read: ReadOptions;
  };

const DEFAULTS = Object.fromEntries([...OPTIONS].map(([name, option]) => [name, option.default])) as Defaults;

/** The recipe of the original Trígrafos. */
function classicOptions(source: string | undefined): Partial<BuildOptions> {
  return {
    ...mapSwitches((_name, _help, { offWith }) => offWith !== undefined),
    lowercaseOnly: true,
    keepElisions: true,
    keepSpellings: true,
    keepOffensive: true,
    dictionary: 'none',
    minZipf: 0,
    everyday: 'none',
    minTrigraphCount: 6,
    grading: 'log',
    minWordCount: source?.startsWith('google') ? 401 : 1,
  };
}

/** Throws unless there is such an option, and it takes this value. `label` is what the user calls it. */
export function checkOption(name: string, value: unknown, label: string = flagOf(name)): void {
  const type = OPTIONS.get(name)?.type;
  if (!type) {
    const inCamelCase = name.replace(/^-+/, '').replace(/[-_](.)/g, (_, letter: string) => letter.toUpperCase());
    const meant = nearest(inCamelCase, [...OPTIONS.keys()]);
    const hint = meant ? `Did you mean ${meant}?` : 'docs/command-line.md lists the options.';
    throw usageError(`There is no option ${quote(name)}.`, hint);
  }
  if (value === undefined || value === null || type.schema.safeParse(value).success) return;
  // A mistyped address may hold a password or a token.
  const text = String(value).replace(/^.*@/s, '…@').replace(/\?.+/s, '?…');
  const shown = typeof value === 'object' ? 'a list or an object' : quote(text);
  const meant = type.schema instanceof z.ZodEnum && nearest(text.toLowerCase(), type.schema.options.map(String));
  const hint = `Give it ${type.expected}${meant ? `; ${meant} is the nearest` : ''}.`;
  throw usageError(`${label} cannot be ${shown}.`, hint);
}

/** The options that have a value. */
function checked(options: Partial<BuildOptions>): Partial<BuildOptions> {
  const entries = Object.entries({ ...options, lang: options.lang || undefined });
  for (const [name, value] of entries) checkOption(name, value);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined && value !== null));
}

function chooseRecord({ lang, languageFile }: Partial<BuildOptions>): Language {
  if (languageFile) return readLanguageFile(languageFile, lang);
  if (!lang) throw usageError('No language was given.', 'Add --lang, for example --lang es.');
  return findLanguage(lang);
}

export function resolveSettings(options: Partial<BuildOptions>, warn: Warn = () => {}): Settings {
  const given = checked(options);
  const record = chooseRecord(given);
  const { installed, absent } = findDictionaries(record);
  const lost = absent.find(isOurDependency);
  if (lost && (given.dictionary ?? 'auto') === 'auto') throw missingPackageError(lost);
  const language = { ...record, dictionaries: installed.length > 0 ? installed : undefined };
  const trouble = scriptTrouble(language);
  if (trouble) warn(`${language.name} ${trouble}.`);
  const inputs = pathsIn(given.input);
  if (inputs.length > 0 && given.source) {
    throw usageError('--source and --input both name the corpus.', 'Leave one of them out.');
  }
  if (given.keepOffensive && (given.refuseOffensive || given.preset === 'family')) {
    throw usageError(
      '--keep-offensive shows offensive words, and this build is also to refuse them.',
      'Leave --keep-offensive out.',
    );
  }
  if (given.maxMove && !given.pin) {
    throw usageError('--max-move limits the moves from a pinned pack, and there is none.', 'Add --pin DIR.');
  }
  if (given.everyday === 'bundled' && !hasEverydayWords(language)) {
    throw usageError(
      `No list of everyday words is bundled for ${language.name}.`,
      'Give --everyday a file of words and counts, such as those of film subtitles.',
    );
  }
  const usualSource = language.google ? 'google' : 'subtitles';
  const source = given.source ?? (inputs.length > 0 || given.blend?.length ? undefined : usualSource);
  // More workers than cores, or the third of three shards would be counted alone. Past four, a build
  // waits for the network or for SQLite.
  const jobs = given.jobs ?? Math.min(4, 2 * availableParallelism());

  const settings: Settings = {
    ...DEFAULTS,
    downloads: Math.max(2, jobs),
    everyday: source?.startsWith('google') && hasEverydayWords(language) ? 'bundled' : 'none',
    ...(given.preset === 'classic' ? classicOptions(source) : {}),
    ...(given.preset === 'family' ? { hideMature: true, refuseOffensive: true } : {}),
    ...(given.refuseOffensive ? { keepOffensive: false } : {}),
    ...given,
    lang: language.code,
    language,
    absentDictionaries: absent,
    source,
    inputs,
    jobs,
    read: {
      lang: language.code,
      format: given.format,
      encoding: given.encoding && canonicalEncoding(given.encoding),
      years: parseYears(given.years),
      wordColumn: given.wordColumn?.toString(),
      countColumn: given.countColumn?.toString(),
      textColumn: given.textColumn?.toString(),
      skipBadRows: given.skipBadRows || undefined,
    },
  };
  requireFamilyLists(settings);
  return settings;
}

/** Every file or folder that an option names, so that a new option is digested and guarded from the start. */
export function pathsNamedBy(settings: Settings): { option: string; path: string }[] {
  const values: Record<string, unknown> = { ...settings };
  return [...OPTIONS].flatMap(([option, { type }]) =>
    [values[option]].flat().flatMap((path) => (isPath(type, path) ? { option, path } : [])),
  );
}
