/** A language's record as JSON, which is how a build keeps it. Patterns are written as their source. */
import type { Language } from './languages.ts';

const PATTERN_FIELDS = ['clitics', 'encliticForms', 'roots'];

export function languageToJson(language: Language): string {
  return JSON.stringify(language, (_, value) => (value instanceof RegExp ? value.source : value));
}

export function languageFromJson(json: string): Language {
  return JSON.parse(json, (field, value) => (PATTERN_FIELDS.includes(field) ? new RegExp(value, 'u') : value));
}
