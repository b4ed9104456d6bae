import { LEVEL_NAMES, LEVELS } from '../../rules/levels';
import type { Puzzle } from '../../puzzle';
import type { Rules } from '../../rules/rules';
import { nearestModel } from '../nearest-model';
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

const FITTED = LEVEL_NAMES.flatMap((level) => {
  const margins = MARGINS[level];
  return margins ? { fittedFor: LEVELS[level], margins } : [];
});

export function modelOf(rules: Rules): Model {
  const { fittedFor, margins } = nearestModel(rules, FITTED);
  return modelFrom(margins, weightsOf(fittedFor));
}

export function modelFor({ rules, rows, columns }: Puzzle): Model {
  const own = modelOf(rules);
  const { leastCells, leastSide, modelledOn, passesEnd, polishWarmth } = LARGE_GRID;
  const isLarge = rows * columns >= leastCells || Math.max(rows, columns) >= leastSide;
  if (isLarge) return { ...modelOf(LEVELS[modelledOn]), passesEnd, polishWarmth };
  return { ...own, heedsDemand: own.heedsDemand && rows * columns <= BEAM.mostCellsForDemand };
}
