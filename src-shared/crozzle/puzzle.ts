import type { Rules } from './rules/rules';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** A word list without errors: all that the judge and the creator need to know. */
export interface Puzzle extends Size {
  readonly rules: Rules;
  /** Distinct, and spelled in A to Z. */
  readonly words: readonly string[];
}

/** A string a row and a UTF-16 unit a cell. Letters are upper case; beyond a row's end all is blank. */
export type Cells = readonly string[];

export const BLANK = ' ';

/** Counted from 0. Only what people read counts from 1. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export type Direction = 'across' | 'down';

/** A run of letters in a grid, at its first cell. */
export interface PlacedWord extends Cell {
  readonly text: string;
  readonly direction: Direction;
}
