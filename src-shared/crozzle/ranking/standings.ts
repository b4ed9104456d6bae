import type { Report } from '../check';
import type { Problem, ProblemCode } from '../problem';
import { plural } from '../text';
import { placedMessage } from './assessment';
import { sortByName } from './name-order';
import { numberRepeats } from './same-grid';
import { describeSkipped, type Skipped } from './skipped';

/** The little of an entry's report that a ranking shows, so that thousands can be held. */
export interface Result {
  /** The path from the folder common to all entries, with `/` between its parts. */
  readonly file: string;
  readonly valid: boolean;
  readonly score: number;
  /** The first error, with its place. Null where the entry is valid. */
  readonly problem: { readonly code: ProblemCode; readonly text: string } | null;
}

export interface Contender extends Result {
  /** Equal for entries that have the same grid. Null where there is no grid to compare. */
  readonly gridKey: string | null;
}

export type Ranked<Entry extends Result = Result> = Entry & {
  readonly rank: number;
  /** The number of the group that shares this entry's grid. Null where no other entry has it. */
  readonly sameGrid: number | null;
};

export function resultOf(file: string, { valid, score, problems }: Report): Result {
  const error = problems.find(({ severity }) => severity === 'error');
  return { file, valid, score, problem: error ? { code: error.code, text: placedMessage(error) } : null };
}

/** `report` is of the marker's files alone. */
export function unreadableReport(report: Report, message: string): Report {
  const problem: Problem = { severity: 'error', stage: 'grid', code: 'unreadable', message, cells: [] };
  return { ...report, valid: false, hasGrid: true, problems: [...report.problems, problem] };
}

/** Best first, and invalid entries last. Equals share a rank, as in 1, 2, 2, 4, and stand in name order. */
export function rank<Entry extends Contender>(entries: readonly Entry[]): Ranked<Entry>[] {
  const ordered = sortByName(entries, ({ file }) => file).sort(compareMerit);
  const groups = numberRepeats(ordered.map(({ gridKey }) => gridKey));
  let shared = 1;
  return ordered.map((entry, index) => {
    if (compareMerit(ordered[index - 1] ?? entry, entry) !== 0) shared = index + 1;
    return { ...entry, rank: shared, sameGrid: groups.get(entry.gridKey) ?? null };
  });
}

function compareMerit(a: Result, b: Result): number {
  return Number(b.valid) - Number(a.valid) || b.score - a.score;
}

/** The names in each group, group 1 first. It takes a whole ranking. */
export function sameGridGroups(rows: readonly Ranked[]): string[][] {
  const groups: string[][] = [];
  for (const { file, sameGrid } of rows) if (sameGrid !== null) (groups[sameGrid - 1] ??= []).push(file);
  return groups;
}

/** "5 entries: 3 valid, 2 invalid. 2 have the same grid as another. 1 file skipped." */
export function describeRanking(rows: readonly Ranked[], skipped: readonly Skipped[]): string {
  const valid = rows.filter((row) => row.valid).length;
  const alike = rows.filter(({ sameGrid }) => sameGrid !== null).length;
  const sentences = [
    `${rows.length} ${rows.length === 1 ? 'entry' : 'entries'}: ${valid} valid, ${rows.length - valid} invalid.`,
    alike === 0 ? '' : `${alike} ${alike === 1 ? 'has' : 'have'} the same grid as another.`,
    describeSkipped(skipped),
  ];
  return sentences.filter((sentence) => sentence !== '').join(' ');
}

/** Why a ranking is empty, where `found` files were there before the pattern narrowed them. */
export function describeNoEntries(found: number): string {
  if (found === 0) return 'There are no entries: no .txt, .czl or .crozzle file was found.';
  return `Nothing matches among the ${plural(found, 'file')} found. A pattern must fit a whole name, as *ann* does.`;
}
