import { expect, test } from 'vitest';
import { findLanguage } from '../../pipeline/language/lookup.ts';
import { readTables } from '../../pipeline/tables/read-tables.ts';
import { readTaughtTable, taughtKind, taughtRows } from '../../pipeline/tables/taught.ts';
import { termsOf } from '../../pipeline/tables/terms.ts';
import { refusalOf } from '../stages/meanings/support.ts';
import { tempDir } from '../support/files.ts';

const SPANISH = findLanguage('es');

async function cardsIn(deck) {
  const options = { flag: '--vocabulary', warn: () => {} };
  for await (const table of readTables(`${tempDir({ deck })}/deck`, taughtKind(SPANISH), options)) {
    const rows = taughtRows(await readTaughtTable(table, SPANISH));
    return rows.map(({ term, meaning }) => [termsOf(term, SPANISH)[0].headword, meaning]);
  }
}

const CARDS = [
  ['ventana', 'window'],
  ['espejo', 'mirror'],
];
const each = (render) => CARDS.map(([word, meaning]) => `${render(word, meaning)}\n`).join('');

test.each([' - ', '  —  ', '=', ' => ', ':', ': ', '::', '$', ' | ', ' ## ', ' ** ', '    '])(
  '%j parts a word from its meaning',
  async (mark) => expect(await cardsIn(each((word, meaning) => `${word} (o:ue)${mark}${meaning}`))).toEqual(CARDS),
);

test.each([
  ['a headed example', `word,sentence,inglés\n${each((word, meaning) => `${word},Mira,${meaning}`)}`],
  ['a gender', each((word, meaning) => `${word}\t${word === 'espejo' ? 'm' : 'f'}\t${meaning}`)],
  ['a pronunciation', each((word, meaning) => `${word}\t/${word}/\t${meaning}`)],
  ['a tag', each((word, meaning) => `${word}\tunit-3\t${meaning}`)],
])('%s before the meaning is passed over', async (_, deck) => expect(await cardsIn(deck)).toEqual(CARDS));

test.each([
  ['sentences that may be definitions', 'ir\tVoy a casa.\tto go\nser\tSoy de Madrid.\tto be\n'],
  ['phrases that may be examples', each((word, meaning) => `${word}\tmira ese ${word}\t${meaning}`)],
])('a deck with %s is asked for headings', async (_, deck) => {
  expect(await refusalOf(cardsIn(deck))).toMatch(/several columns, as in ".+", ".+", ".+".*line of headings/);
});

test.each(['\t', ' - '])('cards on one line, with %j in each, are refused', async (mark) => {
  expect(await refusalOf(cardsIn(CARDS.map((card) => card.join(mark)).join(';')))).toMatch(/on one line/);
});
