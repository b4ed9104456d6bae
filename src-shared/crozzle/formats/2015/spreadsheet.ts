import { BLANK } from '../../puzzle';
import { linesOf } from '../common/lines';

const SEPARATOR = /[,;\t]/;
const SEPARATOR_LINE = /^sep=.(?:\r\n|\n|\r)/i;
const ROW_WITHOUT_SEPARATOR = /^ *[^ ,;\t\r\n][^,;\t\r\n]*$/m;
/** The start of a cell that is neither empty nor one character, quoted or not. A line of spaces has no cells. */
const LONG_CELL = /(?:^(?! *$)|[,;\t])(?!(?:".?"|[^,;\t\r\n])?(?:[,;\t]|$))/mu;

/** Whether every row has tabs, commas or semicolons between cells of one character at most. */
export function isSpreadsheetGrid(text: string): boolean {
  const table = text.replace(SEPARATOR_LINE, '');
  return SEPARATOR.test(table) && !LONG_CELL.test(table) && !ROW_WITHOUT_SEPARATOR.test(table);
}

/** The grid that was meant, as plain text of at most `limit` rows and columns. */
export function withoutSeparators(text: string, limit: number): string {
  const rows: string[] = [];
  for (const line of linesOf(text.replace(SEPARATOR_LINE, ''))) {
    const cells = line.split(SEPARATOR, limit).map((cell) => cell.replaceAll('"', '') || BLANK);
    if (rows.push(cells.join('')) === limit) break;
  }
  return rows.join('\n');
}
