import { isInAlphabet, type Alphabet } from '../../alphabet';
import { gridMessages as say } from '../../messages';
import type { Findings } from '../../problem';
import { atCell, ProblemList } from '../../problem-list';
import type { Cell, Cells, Size } from '../../puzzle';
import { composed, forEachSymbol } from './grid-symbols';
import type { GridSymbol } from './grid-symbols';
import { withoutByteOrderMark } from '../common/lines';
import { MAX_DISPLAYED } from '../parts';
import { isSpreadsheetGrid, withoutSeparators } from './spreadsheet';

export interface GridReading extends Findings {
  /** Each row as wide as in the file, within `MAX_DISPLAYED`. */
  readonly cells: Cells;
  /** The whole file, to be held against a word list's size. Null where there is nothing to hold. */
  readonly text: string | null;
  readonly alphabet: Alphabet;
}

export function readGrid(file: string, alphabet: Alphabet = null): GridReading {
  const text = composed(withoutByteOrderMark(file));
  const problems = new ProblemList('grid');
  if (isSpreadsheetGrid(text)) {
    problems.add('bad-character', () => ({ row: 1, column: 1, message: say.spreadsheet() }));
    const cells = readCells(withoutSeparators(text, MAX_DISPLAYED), alphabet, new ProblemList('grid'));
    return { cells, text: null, alphabet, ...problems.findings() };
  }
  const cells = readCells(text, alphabet, problems);
  return { cells, text, alphabet, ...problems.findings() };
}

function readCells(text: string, alphabet: Alphabet, problems: ProblemList): Cells {
  const rows = Array.from({ length: MAX_DISPLAYED }, (): string[] => []);
  const rowCount = forEachSymbol(text, alphabet, (symbol, row, column, code) => {
    if (row < MAX_DISPLAYED && column < MAX_DISPLAYED) rows[row]?.push(symbol.cell);
    if (symbol.kind !== 'letter' && symbol.kind !== 'blank') report(symbol, code, { row, column }, alphabet, problems);
  });
  return rows.slice(0, rowCount).map((row) => row.join(''));
}

function report({ kind, cell }: GridSymbol, code: number, at: Cell, alphabet: Alphabet, problems: ProblemList): void {
  switch (kind) {
    case 'marker':
      return problems.addOnce('blank-marker', () => ({
        ...atCell(at),
        message: say.blankMarker(String.fromCodePoint(code)),
      }));
    case 'accented':
      return problems.add('word-respelled', () => ({
        ...atCell(at),
        message: say.respelled(String.fromCodePoint(code), cell),
      }));
    case 'unreadable':
      return problems.addOnce('bad-encoding', () => ({ ...atCell(at), message: say.badEncoding() }));
    default:
      return problems.add('bad-character', () => ({
        ...atCell(at),
        message: say.badCharacter(String.fromCodePoint(code), alphabet !== null),
      }));
  }
}

/** Every row of the size at full width. Beyond the size, blanks are dropped and anything else is kept. */
export function fitCells(cells: Cells, { rows, columns }: Size): Cells {
  const trimmed = cells.map((row) => row.slice(0, row.search(/[^ ] *$/) + 1));
  const length = Math.max(rows, trimmed.findLastIndex((row) => row !== '') + 1);
  return Array.from({ length }, (_, row) => (trimmed[row] ?? '').padEnd(columns));
}

/** As in the marking files, line ends stand between the rows and none follows the last. */
export function writeGrid(cells: Cells, size: Size): string {
  return fitCells(cells, size).join('\r\n');
}

/** The reading that these cells would give once saved. */
export function gridFromCells(cells: Cells, size: Size, alphabet: Alphabet = null): GridReading {
  // Plain letters within the size have no problem to find, and a large grid is checked at every keystroke.
  const isPlain =
    cells.length <= size.rows && cells.every((row) => row.length <= size.columns && isInAlphabet(row, alphabet));
  return isPlain
    ? { cells, text: null, alphabet, problems: [], omitted: {} }
    : readGrid(writeGrid(cells, size), alphabet);
}
