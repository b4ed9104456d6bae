// Fits a level's weights for the search that the level has.
import { choose } from '../../src-shared/crozzle/creator/choose';
import { LEVEL_NAMES, LEVELS, type LevelName } from '../../src-shared/crozzle/rules/levels';
import { fitBeam } from './beam/fit';
import type { Fitted, Fitting } from './fitting';
import { fitSweep } from './sweep/fit';

/** The search that a level has on a contest's grid. */
export function searchOf(level: LevelName): string {
  return choose({ puzzle: { rules: LEVELS[level], rows: 10, columns: 15, words: [] } });
}

export const FITTED_LEVELS = LEVEL_NAMES.filter((level) => searchOf(level) !== 'anneal');

export function fit(fitting: Fitting): Generator<Fitted> {
  return searchOf(fitting.level) === 'beam' ? fitBeam(fitting) : fitSweep(fitting);
}
