import type { Alphabet } from '../../alphabet';
import { gridMessages as say } from '../../messages';
import type { Findings } from '../../problem';
import { atCell, ProblemList } from '../../problem-list';
import type { Cells, Size } from '../../puzzle';
import type { GridReading } from './grid';
import { forEachSymbol } from './grid-symbols';

/** Holds a grid against the size that its word list gives. */
export function checkGridSize({ cells, text, alphabet }: GridReading, size: Size): Findings {
  const problems = new ProblemList('grid');
  if (text !== null) {
    checkRowCount(cells, size, problems);
    checkRowWidths(cells, size, problems);
    checkLettersInside(text, alphabet, size, problems);
  }
  return problems.findings();
}

function checkRowCount({ length }: Cells, { rows }: Size, problems: ProblemList): void {
  if (length < rows) problems.add('too-few-rows', () => ({ row: length + 1, message: say.tooFewRows(length, rows) }));
}

function checkRowWidths(cells: Cells, { rows, columns }: Size, problems: ProblemList): void {
  const rowEnds = cells.slice(0, rows).map((text, row) => ({ row, column: text.length }));
  const short = rowEnds.filter(({ column }) => column < columns);
  const [first] = short;
  if (first)
    problems.add('short-row', () => ({ ...atCell(first, short), message: say.shortRows(short.length, columns) }));
}

function checkLettersInside(text: string, alphabet: Alphabet, size: Size, problems: ProblemList): void {
  const used = { rows: 0, columns: 0 };
  forEachLetter(text, alphabet, (_, row, column) => {
    used.rows = row + 1;
    used.columns = Math.max(used.columns, column + 1);
  });
  if (used.rows <= size.rows && used.columns <= size.columns) return;

  const fitsSwapped = used.rows <= size.columns && used.columns <= size.rows;
  forEachLetter(text, alphabet, (letter, row, column) => {
    if (row < size.rows && column < size.columns) return;
    problems.add('outside-grid', () => ({
      ...atCell({ row, column }),
      message: say.outsideGrid(letter, size, fitsSwapped),
    }));
  });
}

function forEachLetter(
  text: string,
  alphabet: Alphabet,
  visit: (letter: string, row: number, column: number) => void,
): void {
  forEachSymbol(text, alphabet, ({ kind, cell }, row, column) => {
    if (kind === 'letter' || kind === 'accented') visit(cell, row, column);
  });
}
