/** Lists and texts in JSON and in Excel workbooks. */
import type { Part, Peeked } from '../../../io/chunks.ts';
import { recordsOfJson } from '../../../tables/json.ts';
import { recordsOfXlsx } from '../../../tables/xlsx.ts';
import { TRUTH_VALUES } from './doubts.ts';
import { readRecords } from './plain.ts';
import type { Reader } from './reading.ts';

export const readJson: Reader<Peeked> = async (text, reading) => {
  const { format, textColumn } = reading.options;
  return readRecords(await recordsOfJson(text, reading, format !== 'text' || textColumn !== undefined), reading);
};

export const readXlsx: Reader<readonly Part[]> = async (parts, reading) => {
  // Excel turns its own language's words for true and false into truth values. Only in English are they known here.
  const truths = /^en\b/.test(reading.language.code) ? ['false', 'true'] : TRUTH_VALUES;
  return readRecords(await recordsOfXlsx(parts, reading, truths), reading);
};
