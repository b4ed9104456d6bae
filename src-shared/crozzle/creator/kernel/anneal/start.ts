// The words that a search is given, and what the locked ones among them still lack.
import { crossings, NONE, slots } from '../board';
import { isOpenPair, NO_FIT, openPairsOf } from '../fit';
import { cellAt, grid, stride } from '../slots';
import { lengths, wordList } from '../word-index';
import { eject, locked, order, place, placedCount } from './journal';

export let lockCount = 0;
export let lockedWords = new StaticArray<i32>(0);
/** Loose pairs of locked words. */
let lockedPairs = new StaticArray<i32>(0);
let pairCount = 0;

export function createLocks(): void {
  lockedWords = new StaticArray<i32>(wordList.count);
  lockedPairs = new StaticArray<i32>(wordList.letterCount);
}

/** The slot of a word at that place, or NONE if it would leave the grid. */
export function slotInside(word: i32, row: i32, column: i32, direction: i32): i32 {
  const last = lengths[word] - 1;
  const fits =
    min(row, column) >= 0 && row + direction * last < grid.rows && column + (1 - direction) * last < grid.columns;
  return fits ? cellAt(row, column) * 2 + direction : NONE;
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
  for (lockCount = 0; lockCount < placedCount; lockCount++) {
    const word = order[lockCount];
    locked[word] = true;
    lockedWords[lockCount] = word;
    for (let k = 0; k < lengths[word]; k++) {
      const pair = (slots[word] + k * stride(slots[word])) ^ 1;
      if (isOpenPair(pair)) lockedPairs[pairCount++] = pair;
    }
  }
}

/** Removes the words that are uncrossed or in debt, unless locked, and returns how many words stay. */
export function pruneGiven(): i32 {
  for (let before = NONE; before !== placedCount;) {
    before = placedCount;
    for (let rank = placedCount - 1; rank >= 0; rank--) if (isAtFault(order[rank])) eject(order[rank]);
  }
  return placedCount;
}

function isAtFault(word: i32): bool {
  for (let k = 0; k < lengths[word]; k++) {
    const pair = (slots[word] + k * stride(slots[word])) ^ 1;
    if (isOpenPair(pair) || isOpenPair(pair - stride(pair))) return true;
  }
  return crossings[word] === 0;
}

/** Moves remove any other word that is uncrossed or in debt, but not a locked one. */
export function countLockFaults(): i32 {
  let faults = 0;
  for (let k = 0; k < lockCount; k++) if (crossings[lockedWords[k]] === 0) faults++;
  for (let k = 0; k < pairCount; k++) if (isOpenPair(lockedPairs[k])) faults++;
  return faults;
}
