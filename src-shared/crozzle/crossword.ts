// A finished grid as its solvers meet it: cropped, numbered, and with each word's clue. Every output starts from this.
import { layOut } from './judging/layout';
import type { Cells, Direction, Size } from './puzzle';

/** One of someone's own words. */
export interface Entry {
  /** As it was typed, with its spaces, hyphens and apostrophes. */
  readonly text: string;
  /** What stands in the grid: capitals and digits, a UTF-16 unit a cell. */
  readonly answer: string;
  readonly clue: string | null;
}

/** At its first cell, counted from 0. */
export interface NumberedWord extends Entry {
  readonly number: number;
  readonly row: number;
  readonly column: number;
  readonly direction: Direction;
}

export interface Crossword extends Size {
  readonly title: string;
  /** Every row is as long as the grid is wide, and no edge is blank. */
  readonly cells: Cells;
  /** By number, and across before down. */
  readonly words: readonly NumberedWord[];
}

/** A word of the grid that is not among the entries stands for itself, with no clue. */
export function crosswordOf(title: string, grid: Cells, entries: readonly Entry[]): Crossword {
  const cells = cropped(grid);
  const byAnswer = new Map(entries.map((entry) => [entry.answer, entry]));
  const words: NumberedWord[] = [];
  for (const { word } of layOut(cells).runs) {
    const { text: answer, row, column, direction } = word;
    const last = words.at(-1);
    const number = (last?.number ?? 0) + (last?.row === row && last.column === column ? 0 : 1);
    const { text = answer, clue = null } = byAnswer.get(answer) ?? {};
    words.push({ text, answer, clue, number, row, column, direction });
  }
  return { title, rows: cells.length, columns: cells[0]?.length ?? 0, cells, words };
}

export function cropped(cells: Cells): Cells {
  const isFilled = (row: string): boolean => row.trim() !== '';
  const filled = cells.filter(isFilled);
  const left = Math.min(...filled.map((row) => row.length - row.trimStart().length));
  const right = Math.max(...filled.map((row) => row.trimEnd().length));
  const rows = cells.slice(cells.findIndex(isFilled), cells.findLastIndex(isFilled) + 1);
  return rows.map((row) => row.padEnd(right).slice(left, right));
}
