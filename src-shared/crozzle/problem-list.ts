import { omittedCounts, severityOf } from './problem';
import type { Findings, Place, Problem, ProblemCode, Stage } from './problem';
import type { Cell } from './puzzle';

const MAX_PROBLEMS_OF_A_CODE = 1000;

export interface Details extends Place {
  readonly message: string;
  readonly cells?: readonly Cell[];
}

/** Places a problem at a cell of the grid, and marks that cell unless others are given. */
export function atCell({ row, column }: Cell, cells: readonly Cell[] = [{ row, column }]): Omit<Details, 'message'> {
  return { row: row + 1, column: column + 1, cells };
}

/** Collects the problems of one stage. */
export class ProblemList {
  private readonly problems: Problem[] = [];
  private readonly tally = new Tally();

  constructor(readonly stage: Stage) {}

  get isEmpty(): boolean {
    return this.problems.length === 0;
  }

  /** `describe` runs only for a problem that will be listed, so that millions more cost only their counting. */
  add(code: ProblemCode, describe: () => Details): void {
    if (!this.tally.admit(code)) return;
    this.problems.push({ severity: severityOf(code), stage: this.stage, code, cells: [], ...describe() });
  }

  /** For a problem that is reported at its first place only. */
  addOnce(code: ProblemCode, describe: () => Details): void {
    if (!this.tally.has(code)) this.add(code, describe);
  }

  findings(): Findings {
    return { problems: this.problems, omitted: this.tally.omitted() };
  }

  /** For a file whose lines are not read in their order. */
  findingsByLine(): Findings {
    const lineOf = ({ line }: Problem): number => line ?? 0;
    return { ...this.findings(), problems: this.problems.toSorted((a, b) => lineOf(a) - lineOf(b)) };
  }
}

/** Joins findings in order. Some codes occur in both files, so the limit is applied anew. */
export function mergeFindings(parts: readonly Findings[]): Findings {
  const tally = new Tally();
  const problems = parts.flatMap((part) => part.problems).filter((problem) => tally.admit(problem.code));
  for (const [code, count] of parts.flatMap(omittedCounts)) tally.admit(code, count);
  return { problems, omitted: tally.omitted() };
}

class Tally {
  private readonly counts = new Map<ProblemCode, number>();

  /** Counts problems, and tells whether they are still within the limit. */
  admit(code: ProblemCode, count = 1): boolean {
    const total = (this.counts.get(code) ?? 0) + count;
    this.counts.set(code, total);
    return total <= MAX_PROBLEMS_OF_A_CODE;
  }

  has(code: ProblemCode): boolean {
    return this.counts.has(code);
  }

  omitted(): Findings['omitted'] {
    const beyond = [...this.counts].filter(([, count]) => count > MAX_PROBLEMS_OF_A_CODE);
    return Object.fromEntries(beyond.map(([code, count]) => [code, count - MAX_PROBLEMS_OF_A_CODE]));
  }
}
