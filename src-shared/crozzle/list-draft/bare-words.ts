import { BLANK_MARKERS } from '../formats/2015/grid-symbols';
import { levelIn, wholeNumberIn } from '../formats/2015/header';
import { linesOf } from '../formats/common/lines';
import { respell } from '../formats/common/spelling';
import { entriesOfFile, readWholeTable, withoutListMarks } from './entries';

/** Holds a thousand words several times over. */
const TELLING_CHARACTERS = 50_000;
/** Fewer could as well be the rows of a small grid, or a note. */
const LEAST_WORDS = 5;
/** The rest may be slips, which the form then points out. */
const SHARE_OF_WORDS = 0.8;
const MOST_PARTS_OF_A_WORD = 3;
/** A word that runs down leaves lone letters in the rows. A list has few, as in "vitamin C". */
const SHARE_OF_LONE_LETTERS = 0.15;
const NARROWEST_GRID = 4;

const BLANK = `[ ${BLANK_MARKERS}]`;
const GAP = new RegExp(`\\p{L}(?!\\. )${BLANK}{2,}\\p{L}`, 'u');
const INDENT = new RegExp(`^${BLANK}*`);
const ANY_BLANK = new RegExp(BLANK);

/** Whether anything is left of a header, however wrong: a number, or a level early in a line of cells. */
export function hasHeader(text: string): boolean {
  const { fields, opening } = readWholeTable(withoutListMarks(text));
  const isOneLine = opening.length > 1 && opening.every(({ row }) => row === opening[0]?.row);
  return (
    fields.some((field) => wholeNumberIn(field) !== null) ||
    opening.some((field) => /^[+-]?\d/.test(field.text) || (isOneLine && levelIn(field) !== null))
  );
}

function isWord(entry: string): boolean {
  return entry.split(/\s+/).length <= MOST_PARTS_OF_A_WORD && (respell(entry)?.length ?? 0) > 1;
}

function hasLoneLetters(text: string): boolean {
  const runs = text.match(/[\p{L}\d][\p{L}\p{M}\d'’-]*/gu) ?? [];
  return runs.filter((run) => run.length === 1).length > SHARE_OF_LONE_LETTERS * runs.length;
}

/** Rows of one width. Small letters without a blank are rather a list of words of one length. */
function isBlock(rows: readonly string[], text: string): boolean {
  const width = rows[0]?.length ?? 0;
  const isEven = rows.length > 1 && width >= NARROWEST_GRID && rows.every((row) => row.length === width);
  return isEven && (ANY_BLANK.test(text) || !/\p{Ll}/u.test(text));
}

function isLaidOut(text: string): boolean {
  if (/[,;\t]/.test(text)) return false;
  const rows = [...linesOf(text)].filter((row) => row.trim() !== '');
  const indents = new Set(rows.map((row) => INDENT.exec(row)?.[0].length));
  // One slip of the space bar does not make a grid.
  const isRagged = indents.size > 2 || rows.filter((row) => GAP.test(row)).length > 1;
  return isRagged || isBlock(rows, text);
}

/** Whether a file is words and nothing else: no grid, no prose, and no list with a faulty header. */
export function isBareWords(file: string): boolean {
  const isCut = file.length > TELLING_CHARACTERS;
  const start = isCut ? file.slice(0, TELLING_CHARACTERS).replace(/\n[^\n]*$/, '') : file;
  const text = withoutListMarks(start);
  if (hasHeader(start) || hasLoneLetters(text) || isLaidOut(text)) return false;
  const entries = entriesOfFile(start);
  const words = entries.filter(isWord).length;
  return words >= LEAST_WORDS && words >= SHARE_OF_WORDS * entries.length;
}
