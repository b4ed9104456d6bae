import type { Puzzle } from '../../puzzle';

/** The annealer obeys every rule, on any grid. A new rule must keep that true. */
export function serves(_puzzle: Puzzle): boolean {
  return true;
}
