import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPackage } from '../../../io/packages.ts';
import type { Credit } from '../../../model/corpus.ts';
import { licencesIn } from './licences.ts';

/** A licence file, word for word. */
export interface Terms {
  name: string;
  text: string;
}

const LICENCE_FILE = /^(licen[cs]e|notice|copying|third_party)/i;

/** The licence files of `name@version`, if that is an installed package. */
export function termsOfPackage(versioned: string): Terms[] {
  const name = /^((?:@[\w.-]+\/)?[\w.-]+)@\d/.exec(versioned)?.[1];
  const folder = name && findPackage(name);
  if (!folder) return [];
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  return files.sort().map((file) => ({ name: `${name}/${file}`, text: readFileSync(join(folder, file), 'utf8') }));
}

/** The licences that ask to be passed on in full. Most packages only name them. */
export function licenceTexts(credits: readonly Credit[]): Terms[] {
  const names = credits.flatMap(({ license }) => licencesIn(license)).flatMap(({ texts = [] }) => texts);
  return [...new Set(names)]
    .sort()
    .map((name) => ({ name, text: readFileSync(new URL(`texts/${name}.txt`, import.meta.url), 'utf8') }));
}
