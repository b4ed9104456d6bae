// Words with their places, as they are read from the history. Each is a move of one word.
import {
  ACROSS_SHIFT,
  COLUMN_SHIFT,
  DOWN_SHIFT,
  MOST_ROWS,
  MOST_WORDS,
  ROW_SHIFT,
  WORD_MASK,
} from '../../../sweep/layout';
import { span } from '../../bits';
import { lengths } from '../../word-index';
import { moveOfNode, nodeBefore } from '../history';

export const ALL_ROWS = -1;
const DOWN_WORD = WORD_MASK << DOWN_SHIFT;
const ACROSS_WORD = WORD_MASK << ACROSS_SHIFT;

/** Room for the words of two states, and for the move that `read` writes past them. */
const BYTES = (2 * MOST_WORDS + 1) * sizeof<i32>();
export const downMoves = changetype<StaticArray<i32>>(memory.data(BYTES, 16));
export const acrossMoves = changetype<StaticArray<i32>>(memory.data(BYTES, 16));
export let downCount = 0;
export let acrossCount = 0;

export function wordOf(move: i32): i32 {
  return (((move >> DOWN_SHIFT) | (move >> ACROSS_SHIFT)) & WORD_MASK) - 1;
}

export function firstRowOf(move: i32): i32 {
  return (move >> ROW_SHIFT) & (MOST_ROWS - 1);
}

export function firstColumnOf(move: i32): i32 {
  return move >> COLUMN_SHIFT;
}

/** Of an across word, with a bit for each. */
export function columnsOf(move: i32): u64 {
  return span(firstColumnOf(move), lengths[wordOf(move)]);
}

export function clear(): void {
  downCount = acrossCount = 0;
}

/** Adds the words that begin in a set of rows, from a node back to one of its forebears, which is left out. */
export function read(node: i32, forebear: i32, rows: i32): void {
  // No branch could be predicted here, so every move is written, and only some are counted.
  for (; node !== forebear; node = nodeBefore(node)) {
    const move = moveOfNode(node);
    const isWanted = (rows >> firstRowOf(move)) & 1;
    downMoves[downCount] = move & ~ACROSS_WORD;
    downCount += isWanted & (((move & DOWN_WORD) !== 0) as i32);
    acrossMoves[acrossCount] = move & ~DOWN_WORD;
    acrossCount += isWanted & (((move & ACROSS_WORD) !== 0) as i32);
  }
}
