/** Finds the words whose count belongs to another: elided forms, second spellings, and passing accents. */

import { spellingsOf } from '../../graph/patterns.ts';
import { NO_WORDS, WordGraph } from '../../graph/word-graph.ts';
import { foldAccents } from '../../language/accents.ts';
import type { Language } from '../../language/languages.ts';
import { isWord } from '../../language/word.ts';
import type { Settings } from '../../options/settings.ts';
import type { CreditedForm, PruneTables } from '../../store/database/prune-tables.ts';

/** A word in `apart` stands by itself, because `--allow` or `--deny` names it. */
export function* creditedForms(
  tables: PruneTables,
  settings: Settings,
  graph: string,
  apart: ReadonlySet<string>,
): Iterable<CreditedForm> {
  const { language } = settings;
  const clitics = settings.keepElisions ? undefined : language.clitics;
  const variants = settings.keepSpellings ? {} : (language.variants ?? {});
  const letters = Object.keys(variants).join('');
  const passing = !settings.keepSpellings && language.passingAccents && new RegExp(language.passingAccents, 'gu');
  const { accentFolding = {} } = language;
  const listed = new WordGraph(language.prefersMarkedSpelling ? graph : NO_WORDS);

  function withoutClitics(word: string): string {
    const host = clitics ? word.replace(clitics, '') : word;
    return isWord(host) && !clitics?.test(host) ? host : word;
  }
  function respelt(word: string): string {
    const settled = passing ? word.replace(passing, (accented) => foldAccents(accented, accentFolding)) : word;
    const plain = foldAccents(settled, variants);
    if (!language.prefersMarkedSpelling || !letters) return plain;
    return spellingsOf(plain, listed, language).find((spelling) => spelling !== plain) ?? settled;
  }

  const respellable = language.prefersMarkedSpelling ? Object.values(variants) : letters ? [`[${letters}]`] : [];
  const accented = passing ? [`[${Object.keys(accentFolding).join('')}]`] : [];
  for (const part of [...(clitics ? ["'"] : []), ...respellable, ...accented]) {
    for (const [word, count, lowercaseCount] of tables.wordsLike(`*${part}*`)) {
      const bare = withoutClitics(word);
      const host = apart.has(bare) ? bare : respelt(bare);
      if (host !== word && !apart.has(word)) yield [word, host, count, lowercaseCount];
    }
  }
}

/** Whether a word has, or may have, a second spelling whose count is not its own. */
export function hasVariant(word: string, { variants = {}, prefersMarkedSpelling, passingAccents }: Language): boolean {
  if (passingAccents && new RegExp(passingAccents, 'u').test(word)) return true;
  return (prefersMarkedSpelling ? Object.values(variants) : Object.keys(variants)).some((part) => word.includes(part));
}
