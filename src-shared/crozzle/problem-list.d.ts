import type { Findings, Place, ProblemCode, Stage } from './problem';
import type { Cell } from './puzzle';
export declare const MAX_PROBLEMS_OF_A_CODE = 1000;
export interface Details extends Place {
  readonly message: string;
  readonly cells?: readonly Cell[];
}
/** Places a problem at a cell of the grid, and marks that cell unless others are given. */
export declare function atCell({ row, column }: Cell, cells?: readonly Cell[]): Omit<Details, 'message'>;
/** Collects the problems of one stage. */
export declare class ProblemList {
  private readonly stage;
  private readonly problems;
  private readonly tally;
  constructor(stage: Stage);
  /** `describe` runs only for a problem that will be listed, so that millions more cost only their counting. */
  add(code: ProblemCode, describe: () => Details): void;
  /** For a problem that is reported at its first place only. */
  addOnce(code: ProblemCode, describe: () => Details): void;
  findings(): Findings;
}
/** Joins findings in order. Some codes occur in both files, so the limit is applied anew. */
export declare function mergeFindings(parts: readonly Findings[]): Findings;
