import { LEVEL_NAMES } from '../../rules/levels';
import { BLANK_MARKERS, composed } from './grid-symbols';
import { withoutByteOrderMark } from '../common/lines';
import { isSpreadsheetGrid } from './spreadsheet';

const THREE_NUMBERS = /\d[\s,;|"]+\d[\d.]*[\s,;|"]+\d/;
/** A grid may hold the word HARD too, but not after a number or a comma. */
const LEVEL_CELL = new RegExp(`(?:[,;] ?|\\d"?\\s{1,2})"?(?:${LEVEL_NAMES.join('|')}|EXTEME)\\b`, 'i');
const BLANK = `[ \\t${BLANK_MARKERS}]`;
const FOREIGN = new RegExp(`[^\\p{L}\\s${BLANK_MARKERS}]`, 'gu');
/** Blanks where prose and lists have none: at the start of a line, side by side, or a space at the end. */
const LAYOUT = new RegExp(`^${BLANK}|${BLANK}{3}|  | $`, 'm');

/** Tells a file by its content, however faulty. Where it could be either or neither, it is unknown. */
export function kindOf2015(file: string): 'wordlist' | 'grid' | 'unknown' {
  const text = composed(withoutByteOrderMark(file));
  if (isSpreadsheetGrid(text)) return 'grid';
  if (THREE_NUMBERS.test(text) || LEVEL_CELL.test(text)) return 'wordlist';
  const separators = countOf(/[,;]/g, text);
  const blanks = countOf(new RegExp(BLANK, 'g'), text);
  // A list has about one space to a comma at most; prose and grids have many.
  if (separators >= 3 && 2 * separators > blanks) return 'wordlist';
  return LAYOUT.test(text) && countOf(FOREIGN, text) <= blanks ? 'grid' : 'unknown';
}

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

/** Whether a text starts as a list with a header does, however faulty: with numbers. */
export function hasHeader2015(text: string): boolean {
  return THREE_NUMBERS.test(text) || /^\W*\d/.test(text);
}
