import { type Board, EMPTY, NONE, WALL } from './board';

export const NO_FIT = -1;

/**
 * The debts of a word at a slot, or NO_FIT where it breaks a rule that no further word can mend.
 * A debt is a new letter beside a letter of a parallel word: a third word must run through both.
 */
export function debtsOf(board: Board, word: number, first: number): number {
  const { letters, owners, crossings, maxCrossings } = board;
  const { text, textStart } = board.index;
  const stride = board.stride(first);
  const aside = board.stride(first ^ 1);
  if (first < stride || !mayEndBefore(board, first - stride, aside)) return NO_FIT;
  let debts = 0;
  let crossed = 0;
  let slot = first;
  for (let at = textStart[word]!, end = textStart[word + 1]!; at < end; at++, slot += stride) {
    const letter = letters[slot >> 1]!;
    if (letter === WALL) return NO_FIT;
    const flanked = isFlanked(board, slot, aside);
    if (flanked && !board.wordsMayTouch) return NO_FIT;
    if (letter === EMPTY) {
      if (isFlanked(board, slot ^ 1, aside)) return NO_FIT;
      if (flanked) debts++;
    } else if (letter !== text[at] || owners[slot] !== NONE || crossings[owners[slot ^ 1]!]! >= maxCrossings) {
      return NO_FIT;
    } else crossed++;
  }
  return crossed + debts <= maxCrossings && mayEndBefore(board, slot, aside) ? debts : NO_FIT;
}

/** Whether a word in the slot's direction runs through a cell on either side of it. */
export function isFlanked(board: Board, slot: number, aside: number): boolean {
  return (board.owners[slot - aside]! & board.owners[slot + aside]!) !== NONE;
}

/** Whether the slot and the next both hold letters that no word joins: a debt still to pay. */
export function isLoose(board: Board, slot: number): boolean {
  const { owners } = board;
  return owners[slot] === NONE && owners[slot ^ 1] !== NONE && owners[(slot + board.stride(slot)) ^ 1] !== NONE;
}

export function isInside(board: Board, word: number, row: number, column: number, direction: number): boolean {
  const last = board.index.lengths[word]! - 1;
  return (
    row >= 0 && column >= 0 && row + direction * last < board.rows && column + (1 - direction) * last < board.columns
  );
}

/** Whether a word is within the grid when its letter at `offset` lies at the slot. */
export function staysInside(board: Board, word: number, slot: number, offset: number): boolean {
  const direction = slot & 1;
  const row = board.rowOf(slot >> 1) - direction * offset;
  return isInside(board, word, row, board.columnOf(slot >> 1) - (1 - direction) * offset, direction);
}

function mayEndBefore(board: Board, slot: number, aside: number): boolean {
  const letter = board.letters[slot >> 1]!;
  return letter === WALL || (letter === EMPTY && (board.wordsMayTouch || !isFlanked(board, slot, aside)));
}
