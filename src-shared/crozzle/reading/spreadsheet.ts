import { BLANK } from '../puzzle';
import { linesOf } from './lines';

const SEPARATOR = /[,;\t]/;
const SEPARATOR_LINE = /^sep=.(?:\r\n|\n|\r)/i;
const LONG_CELL = /[^,;\t]{2}/u;
const QUOTED_CELL = /"([^"]?)"/gu;

function* unquotedLines(text: string): Generator<string, void> {
  for (const line of linesOf(text.replace(SEPARATOR_LINE, ''))) {
    yield line.includes('"') ? line.replace(QUOTED_CELL, '$1') : line;
  }
}

/** Whether every row has tabs, commas or semicolons between cells of one character at most. */
export function isSpreadsheetGrid(text: string): boolean {
  if (!SEPARATOR.test(text)) return false;
  for (const line of unquotedLines(text)) {
    const isBlank = !/[^ ]/.test(line);
    if (!isBlank && (!SEPARATOR.test(line) || LONG_CELL.test(line))) return false;
  }
  return true;
}

/** The grid that was meant, as plain text of at most `limit` rows and columns. */
export function withoutSeparators(text: string, limit: number): string {
  const rows: string[] = [];
  for (const line of unquotedLines(text)) {
    const cells = line.split(SEPARATOR, limit).map((cell) => cell || BLANK);
    if (rows.push(cells.join('')) === limit) break;
  }
  return rows.join('\n');
}
