// The words that a search is given, and what the locked ones among them still lack.
import { crossings, NONE, slots } from '../board';
import { isOpenPair, NO_FIT, openPairsOf } from '../fit';
import { leastCrossings } from '../rules';
import { cellAt, grid, stride } from '../slots';
import { lengths, MOST_HOOKS, MOST_WORDS } from '../word-index';
import { eject, isLocked, place, placed } from './journal';

@unmanaged
class Locks {
  count: i32;
  pairCount: i32;
}

export const locks = fixedRecord<Locks>();
const lockedWords = fixedArray<i32>(MOST_WORDS);
/** The pairs that locked words make with each other. */
const lockedPairs = fixedArray<i32>(MOST_HOOKS);

/** The slot of a word at that place, or NONE if it would leave the grid. */
function slotInside(word: i32, row: i32, column: i32, direction: i32): i32 {
  const last = lengths[word] - 1;
  const endsInside = row + direction * last < grid.rows && column + (1 - direction) * last < grid.columns;
  return min(row, column) >= 0 && endsInside ? cellAt(row, column) * 2 + direction : NONE;
}

/** Lays a word if it is free and breaks no rule that cannot be mended. True if it then lies there. */
export function layGiven(word: i32, row: i32, column: i32, direction: i32): bool {
  const slot = slotInside(word, row, column, direction);
  if (slot === NONE) return false;
  if (slots[word] === NONE && openPairsOf(word, slot) !== NO_FIT) place(word, slot);
  return slots[word] === slot;
}

/** Locks all that is on the board. */
export function lockGiven(): void {
  for (let rank = 0; rank < placed.size; rank++) {
    const word = placed.at(rank);
    isLocked[word] = true;
    lockedWords[locks.count++] = word;
    for (let offset = 0; offset < lengths[word]; offset++) {
      if (isOpenPair(slotAcross(word, offset))) lockedPairs[locks.pairCount++] = slotAcross(word, offset);
    }
  }
}

/** Removes the words that break a rule, unless they are locked, and returns how many words stay. */
export function pruneGiven(): i32 {
  for (let sizeBefore = NONE; sizeBefore !== placed.size;) {
    sizeBefore = placed.size;
    for (let rank = placed.size - 1; rank >= 0; rank--) if (breaksRule(placed.at(rank))) eject(placed.at(rank));
  }
  return placed.size;
}

/** Whether the word lacks a crossing or has a letter in an open pair. Laying it has seen to its other rules. */
export function breaksRule(word: i32): bool {
  for (let offset = 0; offset < lengths[word]; offset++) {
    const slot = slotAcross(word, offset);
    if (isOpenPair(slot) || isOpenPair(slot - stride(slot))) return true;
  }
  return lacksCrossing(word);
}

/** Whether a placed word crosses none, and must. Any further crossings that it needs are a quota. */
export function lacksCrossing(word: i32): bool {
  return crossings[word] === 0 && leastCrossings[slots[word] & 1] > 0;
}

/** A move removes any other word that breaks a rule, but not a locked one. */
export function countLockFaults(): i32 {
  let faults = 0;
  for (let at = 0; at < locks.count; at++) if (lacksCrossing(lockedWords[at])) faults++;
  for (let at = 0; at < locks.pairCount; at++) if (isOpenPair(lockedPairs[at])) faults++;
  return faults;
}

/** The slot that crosses a placed word at one of its letters. */
function slotAcross(word: i32, offset: i32): i32 {
  return (slots[word] + offset * stride(slots[word])) ^ 1;
}
