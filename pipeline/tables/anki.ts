/** Anki's text export, whose first lines say how to read it: `#separator:tab`, `#html:true`, `#tags column:4`. */
import { decodeHTML } from 'entities/decode';

const SETTING = /^#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)$/;
const SEPARATORS: Record<string, string> = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' };

export interface AnkiExport {
  /** How many lines hold its settings. */
  lines: number;
  delimiter: string | undefined;
  /** The names of the columns, as one line. */
  columns: string | undefined;
  /** A row's fields as plain text, without the columns that are Anki's own. */
  fieldsOf(cells: string[]): string[];
}

export function ankiExportOf(sample: readonly string[]): AnkiExport | undefined {
  const settings = new Map<string, string>();
  let lines = 0;
  for (let found = SETTING.exec(sample[0] ?? ''); found; found = SETTING.exec(sample[++lines] ?? '')) {
    settings.set(found[1]!, found[2]!);
  }
  if (lines === 0) return undefined;

  // A spreadsheet pads each line with separators.
  const setting = (name: string): string => /\w*/.exec(settings.get(name)?.trim().toLowerCase() ?? '')![0];
  const ownColumns = ['guid', 'notetype', 'deck', 'tags'].map((name) => Number(setting(`${name} column`)) - 1);
  const isHtml = setting('html') !== 'false';
  return {
    lines,
    delimiter: SEPARATORS[setting('separator')] ?? settings.get('separator')?.[0],
    columns: settings.get('columns'),
    fieldsOf: (cells) => cells.filter((_, i) => !ownColumns.includes(i)).map((cell) => plainText(cell, isHtml)),
  };
}

function plainText(field: string, isHtml: boolean): string {
  const silent = field.replace(/\[sound:[^\]]*\]/g, '').replace(/\{\{c\d+::(.*?)(::.*?)?\}\}/g, '$1');
  if (!isHtml) return silent;
  const text = silent.replace(/<\/?(br|div|p|li|hr)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, '');
  return decodeHTML(text).replace(/\s+/g, ' ');
}
