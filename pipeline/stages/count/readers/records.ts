/** Lists and texts in JSON and in Excel workbooks. */
import type { Part, Peeked } from '../../../io/chunks.ts';
import { recordsOfJson } from '../../../tables/json.ts';
import { recordsOfXlsx } from '../../../tables/xlsx.ts';
import { readRecords } from './plain.ts';
import type { Reader } from './reading.ts';

export const readJson: Reader<Peeked> = async (text, reading) => {
  const { format, textColumn } = reading.options;
  return readRecords(await recordsOfJson(text, reading, format !== 'text' || textColumn !== undefined), reading);
};

export const readXlsx: Reader<readonly Part[]> = async (parts, reading) =>
  readRecords(await recordsOfXlsx(parts, reading), reading);
