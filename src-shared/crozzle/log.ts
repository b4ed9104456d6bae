import type { Report } from './check';
import type { FileKind } from './formats/parts';
import { describePlace, omittedCounts } from './problem';
import type { Findings, Problem } from './problem';
import { escapeControls, plural } from './text';
import { describeVerdict } from './verdict';

/** Null for a part that has no file of its own. */
export type FileNames = Readonly<Record<FileKind, string | null>>;

export interface LogEntry {
  readonly time: string;
  /** What caused the check: Open, Validate, Create, Check or Rank. */
  readonly action: string;
  readonly files: FileNames;
  readonly report: Report;
}

/** The problem's file and its place there, as far as they are known. */
export function locate(problem: Problem, files: FileNames): string {
  const file = files[problem.stage === 'crozzle' ? 'grid' : problem.stage];
  return [escapeControls(file ?? ''), describePlace(problem)].filter((part) => part !== '').join(', ');
}

/** One line: `grid.txt, row 3, column 9: error unknown-word: …`. */
export function formatProblem(problem: Problem, files: FileNames): string {
  const where = locate(problem, files);
  return `${where && `${where}: `}${problem.severity} ${problem.code}: ${problem.message}`;
}

/** A line for each code that has more problems than are listed. */
export function formatOmitted(findings: Findings): string[] {
  return omittedCounts(findings).map(([code, count]) => `Not listed: ${plural(count, `more ${code} problem`)}.`);
}

/** Ends in an empty line, so that entries can be appended to one another. */
export function formatLogEntry({ time, action, files, report }: LogEntry): string {
  const lines = [
    `${time} ${action}`,
    `Word list: ${describeFile(files.wordlist, report.hasWordList)}`,
    ...(files.rules === null ? [] : [`Rules: ${escapeControls(files.rules)}`]),
    `Crozzle: ${describeFile(files.grid, report.hasGrid)}`,
    `Strict checking: ${report.strict ? 'on' : 'off'}`,
    ...report.problems.map((problem) => formatProblem(problem, files)),
    ...formatOmitted(report),
    `Verdict: ${describeVerdict(report)}`,
    `Score: ${report.score}`,
  ];
  return `${lines.join('\n')}\n\n`;
}

function describeFile(name: string | null, given: boolean): string {
  if (name !== null) return escapeControls(name);
  return given ? '(no file of its own)' : '(none)';
}
