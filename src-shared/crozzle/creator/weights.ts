import type { LevelName } from '../levels';
import fitted from './weights.json';

const WEIGHTS: Partial<Record<LevelName, readonly number[]>> = fitted;

/** For the level's beam or its sweep, as `npm run fit` wrote them. A level that is only annealed has none. */
export function weightsOf(level: LevelName): readonly number[] {
  return WEIGHTS[level] ?? [];
}
