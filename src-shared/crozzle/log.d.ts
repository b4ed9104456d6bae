import type { Report } from './check';
import type { Findings, Problem } from './problem';
export interface LogEntry {
  readonly time: string;
  /** What caused the check: Open, Validate, Create or Check. */
  readonly action: string;
  readonly wordListFile: string | null;
  readonly gridFile: string | null;
  readonly report: Report;
}
/** One line: `grid.txt, row 3, column 9: error unknown-word: …`. */
export declare function formatProblem(problem: Problem, fileName: string | null): string;
/** A line for each code that has more problems than are listed. */
export declare function formatOmitted(findings: Findings): string[];
/** Ends in an empty line, so that entries can be appended to one another. */
export declare function formatLogEntry({ time, action, wordListFile, gridFile, report }: LogEntry): string;
