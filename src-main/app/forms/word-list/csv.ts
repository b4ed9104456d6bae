import { stringify } from 'csv-stringify/sync';

/** One line, as in the marking files. A faulty word is kept, and stays text in a spreadsheet. */
export function writeListCsv(cells: readonly string[]): string {
  return stringify([[...cells]], {
    record_delimiter: 'windows',
    escape_formulas: true,
    // The reader also divides at semicolons and tabs, and takes any line end.
    quoted_match: /[;\t\r\n]/,
    // Excel reads UTF-8 only after the mark, which a valid list has no need of.
    bom: cells.some((cell) => /\P{ASCII}/u.test(cell)),
  });
}
