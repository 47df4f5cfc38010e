/** What the terminal teaches after a miss, and at the end of a game. */
import { describeMeaning, plainText } from '../../games/commentary.ts';
import { meaningOf } from '../../games/meanings.ts';
import { gameMessages } from '../../games/messages.ts';
import type { Pack } from '../../games/pack.ts';
import type { Prompt } from '../../model/pack.ts';
import { alignColumns, paint } from '../output.ts';

/** One line for each of the words that has a meaning. */
export function meaningLines({ lang, meaningsByLevel = [] }: Pack, words: readonly string[]): string[] {
  return words.flatMap((word) => {
    const meaning = meaningsByLevel.map((meanings) => meaningOf(meanings, word)).find(Boolean);
    return meaning ? `  ${describeMeaning(lang, word, meaning)}` : [];
  });
}

/** One word to learn for each missed prompt: its best example, or the best that has a meaning. */
export function missedLines(pack: Pack, missed: readonly Pick<Prompt, 'trigraph' | 'examples'>[]): string[] {
  const rows = missed.flatMap(({ trigraph, examples }) => {
    const lesson = meaningLines(pack, examples)[0] ?? examples[0];
    return lesson ? [[`  ${trigraph}`, plainText(lesson)]] : [];
  });
  return rows.length > 0 ? [paint('bold', gameMessages(pack.lang)('missed')), ...alignColumns(rows), ''] : [];
}
