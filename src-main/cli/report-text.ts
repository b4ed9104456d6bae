import type { Report } from '../../src-shared/crozzle/check';
import { formatOmitted, formatProblem, type FileNames } from '../../src-shared/crozzle/log';

/** A line for each problem, under the name of the file that has it. */
export function problemLines(report: Report, files: FileNames): string[] {
  return [...report.problems.map((problem) => formatProblem(problem, files)), ...formatOmitted(report)];
}
