import { check, type Report } from '../check';
import { describePlace, type Problem, type ProblemCode } from '../problem';
import type { WordListReading } from '../reading/word-list';
import { plural } from '../text';
import { sortByName } from './name-order';

/** The little of an entry's report that a ranking shows, so that thousands can be held. */
export interface Result {
  /** The path from the folder common to all entries, with `/` between its parts. */
  readonly file: string;
  readonly valid: boolean;
  readonly score: number;
  /** The first error, with its place. Null where the entry is valid. */
  readonly problem: { readonly code: ProblemCode; readonly text: string } | null;
}

export type Ranked<Entry extends Result = Result> = Entry & { readonly rank: number };

export function resultOf(file: string, { valid, score, problems }: Report): Result {
  const error = problems.find(({ severity }) => severity === 'error');
  return { file, valid, score, problem: error ? { code: error.code, text: placedMessage(error) } : null };
}

function placedMessage(problem: Problem): string {
  const place = describePlace(problem).replace(/^./, (letter) => letter.toUpperCase());
  return place === '' ? problem.message : `${place}: ${problem.message}`;
}

export function unreadableReport(list: WordListReading, strict: boolean, message: string): Report {
  const report = check(list, null, strict);
  const problem: Problem = { severity: 'error', stage: 'grid', code: 'unreadable', message, cells: [] };
  return { ...report, valid: false, hasGrid: true, problems: [...report.problems, problem] };
}

/** Best first, and invalid entries last. Equals share a rank, as in 1, 2, 2, 4, and stand in name order. */
export function rank<Entry extends Result>(entries: readonly Entry[]): Ranked<Entry>[] {
  const ordered = sortByName(entries, ({ file }) => file).sort(compareMerit);
  let shared = 1;
  return ordered.map((entry, index) => {
    if (compareMerit(ordered[index - 1] ?? entry, entry) !== 0) shared = index + 1;
    return { ...entry, rank: shared };
  });
}

function compareMerit(a: Result, b: Result): number {
  return Number(b.valid) - Number(a.valid) || b.score - a.score;
}

/** "5 entries: 3 valid, 2 invalid." */
export function describeRanking(results: readonly Result[]): string {
  const valid = results.filter((result) => result.valid).length;
  return `${countEntries(results.length)}: ${valid} valid, ${results.length - valid} invalid.`;
}

export function countEntries(count: number): string {
  return `${count} ${count === 1 ? 'entry' : 'entries'}`;
}

/** Why a ranking is empty, where `found` files were there before the pattern narrowed them. */
export function describeNoEntries(found: number): string {
  if (found === 0) return 'There are no entries: no .txt file was found.';
  return `The pattern matches none of the ${plural(found, 'file')} found. It must fit a whole name, as *ann* does.`;
}
