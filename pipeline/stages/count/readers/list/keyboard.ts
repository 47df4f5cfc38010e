import { quote } from '../../../../format.ts';
import type { Peeked } from '../../../../io/chunks.ts';
import { forEachLine } from '../../../../io/lines.ts';
import type { Reader } from '../reading.ts';

const ENTRY = /^\s*word=(.+?),f=(\d{1,3})\b/;
/** The format says only that `f` is logarithmic, from 0 to 255. This spreads it over a billion words. */
const STEPS_PER_TENFOLD = 30;

/** An Android keyboard's `.combined` word list. */
export const readKeyboardList: Reader<Peeked> = async ({ chunks }, reading) => {
  reading.layout = 'Android keyboard list, counts estimated from its scores';
  reading.isEstimated = true;
  await forEachLine(chunks, reading, (line, lineNumber) => {
    const [, word, score] = ENTRY.exec(line) ?? [];
    if (/^\s*((dictionary|bigram|shortcut)=|#|$)|not_a_word=true/.test(line)) reading.record('not-data');
    else if (word && Number(score) <= 255) reading.add(word, Math.round(10 ** (Number(score) / STEPS_PER_TENFOLD)));
    else reading.badRow(lineNumber, `${quote(line)} is not "word=…,f=…".`);
  });
};
