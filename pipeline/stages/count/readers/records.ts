/** Lists and texts in JSON and in Excel workbooks. */
import type { Part, Peeked } from '../../../io/chunks.ts';
import { sheetOfJson } from '../../../tables/json.ts';
import { sheetsOfXlsx } from '../../../tables/xlsx.ts';
import { TRUTH_VALUES } from './doubts.ts';
import { readSheet } from './plain.ts';
import type { Reader } from './reading.ts';

export const readJson: Reader<Peeked> = async (text, reading) => {
  const { format, textColumn } = reading.options;
  return readSheet(await sheetOfJson(text, reading, format !== 'text' || textColumn !== undefined), reading);
};

/** Reads the sheet with the most data, since the others are usually notes about it, or the same words again. */
export const readXlsx: Reader<readonly Part[]> = async (parts, reading) => {
  // Excel turns its own language's words for true and false into truth values. Only in English are they known here.
  const truths = /^en\b/.test(reading.language.code) ? ['false', 'true'] : TRUTH_VALUES;
  const [largest, ...others] = await sheetsOfXlsx(parts, reading, truths);
  if (others.length > 0) {
    const unread = others.map(({ name }) => name).join(', ');
    reading.warn(`only its largest sheet was read, and not ${unread}. Save each sheet that you need as a file.`);
  }
  return largest ? readSheet(await largest.open(), reading) : 'list';
};
