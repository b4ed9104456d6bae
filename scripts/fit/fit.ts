// Fits a level's weights for the search that the level has.
import { SWEPT_LEVELS } from '../../src-shared/crozzle/creator/sweep/tuning';
import type { LevelName } from '../../src-shared/crozzle/levels';
import { fitBeam } from './beam/fit';
import type { Fitting } from './fitting';
import { fitSweep } from './sweep/fit';

export function needsTracing(level: LevelName, rounds: number): boolean {
  return rounds > 0 && !SWEPT_LEVELS.includes(level);
}

export function* fit(fitting: Fitting): Generator<{ lists: number; weights: number[] }> {
  for (const { lists, weights } of SWEPT_LEVELS.includes(fitting.level) ? fitSweep(fitting) : fitBeam(fitting)) {
    yield { lists, weights: Array.from(weights, (weight) => Number(weight.toFixed(2))) };
  }
}
