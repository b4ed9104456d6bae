import type { LevelName } from '../../levels';
import { weightsOf } from '../weights';
import { MARGINS, type Margins } from './tuning';

/** All that the beam knows of a level beyond its rules. */
export interface Model extends Margins {
  readonly weights: readonly number[];
}

export function modelOf(level: LevelName): Model | undefined {
  const margins = MARGINS[level];
  return margins && { ...margins, weights: weightsOf(level) };
}
