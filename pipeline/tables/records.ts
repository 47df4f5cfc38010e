/** The rows of a spreadsheet or of JSON, whose cells need no splitting. */
export interface Records {
  /** What messages call the format. */
  label: string;
  /** Whether the first row holds the names of fields. A spreadsheet does not say. */
  hasHeader?: boolean;
  batches: AsyncIterable<string[][]>;
}

/** A number as a cell. `1.234` gets a fourth decimal, or it could be taken for a thousand. */
export function numberCell(value: number): string {
  return String(value).replace(/\.\d{3}$/, '$&0');
}

/** How JSON with rows in it begins, even under a comment or a Markdown fence. */
export const JSON_START =
  /^((```|\/\/|#).*\n\s*)*(\[\s*)*(\{\s*"([^"\\\n]|\\.)*"\s*:|\[\s*"([^"\\\n]|\\.)*"\s*[,\]]|\[\s*\[\s*\d+\s*,)/;

/** The part by which a zip is known for an Excel workbook. */
export const WORKBOOK_PART = /^xl\/workbook\.xml$/i;
