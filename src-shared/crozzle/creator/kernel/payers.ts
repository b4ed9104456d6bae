// Whether a debt could be paid, judged before its word is laid. Most could not, and laying costs far more.
import { roomAfter, roomBefore } from './bits';
import { EMPTY, freeHooks, letters, WALL } from './board';
import { isCrossable } from './fit';
import { closed, origin, viewLine } from './line';
import { lineOf, positionOf, stride } from './slots';
import { AFTER, armAccepts, armAtMost, BEFORE, firstChunk, REACH } from './word-index';

function holdsLetter(slot: i32): bool {
  const letter = letters[slot >> 1];
  return letter !== EMPTY && letter !== WALL;
}

/** Whether a free word has room to run through a new `letter` at this empty slot and through its neighbours. */
export function isPayable(slot: i32, letter: i32): bool {
  const previous = slot - stride(slot);
  const next = slot + stride(slot);
  const hasPrevious = holdsLetter(previous);
  const hasNext = holdsLetter(next);
  if ((hasPrevious && !isCrossable(previous)) || (hasNext && !isCrossable(next))) return false;
  for (let chunk = firstChunk[letter]; chunk < firstChunk[letter + 1]; chunk++) {
    let hooks = freeHooks[chunk];
    if (hasPrevious) hooks = v128.and(hooks, armAccepts(chunk, BEFORE, 1, letters[previous >> 1]));
    if (hasNext) hooks = v128.and(hooks, armAccepts(chunk, AFTER, 1, letters[next >> 1]));
    if (v128.any_true(hooks) && v128.any_true(v128.and(hooks, hooksWithRoom(chunk, slot)))) return true;
  }
  return false;
}

function hooksWithRoom(chunk: i32, slot: i32): v128 {
  viewLine(slot & 1, lineOf(slot), positionOf(slot));
  const at = positionOf(slot) - origin;
  return v128.and(
    armAtMost(chunk, BEFORE, min(REACH, roomBefore(closed, at))),
    armAtMost(chunk, AFTER, min(REACH, roomAfter(closed, at))),
  );
}
