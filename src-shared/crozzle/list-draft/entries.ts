// Words as people list them, with no header.
import { readTable, type Table } from '../formats/2015/csv';
import { withoutByteOrderMark } from '../formats/common/lines';

/** The "1.", "2)" or bullet that a word processor puts before each line. */
const LIST_MARK = /^[ \t]*(?:\d{1,4}[.)]|[-*•◦▪·–])[ \t]+(?=\S)/gm;
const NEEDS_QUOTES = /[,;\t"\r\n]/;

export function withoutListMarks(text: string): string {
  return withoutByteOrderMark(text).replace(LIST_MARK, '');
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

/** The entries of a file. Only where nothing else divides it do spaces stand between words. */
export function entriesOfFile(text: string): string[] {
  const entries = readWholeTable(withoutListMarks(text)).fields.map((field) => field.text);
  return entries.length === 1 ? entries.flatMap((entry) => entry.split(/\s+/)) : entries;
}

export function oneToALine(entries: readonly string[]): string {
  return entries.map((entry) => `${NEEDS_QUOTES.test(entry) ? `"${entry.replaceAll('"', '""')}"` : entry}\n`).join('');
}

export function splitAtSpaces(text: string): string {
  return oneToALine(entriesOfFile(text).flatMap((entry) => entry.split(/\s+/)));
}
