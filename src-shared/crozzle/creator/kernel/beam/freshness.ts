// A letter that has been open for a while was tried by the state's forebears, and whatever good it offered lives on in
// other states. So a child competes with a bonus on the letters of its new words, which it loses once it is a parent.
import { owners } from '../board';
import { MOST_WORDS } from '../word-index';
import { layers, placed, wordOfMove } from './frame';

const factors = fixedArray<f32>(MOST_WORDS);
export let freshFactor: f32 = 1;

export function tuneFreshness(bonus: f32): void {
  freshFactor = 1 + bonus;
}

/** The words beyond this depth are the new ones. */
export function markFreshWords(parentDepth: i32): void {
  for (let depth = 1; depth <= placed; depth++) {
    factors[wordOfMove(layers[depth].move)] = select<f32>(freshFactor, 1, depth > parentDepth);
  }
}

/** For an uncrossed letter. */
export function freshnessAt(slot: i32): f32 {
  return factors[owners[slot ^ 1]];
}
