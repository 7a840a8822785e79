/** Rows for a spreadsheet, in which what people typed stays text. */

/** A spreadsheet runs a cell that starts with one of these, full-width forms too, even after blanks. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

function cell(value: string | number): string {
  const text = typeof value === 'string' && FORMULA.test(value) ? `'${value}` : String(value);
  return `"${text.replaceAll('"', '""')}"`;
}

/** The byte-order mark tells Excel that the file is UTF-8. */
export const csv = (rows: (string | number)[][]): string =>
  `\ufeff${rows.map((row) => row.map(cell).join(',')).join('\r\n')}\r\n`;
