// Fits a level's weights for the search that the level has.
import { LEVELS, type LevelName } from '../../src-shared/crozzle/rules/levels';
import { fitBeam } from './beam/fit';
import type { Fitting } from './fitting';
import { fitSweep } from './sweep/fit';

export function needsTracing(level: LevelName, rounds: number): boolean {
  return rounds > 0 && LEVELS[level].groups.most === 1;
}

export function* fit(fitting: Fitting): Generator<{ lists: number; weights: number[] }> {
  for (const { lists, weights } of LEVELS[fitting.level].groups.most === 1 ? fitBeam(fitting) : fitSweep(fitting)) {
    yield { lists, weights: Array.from(weights, (weight) => Number(weight.toFixed(2))) };
  }
}
