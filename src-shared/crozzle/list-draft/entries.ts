// The text of the form's Words box, where every cell is an entry.
import { readTable, type Table } from '../formats/2015/csv';
import { LINE_END, withoutByteOrderMark } from '../formats/common/lines';
import { withoutMarks } from '../importing/marks';

const NEEDS_QUOTES = /[,;\t"\r\n]/;

/** A line with no mark keeps its indent. */
export function withoutListMarks(text: string): string {
  const lines = withoutByteOrderMark(text).split(LINE_END);
  const items = lines.map((line) => line.trimStart());
  return withoutMarks(items)
    .map((item, at) => (item === items[at] ? lines[at] : item))
    .join('\n');
}

/** Every entry keeps its line, and its number in that line. */
export function readEntries(text: string): Table {
  return readTable(withoutListMarks(text));
}

/** A stray quote would end the reading, and lose all the words after it. */
export function readWholeTable(text: string): Table {
  const table = readTable(text);
  return table.badQuote ? readTable(text.replaceAll('"', '')) : table;
}

export function oneToALine(entries: readonly string[]): string {
  return entries.map((entry) => `${NEEDS_QUOTES.test(entry) ? `"${entry.replaceAll('"', '""')}"` : entry}\n`).join('');
}

export function splitAtSpaces(text: string): string {
  return oneToALine(readWholeTable(withoutListMarks(text)).fields.flatMap((field) => field.text.split(/\s+/)));
}
