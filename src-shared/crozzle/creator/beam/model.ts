import type { LevelName } from '../../levels';
import { PHASES, TALLIES, WORD_BY_DENSITY_RANK } from './features';
import { MARGINS, type Margins } from './tuning';
import fitted from './weights.json';

/** All that the beam knows of a level beyond its rules. */
export interface Model extends Margins {
  readonly weights: readonly number[];
}

const WEIGHTS: Partial<Record<LevelName, readonly number[]>> = fitted;

/** The bonus is whole for the densest words on an empty grid, and falls to nothing with rank and with fullness. */
function withRichBonus(weight: number, at: number, bonus: number): number {
  const [rank, phase] = [Math.floor(at / PHASES) - WORD_BY_DENSITY_RANK, at % PHASES];
  const isRank = rank >= 0 && rank < TALLIES;
  return isRank ? weight + bonus * (1 - rank / (TALLIES - 1)) * (1 - phase / (PHASES - 1)) : weight;
}

export function modelOf(level: LevelName): Model | undefined {
  const [margins, weights] = [MARGINS[level], WEIGHTS[level]];
  return (
    margins &&
    weights && { ...margins, weights: weights.map((weight, at) => withRichBonus(weight, at, margins.richBonus)) }
  );
}
