import type { Cell, Cells, PlacedWord } from '../puzzle';
/** A letter of the grid and the words that run through it. */
export interface Letter extends Cell {
  readonly text: string;
  across?: Run;
  down?: Run;
}
export interface Run {
  readonly word: PlacedWord;
  readonly letters: readonly Letter[];
}
/** The letters and words of a grid, in reading order. */
export interface Layout {
  readonly letters: readonly Letter[];
  readonly runs: readonly Run[];
  letterAt(row: number, column: number): Letter | undefined;
}
export declare function layOut(cells: Cells): Layout;
export declare function isCrossing(letter: Letter): boolean;
export declare function cellsOfWord({ text, direction, row, column }: PlacedWord): Cell[];
/** The runs that are joined by crossings, group by group, each starting with its first in reading order. */
export declare function groupsOf(runs: readonly Run[]): Run[][];
/** The parallel runs that touch this one from below or from the right, so that each pair is found once. */
export declare function runsTouching({ word }: Run, layout: Layout): Set<Run>;
