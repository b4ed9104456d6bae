import { BLANK_MARKERS } from '../formats/2015/grid-symbols';
import { levelIn, wholeNumberIn } from '../formats/2015/header';
import { linesOf } from '../formats/common/lines';
import { signedFormatOf } from '../formats/file-kind';
import { filledCells, isText, meanOf, wordCount } from '../importing/cells';
import { WORD_COUNT } from '../importing/entries';
import { findWords, type Finding } from '../importing/find-words';
import type { Separator } from '../importing/types';
import { answersOf } from '../letters';
import { readWholeTable, withoutListMarks } from './entries';

/** Holds a thousand words several times over. */
const TELLING_CHARACTERS = 50_000;
/** Fewer, without clues, could as well be the rows of a small grid, or a note. */
const LEAST_WORDS = 5;
/** The rest may be slips, which the form then points out. */
const SHARE_OF_WORDS = 0.8;
const MOST_PARTS_OF_A_WORD = 3;
/** A word that runs down leaves lone letters in the rows. A list has few, as in "vitamin C". */
const SHARE_OF_LONE_LETTERS = 0.15;
const NARROWEST_GRID = 4;
/** Room for a title, and then a header. */
const OPENING_CELLS = 8;
/** No grid is divided by these, as it may be by its gaps. */
const OF_TABLES: readonly Separator[] = ['tab', 'comma', 'semicolon', 'bar', 'dash', 'brackets'];

const BLANK = `[ ${BLANK_MARKERS}]`;
const GAP = new RegExp(`\\p{L}(?!\\. )${BLANK}{2,}\\p{L}`, 'u');
const INDENT = new RegExp(`^${BLANK}*`);
const ANY_BLANK = new RegExp(BLANK);

function startOf(file: string): string {
  return file.length > TELLING_CHARACTERS ? file.slice(0, TELLING_CHARACTERS).replace(/\n[^\n]*$/, '') : file;
}

/** A column of words with others beside it, such as clues, scores or numbering. */
function isTable({ rows, choices: { separator, wordColumn } }: Finding): boolean {
  const areDivided = rows.length > 1 && meanOf(rows, (row) => filledCells(row).length > 1) > 0.5;
  return areDivided && wordColumn !== 'all' && OF_TABLES.includes(separator);
}

/** Whether anything is left of a header, however wrong: a number, or a level early in a line of cells. */
export function hasHeader(file: string): boolean {
  const start = startOf(file);
  const { fields, opening } = readWholeTable(withoutListMarks(start));
  const isNumber = (field: (typeof fields)[number]): boolean => wholeNumberIn(field) !== null;
  const isOneLine = opening.length > 1 && opening.every(({ row }) => row === opening[0]?.row);
  const hasTrace =
    fields.slice(0, OPENING_CELLS).some(isNumber) ||
    (isOneLine && opening.some((field) => /^[+-]?\d/.test(field.text) || levelIn(field) !== null)) ||
    /^\W*\d+ +\d+\s/.test(start);
  return hasTrace && (opening.slice(0, 2).every(isNumber) || !isTable(findWords(start)));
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

/** Whether a file is words, with or without clues: no grid, no prose, and no list with a faulty header. */
export function isBareWords(file: string): boolean {
  const start = startOf(file);
  if (signedFormatOf(start) !== null || hasHeader(start)) return false;
  const finding = findWords(start);
  const text = withoutListMarks(start);
  const texts = finding.words.map((word) => word.text);
  const hasColumns = finding.choices.clueColumn !== null || isTable(finding);
  if (hasLoneLetters(hasColumns ? texts.join() : text) || (!isTable(finding) && isLaidOut(text))) return false;
  const isWord = (typed = ''): boolean => isText(typed) && wordCount(typed) <= MOST_PARTS_OF_A_WORD;
  const words = answersOf(texts).filter((spelling, at) => 'answer' in spelling && isWord(texts[at])).length;
  const least = finding.choices.clueColumn !== null && isTable(finding) ? WORD_COUNT.least : LEAST_WORDS;
  return words >= least && words >= SHARE_OF_WORDS * texts.length;
}
