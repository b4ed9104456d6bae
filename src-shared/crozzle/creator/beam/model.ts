import type { LevelName } from '../../levels';
import { MARGINS, type Margins } from './tuning';
import fitted from './weights.json';

/** All that the beam knows of a level beyond its rules. */
export interface Model extends Margins {
  readonly weights: readonly number[];
}

const WEIGHTS: Partial<Record<LevelName, readonly number[]>> = fitted;

export function modelOf(level: LevelName): Model | undefined {
  const [margins, weights] = [MARGINS[level], WEIGHTS[level]];
  return margins && weights && { ...margins, weights };
}
