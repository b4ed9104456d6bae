import type { Cell } from './puzzle';

export type Severity = 'error' | 'warning';
export type Stage = 'wordlist' | 'grid' | 'crozzle';

const WARNING_CODES = ['title-skipped', 'word-respelled', 'short-row', 'blank-marker'] as const;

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
  | 'unreadable'
  | 'bad-character'
  | 'too-few-rows'
  | 'outside-grid'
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

/** Counted from 1. In a word list these are the line, and the cell of that line. */
export interface Place {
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

export function severityOf(code: ProblemCode): Severity {
  return WARNING_CODES.some((warning) => warning === code) ? 'warning' : 'error';
}

export function hasError({ problems }: Findings): boolean {
  return problems.some((problem) => problem.severity === 'error');
}

export function omittedCounts({ omitted }: Findings): [ProblemCode, number][] {
  return Object.entries(omitted) as [ProblemCode, number][];
}

export function describePlace({ stage, row, column }: Problem): string {
  const [rowName, columnName] = stage === 'wordlist' ? ['line', 'cell'] : ['row', 'column'];
  if (row === undefined) return '';
  return column === undefined ? `${rowName} ${row}` : `${rowName} ${row}, ${columnName} ${column}`;
}
