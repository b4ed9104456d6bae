import { sortByName } from './name-order';
import type { Ranked } from './standings';

export type Column = 'rank' | 'file' | 'score' | 'sameGrid' | 'problem';

export interface Sorting {
  readonly column: Column;
  readonly descending: boolean;
}

export const BY_RANK: Sorting = { column: 'rank', descending: false };

/** A second click on a heading turns its order round. The first puts the best, or the As, on top. */
export function sortingAfterClick(sorting: Sorting, column: Column): Sorting {
  return { column, descending: column === sorting.column ? !sorting.descending : column === 'score' };
}

/** Takes rows in the order of their ranks. */
export function sortRows(rows: readonly Ranked[], { column, descending }: Sorting): Ranked[] {
  const sign = descending ? -1 : 1;
  if (column === 'rank' || column === 'score') return rows.toSorted((a, b) => sign * (a[column] - b[column]));
  const ascending = sortByName(rows, SORT_KEYS[column]);
  return descending ? ascending.reverse() : ascending;
}

/** Rows of a kind are gathered, and those with an empty cell come after them. */
const SORT_KEYS = {
  file: ({ file }: Ranked) => file,
  sameGrid: ({ sameGrid }: Ranked) => String(sameGrid ?? '~'),
  problem: ({ problem }: Ranked) => problem?.code ?? '~',
};
