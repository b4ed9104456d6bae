import type { Report } from './check';
import type { Problem } from './problem';

export type ProblemJson = Omit<Problem, 'cells'>;

/** Scripts rely on these fields. */
export interface ReportJson extends Pick<
  Report,
  'valid' | 'score' | 'strict' | 'level' | 'rows' | 'columns' | 'omitted'
> {
  readonly problems: readonly ProblemJson[];
}

export function reportToJson({ valid, score, strict, level, rows, columns, problems, omitted }: Report): ReportJson {
  return { valid, score, strict, level, rows, columns, problems: problems.map(problemToJson), omitted };
}

function problemToJson({ severity, stage, code, message, row, column, line }: Problem): ProblemJson {
  const place = Object.entries({ row, column, line }).filter(([, number]) => number !== undefined);
  return { severity, stage, code, message, ...Object.fromEntries(place) };
}
