import { hasError } from '../problem';
import type { Findings } from '../problem';
import type { Cells, PlacedWord, Puzzle } from '../puzzle';
import { layOut } from './layout';
import { breakDown } from './points';
import type { BreakdownRow } from './points';
import { checkRules } from './breaches';

export interface Judgement extends Findings {
  readonly valid: boolean;
  /** The points where all is valid, else 0. */
  readonly score: number;
  /** What the grid earns as it stands, valid or not. */
  readonly points: number;
  readonly words: readonly PlacedWord[];
  readonly breakdown: readonly BreakdownRow[];
}

/** Applies the puzzle's rules and scores. */
export function judge(puzzle: Puzzle, cells: Cells): Judgement {
  const layout = layOut(cells);
  const findings = checkRules(puzzle, layout);
  const breakdown = breakDown(layout, puzzle);
  const points = breakdown.reduce((sum, row) => sum + row.points, 0);
  const valid = !hasError(findings);
  const words = layout.runs.map((run) => run.word);
  return { ...findings, valid, score: valid ? points : 0, points, words, breakdown };
}
