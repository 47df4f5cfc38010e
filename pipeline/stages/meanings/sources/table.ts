/** Reads a teacher's table as a glossary. */

import { inputError, type Warn } from '../../../errors.ts';
import { plural, quote } from '../../../format.ts';
import type { Member } from '../../../io/chunks.ts';
import type { Language } from '../../../language/languages.ts';
import { alphabetPattern } from '../../../language/lookup.ts';
import { isWord } from '../../../language/word.ts';
import type { TaughtRow } from '../../../model/glossary.ts';
import type { VolumeWriter } from '../../../store/volume-file.ts';
import { DICTIONARY_LIMITS, tablesOf } from '../../../tables/read-tables.ts';
import { readTaughtTable, taughtKind, taughtRows } from '../../../tables/taught.ts';
import { termsOf } from '../../../tables/terms.ts';

const WHAT_A_TABLE_IS =
  'Give --glossary a table with the columns word and meaning. For words with no meanings, use --allow or --vocabulary.';

export async function readTable(file: Member, language: Language, volume: VolumeWriter, warn: Warn): Promise<void> {
  let rows: TaughtRow[] = [];
  for await (const table of tablesOf(file, taughtKind(language), {
    flag: '--glossary',
    warn,
    limits: DICTIONARY_LIMITS,
  })) {
    rows = rows.concat(taughtRows(await readTaughtTable(table, language)));
  }
  if (!rows.some(({ meaning }) => meaning)) throw inputError(`${file.name} has no meanings.`, WHAT_A_TABLE_IS);

  const alphabet = alphabetPattern(language);
  const fits = (word: string): boolean => isWord(word) && alphabet.test(word);
  const skipped: string[] = [];
  for (const { term, meaning, lemma, pos = null } of rows) {
    const terms = termsOf(term, language).filter(({ words }) => words.length === 1 && fits(words[0]!));
    const [base] = termsOf(lemma ?? '', language);
    if (terms.length === 0 || !(meaning || base)) {
      skipped.push(term);
      continue;
    }
    for (const { headword, words } of terms) {
      const sense = meaning ? { gloss: meaning } : { formOf: base?.headword };
      volume.addEntry(words[0]!, { headword, pos, senses: [{ usage: 'everyday', ...sense, lemma: base?.headword }] });
    }
  }
  if (skipped.length === rows.length) {
    throw inputError(
      `${file.name} has no ${language.name} word with a meaning. It begins with ${quote(skipped[0]!)}.`,
      'Check --lang. Put the words in the first column, or give the columns the headings word and meaning.',
    );
  }
  if (skipped.length > 0) {
    const examples = skipped.slice(0, 5).map(quote).join(', ');
    warn(
      `Skipped ${plural(skipped.length, 'row')} of ${file.name} with no meaning, or no single ${language.name} word: ${examples}.`,
    );
  }
}
