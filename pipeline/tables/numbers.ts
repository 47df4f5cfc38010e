const NUMBER = /^[+-]?[.,]?\d[\d.,'’_ \u00a0\u2009\u202f]*(e[+-]?\d+)? ?%?$/i;
/** `1,234`, `1.234.567`, `1 234,00`, and India's `12,34,567`. */
const GROUPED =
  /^([1-9]\d{0,2}(?:([.,'’_ \u00a0\u2009\u202f])\d{2,3}(?=\2))*([.,'’_ \u00a0\u2009\u202f])\d{3})(?:([.,])0+)?$/;
const DECIMAL = /^\d*(?:([.,])\d*)?(e[+-]?\d+)?$/i;

/** Whether a cell is a number of any kind. */
export function isNumeric(cell: string): boolean {
  return NUMBER.test(cell);
}

/** A workbook's or JSON's number as a cell. `1.234` gets a fourth decimal, or it could be taken for a thousand. */
export function numberCell(value: number): string {
  return String(value).replace(/\.\d{3}$/, '$&0');
}

export type CountProblem = 'not a number' | 'a fraction' | 'negative' | 'too large to be exact';

/**
 * Reads the cells of one column as whole numbers. It remembers what each mark has meant, since
 * `1.234` is a fraction in a column that also has `12.0`.
 */
export class CountParser {
  private readonly groupMarks = new Set<string>();
  private readonly decimalMarks = new Set<string>();
  /** The first count like `1.234`, until another shows that the column holds whole numbers. */
  doubtful: string | undefined;
  private isCertain = false;
  /** How many counts look like `5.912`, like `5`, and like anything else. */
  private readonly shapes = { zipf: 0, digit: 0, other: 0 };

  /** A spreadsheet writes the Zipf value 5.000 as `5`, so a few single digits prove nothing. */
  get mayBeZipf(): boolean {
    const { zipf, digit, other } = this.shapes;
    return other === 0 && zipf > Math.max(1, digit);
  }

  parse(cell: string): number | CountProblem {
    if (this.shapes.other === 0)
      this.shapes[/^\d[.,]\d{3}$/.test(cell) ? 'zipf' : cell.length === 1 ? 'digit' : 'other']++;
    const value = /^\d+$/.test(cell) ? this.certain(Number(cell)) : this.parseMarked(cell.replace(/^\+/, ''));
    return typeof value === 'number' && value > Number.MAX_SAFE_INTEGER ? 'too large to be exact' : value;
  }

  private certain(value: number): number {
    this.isCertain = true;
    this.doubtful = undefined;
    return value;
  }

  private parseMarked(cell: string): number | CountProblem {
    if (!isNumeric(cell)) return 'not a number';
    if (cell.startsWith('-')) return 'negative';

    const [, digits, firstMark, mark, decimalMark] = GROUPED.exec(cell) ?? [];
    if (digits && mark && mark !== decimalMark && (firstMark ?? mark) === mark) {
      if (this.decimalMarks.has(mark)) return 'a fraction';
      this.groupMarks.add(mark);
      const value = Number(digits.replace(/\D/g, ''));
      if (firstMark || decimalMark || !'.,'.includes(mark)) return this.certain(value);
      if (!this.isCertain) this.doubtful ??= cell;
      return value;
    }

    const decimal = DECIMAL.exec(cell);
    if (!decimal) return /[.,]\d+$|%$/.test(cell) ? 'a fraction' : 'not a number';
    const [, point, exponent] = decimal;
    if (point && !exponent) {
      if (this.groupMarks.has(point)) return 'a fraction';
      this.decimalMarks.add(point);
    }
    const value = Number(cell.replace(',', '.'));
    return Number.isInteger(value) || value === Infinity ? value : 'a fraction';
  }
}
