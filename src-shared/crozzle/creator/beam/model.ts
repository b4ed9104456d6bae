import type { LevelName } from '../../levels';
import type { Puzzle } from '../../puzzle';
import { weightsOf } from '../weights';
import { FEATURE_COUNT, PHASES } from './features';
import { BEAM, LARGE_GRID, MARGINS, type Margins } from './tuning';

/** All that the beam knows of a level beyond its rules. */
export interface Model extends Margins {
  readonly weights: readonly number[];
  /** The weights that tell a word's demand from its traits. */
  readonly usualDemand: readonly number[];
}

/** `fitted` is a level's part of ../weights.json. */
export function modelFrom(margins: Margins, fitted: readonly number[]): Model {
  const ofFeatures = FEATURE_COUNT * PHASES;
  return { ...margins, weights: fitted.slice(0, ofFeatures), usualDemand: fitted.slice(ofFeatures) };
}

export function modelOf(level: LevelName): Model | undefined {
  const margins = MARGINS[level];
  return margins && modelFrom(margins, weightsOf(level));
}

export function modelFor({ level, rows, columns }: Puzzle): Model | undefined {
  const own = modelOf(level);
  const { leastCells, leastSide, modelledOn, passesEnd, polishWarmth } = LARGE_GRID;
  const isLarge = rows * columns >= leastCells || Math.max(rows, columns) >= leastSide;
  if (!own) return undefined;
  if (isLarge) return { ...modelOf(modelledOn)!, passesEnd, polishWarmth };
  return { ...own, heedsDemand: own.heedsDemand && rows * columns <= BEAM.mostCellsForDemand };
}
