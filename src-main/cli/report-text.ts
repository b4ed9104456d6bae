import type { Report } from '../../src-shared/crozzle/check';
import { formatOmitted, formatProblem } from '../../src-shared/crozzle/log';

/** A line for each problem, under the name of the file that has it. */
export function problemLines(report: Report, wordListFile: string, gridFile = ''): string[] {
  return [
    ...report.problems.map((problem) => formatProblem(problem, problem.stage === 'wordlist' ? wordListFile : gridFile)),
    ...formatOmitted(report),
  ];
}
