/** `trigraphs.config.json`: the options that all languages share, and each language's own. */
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { CorpusError, usageError } from '../errors.ts';
import { quote } from '../format.ts';
import { displayPath, resolveUserPath } from '../io/paths.ts';
import { canonicalCode } from '../language/lookup.ts';
import { nearest } from '../language/nearest.ts';
import { readJsonFile } from './json-file.ts';
import { isPath } from './option-types.ts';
import { type BuildOptions, OPTIONS, PROJECT_FILE, splitHelp } from './options.ts';
import { checkOption } from './settings.ts';

export type SomeOptions = Partial<BuildOptions>;

export interface Project {
  /** Absent where there is no project file. */
  path?: string;
  shared: SomeOptions;
  /** By canonical code. */
  languages: ReadonlyMap<string, SomeOptions>;
}

/** These name the corpus, so to give one of them is to overrule them all. */
const CORPUS_OPTIONS = ['source', 'input', 'blend'] as const;
const EXAMPLE =
  'Write, for example: { "preset": "family", "languages": { "es": {}, "fr": { "hide": "hide-fr.txt" } } }';

/** Reads the file of `--config`, or else the one in the current folder, if there is one. */
export function readProject(config: string | undefined): Project {
  const path = config ?? resolveUserPath(PROJECT_FILE);
  if (!config && !existsSync(path)) return { shared: {}, languages: new Map() };
  const [where, folder] = [displayPath(path), dirname(path)];
  const { $schema: _, languages = {}, ...shared } = fieldsOf(readJsonFile(path, '--config'), where);
  const misspelt = Object.keys(shared).find((name) => !OPTIONS.has(name) && nearest(name, ['languages']));
  if (misspelt) throw usageError(`${where}: There is no option ${quote(misspelt)}.`, 'Did you mean languages?');

  const byCode = new Map<string, SomeOptions>();
  for (const [typed, own] of Object.entries(fieldsOf(languages, `${where}, field "languages"`))) {
    const [code, place] = [codeOf(typed), `${where}, language ${quote(typed)}`];
    if (byCode.has(code)) throw usageError(`${place}: It is there twice.`, 'Join the two entries.');
    const fields = fieldsOf(own, place);
    if ('lang' in fields) throw usageError(`${place}: It cannot have a "lang" of its own.`, 'Leave that field out.');
    byCode.set(code, optionsIn(fields, folder, place));
  }
  return { path, shared: optionsIn(shared, folder, where), languages: byCode };
}

const codeOf = (typed: string): string => canonicalCode(typed) ?? typed;

function fieldsOf(value: unknown, place: string): Record<string, unknown> {
  if (value instanceof Object && !Array.isArray(value)) return { ...value };
  throw usageError(`${place} does not hold a JSON object.`, EXAMPLE);
}

/** The fields as checked options, with their paths taken from `folder`. */
function optionsIn(fields: Record<string, unknown>, folder: string, place: string): SomeOptions {
  const options = Object.entries(fields).map(([name, value]) => {
    try {
      checkOption(name, value, name);
    } catch (error) {
      throw error instanceof CorpusError ? usageError(`${place}: ${error.message}`, error.hint) : error;
    }
    const located = (item: unknown): unknown => (isPath(OPTIONS.get(name)!.type, item) ? resolve(folder, item) : item);
    // With null, a language does without a shared option.
    return [name, Array.isArray(value) ? value.map(located) : (located(value) ?? undefined)];
  });
  return Object.fromEntries(options);
}

function overrule(earlier: SomeOptions, later: SomeOptions): SomeOptions {
  const namesCorpus = CORPUS_OPTIONS.some((name) => later[name]);
  const noCorpus = Object.fromEntries(CORPUS_OPTIONS.map((name) => [name, undefined]));
  return { ...earlier, ...(namesCorpus && noCorpus), ...later };
}

/** What the file says of one language. */
export function projectOptions({ shared, languages }: Project, lang: string | undefined): SomeOptions {
  return overrule(shared, languages.get(codeOf(lang ?? '')) ?? {});
}

/** The options of each language that is to be built. With no code at all there is one, for `--language-file` to name. */
export function planBuilds(project: Project, flags: SomeOptions): SomeOptions[] {
  const codesIn = (list = ''): string[] => (list ? list.replace(/,$/, '').split(',').map(codeOf) : []);
  const named = [...codesIn(project.shared.lang), ...project.languages.keys()];
  const codes = [...new Set(flags.lang === undefined ? named : codesIn(flags.lang))];
  return (codes.length > 0 ? codes : ['']).map((lang) => ({ ...overrule(projectOptions(project, lang), flags), lang }));
}

/** What an editor completes and checks the file by. */
export function projectFileSchema(): z.ZodType {
  const fields = [...OPTIONS].map(([name, option]) => {
    const { description } = splitHelp(option);
    return [name, option.type.schema.nullish().meta({ description, default: option.default })];
  });
  const options = z.strictObject(Object.fromEntries(fields) as z.ZodRawShape);
  const languages = z
    .record(z.string(), options.omit({ lang: true }))
    .describe("Each language's code, with its own options. They win over the shared ones.");
  return options
    .extend({ $schema: z.string().optional(), languages: languages.optional() })
    .describe(`${PROJECT_FILE}: the options of trigraphs build. Paths are relative to the file.`);
}
