// Divides prepared text into rows of tidy cells, at a given separator.
import { textOfField } from './anki';
import { filledCells } from './cells';
import { haveLabelsInTurn, withoutLabel, withoutMarks } from './marks';
import { rowsOf } from './records';
import type { Prepared } from './source';
import type { Row, Separator } from './types';

export interface Splitting {
  readonly separator: Separator;
  readonly dropMarks: boolean;
  /** A clue may hold the separator again, so a line is divided at the end where its word is. */
  readonly wordIsLast?: boolean;
}

export const DELIMITERS: Partial<Record<Separator, string>> = { comma: ',', semicolon: ';', bar: '|' };

const DASH = / ?(?:[-=]{1,2}>|[→⇒—：=]|(?<!\d):|:(?!\d)) ?| [-–]{1,2} ?|[-–]{1,2}(?: |$)/g;
/** Marks in the middle of a line, as in "1. cat 2. dog" and "cat - dog - hen". */
const BEFORE_MARK = / (?=(?:\d{1,3}[.)]|•|[-–—] ) ?\p{L})/u;

function inTwo(cell: string, pattern: RegExp, atLast = false): string[] {
  const found = Array.from(cell.matchAll(pattern)).at(atLast ? -1 : 0);
  return found ? [cell.slice(0, found.index), cell.slice(found.index + found[0].length)] : [cell];
}

const DIVIDERS: Partial<Record<Separator, (cell: string, wordIsLast: boolean) => string[]>> = {
  dash: (cell, wordIsLast) => inTwo(cell, DASH, wordIsLast),
  hyphen: (cell, wordIsLast) => inTwo(cell, /[-–]/g, wordIsLast),
  brackets: (cell, wordIsLast) =>
    /.\(.*\)$/.test(cell.slice(-500)) ? inTwo(cell.slice(0, -1), /\(/g, wordIsLast) : [cell],
  dots: (cell, wordIsLast) => inTwo(cell, /[.…]{3,}/g, wordIsLast),
  question: (cell) => inTwo(cell, /(?<=[?？])(?=[^?？])/g, true),
  gap: (cell) => cell.split('  '),
  spaces: (cell) => cell.split(BEFORE_MARK.test(cell) ? BEFORE_MARK : / +/),
  'first-space': (cell) => inTwo(cell, / +/g),
  'last-space': (cell) => inTwo(cell, / +/g, true),
};

/** Marks are told by their neighbours: those in the column, or in the row where there is only one. */
function unmarked(rows: readonly Row[]): Row[] {
  const lists = new Map<number, string[]>();
  const listAt = (column: number): number => (rows.length === 1 ? 0 : column);
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      const list = lists.get(listAt(column)) ?? [];
      lists.set(listAt(column), list);
      list.push(cell);
    }
  }
  // A clue may start as a mark does, with "(n)" or an emoji. So a later column has marks only if they are numbers.
  const first = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  const bare = new Map(Array.from(lists, ([list, items]) => [list, withoutMarks(items).values()]));
  return rows.map((row) => {
    const start = Math.max(first, row.cells.findIndex(Boolean));
    const cells = row.cells.map((cell, column) => {
      const without = bare.get(listAt(column))?.next().value ?? cell;
      return column <= start || /^(?:\d+[.)]|•|\p{Co})/u.test(cell) || rows.length === 1 ? without : cell;
    });
    return { ...row, cells, marked: cells.map((cell, at) => cell !== row.cells[at] || row.marked[at] === true) };
  });
}

/** In typed text, tabs also indent and align. A spreadsheet's empty cells keep their places. */
function withoutPadding(rows: readonly Row[]): readonly Row[] {
  const shapes = new Set<string>();
  const widest = rows.reduce((most, row) => Math.max(most, filledCells(row).length), 0);
  for (const row of rows) {
    if (filledCells(row).length === widest) shapes.add(row.cells.flatMap((cell, at) => (cell ? [at] : [])).join());
  }
  if (widest > 2 || shapes.size === 1) return rows;
  return rows.map((row) => {
    const filled = row.cells.flatMap((cell, at) => (cell ? [at] : []));
    // A mark may have had a cell of its own.
    const marked = filled.map((at, nth) => row.marked.slice((filled[nth - 1] ?? -1) + 1, at + 1).includes(true));
    return { ...row, cells: filledCells(row), marked: filled.length > 0 ? marked : row.marked };
  });
}

/** An odd line out is taken to be the title. */
function paired(rows: readonly Row[]): Row[] {
  const start = rows.length % 2;
  const lines = rows.map((row) => filledCells(row).join(' '));
  const texts = haveLabelsInTurn(lines) ? lines.map(withoutLabel) : lines;
  return rows.flatMap((row, at) => {
    if (at < start) return [row];
    return (at - start) % 2 === 0 ? [{ ...row, cells: texts.slice(at, at + 2) }] : [];
  });
}

function tidy(cell: string): string {
  return cell.replace(/\s+/g, ' ').replace(/^[ ,;]+|(?<![ ,;]|&\w{2,8})[ ,;]+$/g, '');
}

export function split({ text, isHtml }: Prepared, { separator, dropMarks, wordIsLast = false }: Splitting): Row[] {
  const mapCells = (rows: readonly Row[], change: (cell: string) => string | string[]): Row[] =>
    rows.map((row) => ({ ...row, cells: row.cells.flatMap(change) }));
  const bare = (rows: readonly Row[]): readonly Row[] => (dropMarks ? unmarked(rows) : rows);

  const records = rowsOf(text, DELIMITERS[separator] ?? '\t');
  let rows = bare(isHtml ? mapCells(records, textOfField) : records);
  if (!DELIMITERS[separator]) rows = withoutPadding(rows);
  const divide = DIVIDERS[separator];
  if (divide) rows = mapCells(rows, (cell) => divide(cell, wordIsLast).map((part) => part.trim()));
  if (separator === 'gap' || separator === 'spaces') rows = bare(rows);
  return mapCells(separator === 'next-line' ? paired(rows) : rows, tidy);
}
