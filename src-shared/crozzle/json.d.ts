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
export declare function reportToJson({
  valid,
  score,
  strict,
  level,
  rows,
  columns,
  problems,
  omitted,
}: Report): ReportJson;
