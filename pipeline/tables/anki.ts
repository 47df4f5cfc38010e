/** Anki's text export, whose first lines say how to read it: `#separator:tab`, `#html:true`, `#tags column:4`. */
import { decodeHTML } from 'entities/decode';
import type { Peeked } from '../io/chunks.ts';
import { sampleLines } from '../io/lines.ts';
import type { UserFile } from '../io/user-file.ts';
import { plainText } from '../model/glossary.ts';
import type { Row } from './delimited.ts';
import { type Cut, cellsOf, type Sheet, sheetOfText } from './sheet.ts';

const SETTING = /^#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)$/;
const SEPARATORS: Record<string, string> = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' };

/** Older exports have no settings, and HTML all the same. A lone `<b>` may be what a teacher meant to write. */
const SIGN_OF_HTML = /<\/(b|i|u|p|a|em|strong|div|span|font|li|su[bp])>|<br ?\/?>|<img src="|&(\w{2,6}|#x?\w{2,5});/i;
const CLOZE = /(?<=\{\{c\d{1,3}::)[^{}]*?(?=::|\}\})/g;

/** The notes, without the columns that are Anki's own. Nothing, if the text begins with no setting. */
export function sheetOfAnki(text: Peeked, file: UserFile): Sheet | undefined {
  const sample = sampleLines(text.head);
  const settings = new Map<string, string>();
  let lines = 0;
  for (let found = SETTING.exec(sample[0] ?? ''); found; found = SETTING.exec(sample[++lines] ?? '')) {
    settings.set(found[1]!, found[2]!);
  }
  if (lines === 0) return undefined;

  // A spreadsheet pads each line with separators.
  const setting = (name: string): string => /\w*/.exec(settings.get(name)?.trim().toLowerCase() ?? '')![0];
  const mark = SEPARATORS[setting('separator')] ?? settings.get('separator')?.[0];
  const ownColumns = ['guid', 'notetype', 'deck', 'tags'].map((name) => Number(setting(`${name} column`)) - 1);
  const fieldsOf = (cells: string[]): string[] => cells.filter((_, i) => !ownColumns.includes(i));
  const noteOf = ({ cells, line }: Row): Row => ({ cells: fieldsOf(cells), line });
  const notesIn = (cut: Cut): Cut => ({
    ...cut,
    names: settings.has('columns') ? fieldsOf(cellsOf(settings.get('columns')!, cut.separator!)) : undefined,
    sample: cut.sample.map(noteOf),
    async *rowsBelow(...limits) {
      for await (const rows of cut.rowsBelow(...limits)) yield rows.map(noteOf);
    },
  });
  const sheet = sheetOfText(text, file, lines);
  return {
    ...sheet,
    isHtml: setting('html') !== 'false',
    cuts: (separators) => sheet.cuts(mark ? [{ mark, isQuoted: true }] : separators).map(notesIn),
  };
}

/** A cell as plain text, with a line feed where its HTML breaks the line. Of a cloze, only the hidden words stay. */
export function textOfField(field: string, isHtml?: boolean): string {
  if (/^\p{L}*$/u.test(field)) return field;
  const silent = (field.match(CLOZE)?.join(', ') ?? field).replace(/\[sound:[^[\]]*\]/g, '');
  if (!(isHtml ?? SIGN_OF_HTML.test(field))) return plainText(silent);
  const lines = silent.split(/<\/?(?:br|div|p|li|hr)\b[^<>]*>/i).map((line) => line.replace(/<\/?[a-z][^<>]*>/gi, ''));
  return lines
    .map((line) => plainText(decodeHTML(line)))
    .filter(Boolean)
    .join('\n');
}
