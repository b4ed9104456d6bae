import { DIE_FACES, payoutFor, TILE_COUNT } from '../rules';
import { choicesOf } from '../shut-the-box';
import type { ShutTheBoxView, Tiles } from '../view';
import { ROUNDING } from './rounding';

/** What a round that ends with so many tiles up is worth. More is better. */
export type Objective = (tilesUp: number) => number;

export const BEST_RETURN: Objective = (tilesUp) => payoutFor('shut-the-box', tilesUp).times;
export const SHUT_BOX: Objective = (tilesUp) => (tilesUp === 0 ? 1 : 0);
export const FEWEST_TILES: Objective = (tilesUp) => -tilesUp;

export interface ChoiceAdvice {
  readonly tiles: Tiles;
  /** The mean of the objective, with best play from there on. For `BEST_RETURN` it is in stakes. */
  readonly worth: number;
  readonly best: boolean;
}

const bitsOf = (tiles: Tiles): number => tiles.reduce((bits, tile) => bits | (1 << (tile - 1)), 0);
const countBits = (bits: number): number => bits.toString(2).replaceAll('0', '').length;

const FACES = Array.from({ length: DIE_FACES }, (_, place) => place + 1);
const CHOICES_BY_ROLL = FACES.flatMap((first) => FACES.map((second) => choicesOf([first, second]).map(bitsOf)));

/** The worth, before a roll, of every set of tiles. A move only clears bits, so it leads to a set already solved. */
function solve(objective: Objective): Float64Array {
  const worths = new Float64Array(2 ** TILE_COUNT);
  for (let up = 0; up < worths.length; up++) {
    const stuck = objective(countBits(up));
    let total = 0;
    for (const choices of CHOICES_BY_ROLL) {
      let best = -Infinity;
      for (const choice of choices) if ((up & choice) === choice) best = Math.max(best, worths[up ^ choice]!);
      total += best === -Infinity ? stuck : best;
    }
    worths[up] = total / CHOICES_BY_ROLL.length;
  }
  return worths;
}

const solved = new WeakMap<Objective, Float64Array>();

/** What these tiles are worth before a roll, with best play. */
export function worthOfTiles(up: Tiles, objective: Objective = BEST_RETURN): number {
  const worths = solved.get(objective) ?? solve(objective);
  solved.set(objective, worths);
  return worths[bitsOf(up)] ?? Number.NaN;
}

/** One entry for each of the view's choices, in their order. */
export function adviseChoices({ up, choices }: ShutTheBoxView, objective: Objective = BEST_RETURN): ChoiceAdvice[] {
  const weighed = choices.map((tiles) => {
    const left = up.filter((tile) => !tiles.includes(tile));
    return { tiles, worth: worthOfTiles(left, objective) };
  });
  const most = Math.max(...weighed.map(({ worth }) => worth));
  return weighed.map((choice) => ({ ...choice, best: most - choice.worth < ROUNDING }));
}
