import type { LevelName } from '../../levels';
import type { Puzzle } from '../../puzzle';
import { weightsOf } from '../weights';
import { LARGE_GRID, MARGINS, type Margins } from './tuning';

/** All that the beam knows of a level beyond its rules. */
export interface Model extends Margins {
  readonly weights: readonly number[];
}

export function modelOf(level: LevelName): Model | undefined {
  const margins = MARGINS[level];
  return margins && { ...margins, weights: weightsOf(level) };
}

export function modelFor({ level, rows, columns }: Puzzle): Model | undefined {
  const own = modelOf(level);
  const { leastCells, leastSide, modelledOn, passesEnd, polishWarmth } = LARGE_GRID;
  const isLarge = rows * columns >= leastCells || Math.max(rows, columns) >= leastSide;
  return own && isLarge ? { ...modelOf(modelledOn)!, passesEnd, polishWarmth } : own;
}
