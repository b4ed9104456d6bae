import type { Report } from './check';
import { describePlace, omittedCounts } from './problem';
import type { Findings, Problem } from './problem';
import { escapeControls, plural } from './text';
import { describeVerdict } from './verdict';

export interface LogEntry {
  readonly time: string;
  /** What caused the check: Open, Validate, Create, Check or Rank. */
  readonly action: string;
  readonly wordListFile: string | null;
  readonly gridFile: string | null;
  readonly report: Report;
}

/** One line: `grid.txt, row 3, column 9: error unknown-word: …`. */
export function formatProblem(problem: Problem, fileName: string | null): string {
  const where = [escapeControls(fileName ?? ''), describePlace(problem)].filter((part) => part !== '').join(', ');
  return `${where && `${where}: `}${problem.severity} ${problem.code}: ${problem.message}`;
}

/** A line for each code that has more problems than are listed. */
export function formatOmitted(findings: Findings): string[] {
  return omittedCounts(findings).map(([code, count]) => `Not listed: ${plural(count, `more ${code} problem`)}.`);
}

/** Ends in an empty line, so that entries can be appended to one another. */
export function formatLogEntry({ time, action, wordListFile, gridFile, report }: LogEntry): string {
  const lines = [
    `${time} ${action}`,
    `Word list: ${describeFile(wordListFile, report.hasWordList)}`,
    `Crozzle: ${describeFile(gridFile, report.hasGrid)}`,
    `Strict checking: ${report.strict ? 'on' : 'off'}`,
    ...report.problems.map((problem) => formatProblem(problem, problem.stage === 'wordlist' ? wordListFile : gridFile)),
    ...formatOmitted(report),
    `Verdict: ${describeVerdict(report)}`,
    `Score: ${report.score}`,
  ];
  return `${lines.join('\n')}\n\n`;
}

function describeFile(name: string | null, given: boolean): string {
  if (name !== null) return escapeControls(name);
  return given ? '(untitled)' : '(none)';
}
