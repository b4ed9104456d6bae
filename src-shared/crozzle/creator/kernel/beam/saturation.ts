// Where a level limits a word's crossings, the last one allowed closes all its other letters.
import { lowest } from '../bits';
import { crossings, owners, slots } from '../board';
import { isCrossable } from '../fit';
import { maxCrossings } from '../level';
import { closed, taken } from '../line';
import { lineOf, positionOf, slotAt } from '../slots';
import { lengths, REACH } from '../word-index';
import { noteAt, placeAt, WORTH } from './survey';

/** The letters of the line in view that a word along it may cross. */
export function crossableInView(direction: i32, line: i32): u64 {
  let open = taken & ~closed;
  if (maxCrossings >= REACH) return open;
  for (let cells = open; cells !== 0; cells &= cells - 1) {
    if (!isCrossable(slotAt(direction, line, lowest(cells)))) open &= ~(cells & -cells);
  }
  return open;
}

/** The promise of a word's letters, but for the one on this line and its two neighbours, which any crossing closes. */
function promiseAwayFrom(word: i32, direction: i32, line: i32): f32 {
  const position = lineOf(slots[word]);
  let promise: f32 = 0;
  for (let other = positionOf(slots[word]), end = other + lengths[word]; other < end; other++) {
    if (abs(other - line) > 1) promise += noteAt(WORTH, placeAt(direction, other, position));
  }
  return promise;
}

/** For a new word along a line, which crosses these of its cells. */
export function changeBySaturation(direction: i32, line: i32, crossed: u64): f32 {
  let change: f32 = 0;
  if (maxCrossings >= REACH) return change;
  for (; crossed !== 0; crossed &= crossed - 1) {
    const word: i32 = owners[slotAt(direction, line, lowest(crossed)) ^ 1];
    if (crossings[word] + 1 === maxCrossings) change -= promiseAwayFrom(word, direction, line);
  }
  return change;
}
