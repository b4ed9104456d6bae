import type { Findings } from '../problem';
import type { Cells, PlacedWord, Puzzle } from '../puzzle';
import type { BreakdownRow } from './points';
export interface Judgement extends Findings {
  readonly valid: boolean;
  /** The points where all is valid, else 0. */
  readonly score: number;
  /** What the grid earns as it stands, valid or not. */
  readonly points: number;
  readonly words: readonly PlacedWord[];
  readonly breakdown: readonly BreakdownRow[];
}
/** Applies a level's rules and scores. A cell that is not A to Z counts as blank: the grid's reader objects to those. */
export declare function judge(puzzle: Puzzle, cells: Cells): Judgement;
