import type { Effort } from './effort';

/** At most `size` items that include one of every set, or null where there are none. By branch and bound. */
export function findHittingSet<Item>(sets: readonly (readonly Item[])[], size: number, effort: Effort): Item[] | null {
  const bySize = sets.toSorted((a, b) => a.length - b.length);
  const [smallest] = bySize;
  if (!smallest) return [];
  effort.spend(sets.reduce((sum, set) => sum + set.length, 0));
  if (countDisjoint(bySize) > size) return null;
  for (const [tried, item] of smallest.entries()) {
    // An answer that holds an item tried before would have been found then.
    const excluded = smallest.slice(0, tried);
    const rest = bySize.filter((set) => !set.includes(item)).map((set) => set.filter((it) => !excluded.includes(it)));
    const found = findHittingSet(rest, size - 1, effort);
    if (found) return [item, ...found];
  }
  return null;
}

/** Sets that share nothing need an item each, which bounds the answer from below. */
function countDisjoint<Item>(sets: readonly (readonly Item[])[]): number {
  const used = new Set<Item>();
  let count = 0;
  for (const set of sets) {
    if (set.some((item) => used.has(item))) continue;
    for (const item of set) used.add(item);
    count++;
  }
  return count;
}
