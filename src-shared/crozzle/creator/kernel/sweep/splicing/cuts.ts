// Describes one state at each cut. A cut lies above the row of its number, and its seam is the down words that pass it.
import { MOST_ROWS } from '../../../sweep/layout';
import { bit, scrambled, span } from '../../bits';
import { lengths } from '../../word-index';
import { column, height } from '../cursor';
import { Draft } from '../draft';
import * as placed from './placed';

const BYTES = (MOST_ROWS + 1) * sizeof<u64>();

/** By row, with a bit for each column. */
const letters = changetype<StaticArray<u64>>(memory.data(BYTES, 16));
/** By cut: the columns of its seam, the hash of that, and the hash of the rows above it. */
const seamColumns = changetype<StaticArray<u64>>(memory.data(BYTES, 16));
export const seams = changetype<StaticArray<u64>>(memory.data(BYTES, 16));
const hashesAbove = changetype<StaticArray<u64>>(memory.data(BYTES, 16));

/** These hashes are added up, and sums of mere products would often be equal. */
function hashOf(bits: i32): u64 {
  const once = scrambled(bits as u64);
  return scrambled(once ^ (once >> 32));
}

function noteDownWord(move: i32): void {
  const firstRow = placed.firstRowOf(move);
  const ownColumn = bit(placed.firstColumnOf(move));
  const hash = hashOf(move);
  letters[firstRow] |= ownColumn;
  for (let row = firstRow + 1, end = firstRow + lengths[placed.wordOf(move)]; row < end; row++) {
    letters[row] |= ownColumn;
    seamColumns[row] |= ownColumn;
    seams[row] += hash;
  }
}

export function describeCuts(state: Draft): void {
  for (let row = 0; row < height; row++) {
    letters[row] = seamColumns[row] = 0;
    // No move is negative.
    seams[row] = hashOf(~row);
    hashesAbove[row + 1] = hashesAbove[row] + hashOf(state.at(row) * MOST_ROWS + row);
  }
  placed.clear();
  placed.read(state.history, 0, placed.ALL_ROWS);
  for (let k = 0; k < placed.downCount; k++) noteDownWord(placed.downMoves[k]);
  for (let k = 0; k < placed.acrossCount; k++) {
    letters[placed.firstRowOf(placed.acrossMoves[k])] |= placed.columnsOf(placed.acrossMoves[k]);
  }
}

/** Of its rows alone, as with twins. */
export function hashOfHalf(cut: i32, isUpper: bool): u64 {
  return isUpper ? hashesAbove[cut] : hashesAbove[height] - hashesAbove[cut];
}

/** The swept columns in which the half has a letter at the cut, other than the seam's. */
export function edgeOfHalf(cut: i32, isUpper: bool): u64 {
  return letters[isUpper ? cut - 1 : cut] & ~seamColumns[cut] & span(0, column + 1);
}
