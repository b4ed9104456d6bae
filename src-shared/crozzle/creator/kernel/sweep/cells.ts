// What a down word would meet in a cell, in one byte: 0 for a blank, or else the cell's kind and its sign.
import { BLANK, COLUMNS_FILLED, SIGNS } from '../../sweep/layout';
import { CROSSED, crossingsOf, isLetter, PENDING, signHere, tailInNextColumn, tailOf } from './rows';
import { firstSign, lettersLeft, OPEN, restOf, tailCount } from './tails';

/** The letters' kinds come last, so that the top bit of a byte marks a letter. */
enum Kind {
  /** No across word can reach it yet; one may begin in this column; one may begin at a down word's letter. */
  Open = 1,
  AfterUndecided,
  AfterPending,
  OfCrossedWord,
  OfUncrossedWord,
  LastChance,
}

/** For each content of a row, its cells in this column and the next ones. */
const CELLS_OF_ROW = memory.data(2 * PENDING * sizeof<u32>(), 16);

export function signOfCell(cell: i32): i32 {
  return cell & (SIGNS - 1);
}

/** From 0. */
export function kindOfCell(cell: i32): i32 {
  return cell / SIGNS - Kind.Open;
}

export function cellsAddressOf(row: i32): usize {
  return CELLS_OF_ROW + (row << 2);
}

export function cellInNextColumn(row: i32): i32 {
  return load<u8>(cellsAddressOf(row), 1);
}

function kindAt(row: i32, tail: i32, depth: i32): i32 {
  // So far ahead the kinds fare alike, and fewer of them make fewer different stretches.
  if (depth > 1) return lettersLeft[tail] > 0 ? Kind.OfCrossedWord : Kind.Open;
  if (lettersLeft[tail] > 0) {
    if (crossingsOf(row) > 0) return Kind.OfCrossedWord;
    return lettersLeft[tail] === 1 ? Kind.LastChance : Kind.OfUncrossedWord;
  }
  if (row & PENDING) return Kind.AfterPending;
  return row === OPEN && depth > 0 ? Kind.AfterUndecided : Kind.Open;
}

function cellOf(row: i32, tail: i32, depth: i32): i32 {
  const sign: i32 = firstSign[tail];
  return tail === OPEN || isLetter(sign) ? kindAt(row, tail, depth) * SIGNS + sign : BLANK;
}

/** After the tails. */
export function indexCells(): void {
  for (let flags = 0; flags < 2 * PENDING; flags += CROSSED) {
    for (let row = flags; row < flags + tailCount; row++) {
      store<u8>(cellsAddressOf(row), signHere(row) === BLANK ? BLANK : cellOf(row, tailOf(row), 0));
      for (let depth = 1, tail = tailInNextColumn(row); depth < COLUMNS_FILLED; depth++, tail = restOf[tail]) {
        store<u8>(cellsAddressOf(row) + depth, cellOf(row, tail, depth));
      }
    }
  }
}
