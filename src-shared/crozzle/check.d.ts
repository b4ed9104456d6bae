import type { BreakdownRow } from './judging/points';
import type { LevelName } from './levels';
import type { Findings } from './problem';
import type { Cells, PlacedWord, Puzzle } from './puzzle';
import type { GridReading } from './reading/grid';
import type { WordListReading } from './reading/word-list';
export interface Report extends Findings {
  /** Whether there is no error in what was given. */
  readonly valid: boolean;
  /** Whether the crozzle's rules were applied, which takes both files without an error. */
  readonly judged: boolean;
  readonly hasWordList: boolean;
  readonly hasGrid: boolean;
  /** The points where all is valid, else 0. */
  readonly score: number;
  /** What a judged grid earns as it stands, valid or not. */
  readonly points: number;
  readonly strict: boolean;
  readonly level: LevelName | null;
  readonly rows: number | null;
  readonly columns: number | null;
  /** Given where the word list has no error. */
  readonly puzzle: Puzzle | null;
  /** The good words, also of an invalid list. */
  readonly listedWords: readonly string[];
  /** The grid to display, valid or not. */
  readonly cells: Cells;
  /** The runs of letters, judged or not. */
  readonly placedWords: readonly PlacedWord[];
  /** Adds up to `points`. */
  readonly breakdown: readonly BreakdownRow[];
}
export declare function check(reading: WordListReading | null, grid: GridReading | null, strict: boolean): Report;
/** Checks a created grid just as its saved file would be checked. */
export declare function checkCells(puzzle: Puzzle, cells: Cells): Report;
