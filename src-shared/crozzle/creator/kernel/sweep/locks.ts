// Locked words, as the sweep meets them: each must begin at its cell, and no word may lie in the way of one.
// The evaluation knows nothing of them.
import { MOST_CELLS } from '../../sweep/layout';
import { createBoard, lay, NONE, slots } from '../board';
import { openPairsOf, staysInside } from '../fit';
import { ACROSS, cellAt, DOWN } from '../slots';
import { wordList } from '../word-index';
import { cursor } from './context';
import { allWords, setAt, WordSet } from './word-sets';

/** By cell and direction: the words that may begin there, and whether one must. */
const allowed = fixedArray<v128>(2 * 2 * MOST_CELLS);
const isRequired = fixedArray<bool>(2 * MOST_CELLS);

/** At the cursor. */
export function allowedWords(direction: i32): WordSet {
  return setAt(allowed, 2 * cursor.cell + direction);
}

export function mustBeginWord(direction: i32): bool {
  return isRequired[2 * cursor.cell + direction];
}

export function prepareLocks(): void {
  createBoard(cursor.rowCount, cursor.columnCount);
  for (let at = 0; at < 2 * cursor.rowCount * cursor.columnCount; at++) setAt(allowed, at).copy(allWords());
}

/** The board holds the locked words, and nothing else. */
export function lockWord(word: i32, cell: i32, direction: i32): void {
  lay(word, slotOf(cell, direction));
  isRequired[2 * cell + direction] = true;
}

/** After the last `lockWord`. */
export function makeWayForLocks(): void {
  for (let cell = 0; cell < cursor.rowCount * cursor.columnCount; cell++) {
    for (let direction = ACROSS; direction <= DOWN; direction++) {
      for (let word = 0; word < wordList.count; word++) {
        if (!mayLieAt(word, slotOf(cell, direction))) setAt(allowed, 2 * cell + direction).remove(word);
      }
    }
  }
}

/** An open pair with a locked word is mostly a dead end, and one that shows only when the sweep gets there. */
function mayLieAt(word: i32, slot: i32): bool {
  if (slots[word] !== NONE) return slots[word] === slot;
  return staysInside(word, slot, 0) && openPairsOf(word, slot) === 0;
}

function slotOf(cell: i32, direction: i32): i32 {
  return 2 * cellAt(cell % cursor.rowCount, cell / cursor.rowCount) + direction;
}
