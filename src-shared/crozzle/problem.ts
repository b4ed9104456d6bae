import type { Cell } from './puzzle';

export type Severity = 'error' | 'warning';
export type Stage = 'wordlist' | 'rules' | 'grid' | 'crozzle';

const WARNING_CODES = [
  'title-skipped',
  'word-respelled',
  'short-row',
  'blank-marker',
  'loose-form',
  'loose-lock',
] as const;

export type ProblemCode =
  | (typeof WARNING_CODES)[number]
  | 'bad-header'
  | 'bad-quote'
  | 'bad-encoding'
  | 'count-range'
  | 'size-range'
  | 'bad-level'
  | 'count-mismatch'
  | 'bad-word'
  | 'duplicate-word'
  | 'bad-line'
  | 'bad-value'
  | 'bad-range'
  | 'bad-section'
  | 'bad-total'
  | 'unknown-key'
  | 'missing-key'
  | 'repeated-key'
  | 'bad-json'
  | 'newer-version'
  | 'unreadable'
  | 'bad-character'
  | 'too-few-rows'
  | 'outside-grid'
  | 'words-disagree'
  | 'empty-grid'
  | 'stray-letter'
  | 'unknown-word'
  | 'repeated-word'
  | 'too-few-repeats'
  | 'uncrossed-word'
  | 'too-few-crossings'
  | 'too-many-crossings'
  | 'words-touch'
  | 'too-few-words'
  | 'too-many-words'
  | 'too-few-groups'
  | 'disconnected'
  | 'wrong-size';

/** Counted from 1. A problem that marks no cell of the grid has its file's line as `row`, and the cell of that line. */
export interface Place {
  /** The line of the file. Only the files of 2015 go without: there it is `row`. */
  readonly line?: number | undefined;
  readonly row?: number;
  readonly column?: number;
}

export interface Problem extends Place {
  readonly severity: Severity;
  readonly stage: Stage;
  readonly code: ProblemCode;
  readonly message: string;
  /** The cells of the grid to mark; empty if none. */
  readonly cells: readonly Cell[];
}

export interface Findings {
  readonly problems: readonly Problem[];
  /** How many more of each code there are than `problems` lists. */
  readonly omitted: Partial<Record<ProblemCode, number>>;
}

export const NO_FINDINGS: Findings = { problems: [], omitted: {} };

export function severityOf(code: ProblemCode): Severity {
  return WARNING_CODES.some((warning) => warning === code) ? 'warning' : 'error';
}

export function hasError({ problems }: Findings): boolean {
  return problems.some((problem) => problem.severity === 'error');
}

export function omittedCounts({ omitted }: Findings): [ProblemCode, number][] {
  return Object.entries(omitted) as [ProblemCode, number][];
}

export function describePlace({ stage, line, row, column, cells }: Problem): string {
  const isInGrid = cells.length > 0 || (line === undefined && stage !== 'wordlist');
  const parts = isInGrid ? { line, row, column } : { line: line ?? row, cell: column };
  return Object.entries(parts)
    .flatMap(([name, number]) => (number === undefined ? [] : `${name} ${number}`))
    .join(', ');
}
