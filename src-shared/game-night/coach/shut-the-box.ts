import { DIE_FACES, payoutFor, RULES, TILE_COUNT } from '../rules';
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

/** The tiles that the best of these choices leaves up. Null where none of them is legal. */
function bestLeft(up: number, choices: readonly number[], worths: Float64Array): number | null {
  let best: number | null = null;
  for (const choice of choices) {
    if ((up & choice) === choice && (best === null || worths[up ^ choice]! > worths[best]!)) best = up ^ choice;
  }
  return best;
}

/** The worth, before a roll, of every set of tiles. A move only clears bits, so it leads to a set already solved. */
function solve(objective: Objective): Float64Array {
  const worths = new Float64Array(2 ** TILE_COUNT);
  for (let up = 0; up < worths.length; up++) {
    const stuck = objective(countBits(up));
    let total = 0;
    for (const choices of CHOICES_BY_ROLL) {
      const left = bestLeft(up, choices, worths);
      total += left === null ? stuck : worths[left]!;
    }
    worths[up] = total / CHOICES_BY_ROLL.length;
  }
  return worths;
}

const solved = new WeakMap<Objective, Float64Array>();

function worthsFor(objective: Objective): Float64Array {
  const worths = solved.get(objective) ?? solve(objective);
  solved.set(objective, worths);
  return worths;
}

/** What these tiles are worth before a roll, with best play. */
export function worthOfTiles(up: Tiles, objective: Objective = BEST_RETURN): number {
  return worthsFor(objective)[bitsOf(up)] ?? Number.NaN;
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

/** The chance that a round returns 0, 1, 2 or 3 stakes, where every move is the one that the coach advises. */
export function chancesOfBoxReturns(): number[] {
  const worths = worthsFor(BEST_RETURN);
  const returns = RULES['shut-the-box'].payouts.map(() => 0);
  // The chance of coming to each set of tiles flows down from the full box.
  const reached = new Float64Array(worths.length).fill(1, -1);
  for (let up = reached.length - 1; up >= 0; up--) {
    const share = reached[up]! / CHOICES_BY_ROLL.length;
    if (share === 0) continue;
    const stuck = BEST_RETURN(countBits(up));
    for (const choices of CHOICES_BY_ROLL) {
      const left = bestLeft(up, choices, worths);
      if (left === null) returns[stuck]! += share;
      else reached[left]! += share;
    }
  }
  return returns;
}
