import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../language/languages.ts';
import { findLanguage } from '../language/lookup.ts';

/** As `findLanguage`, but a made-up language is known too, once it has been built in `out`. */
export function findBuiltLanguage(typed: string, out: string): Language {
  return findLanguage(typed, (code) => existsSync(join(out, code)));
}
