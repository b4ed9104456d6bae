// All that the rest of the grid needs to know of one row, in 16 bits: a tail and three flags.
//
// Here the sweep has laid ZOO across and MAP down, and has come to the A. The bar shows how far each row is settled.
//
//     . M|         SETTLED | ENDED     no word began at the M, so a blank follows it
//     .|A          PENDING | "A"       an across word may yet begin here
//     .|P          PENDING | "P"
//     .|.          ENDED               the blank under MAP
//     Z|O O        "OO"                what is left of ZOO, which has no crossing yet
//     .|           OPEN                nothing is decided
import {
  BLANK,
  MOST_LETTERS,
  MOST_WORDS,
  SATURATED,
  Shape,
  Status,
  SYMBOLS,
  UNDECIDED,
  WALL,
} from '../../sweep/layout';
import { sharedCrossingLimit } from '../rules';
import { lengths, letterOf, wordList } from '../word-index';

/** What is left of an across word. Equal tails share one number, so that rows with the same future are equal. */
export type Tail = i32;
/** A tail and flags. */
export type Row = i32;

// The tails without letters.
/** Nothing is decided. */
export const OPEN: Tail = 0;
/** A blank must come, and then nothing is decided. */
export const ENDED: Tail = 1;
/** The row lies outside the grid. */
export const OUTSIDE: Tail = 2;

const TAIL_BITS = 13;
const MOST_TAILS = 1 << TAIL_BITS;

/** The row's word has a crossing. */
export const CROSSED = 1 << TAIL_BITS;
/** The row's cell in the current column is settled, and its tail begins in the next. */
export const SETTLED = CROSSED << 1;
/** The tail is one letter of a down word, at which an across word may yet begin. CROSSED speaks of the down word. */
export const PENDING = SETTLED << 1;
/** Every row is less than this. */
export const ROW_LIMIT = PENDING << 1;

// The tails are a trie of the words' endings: each is a symbol and a shorter tail.
@unmanaged
class Tails {
  count: i32;
}

export const tails = fixedRecord<Tails>();
export const firstSymbol = fixedArray<u8>(MOST_TAILS);
export const restOf = fixedArray<u16>(MOST_TAILS);
export const lettersLeft = fixedArray<u8>(MOST_TAILS);
/** By tail and symbol: the tail with that symbol before it, or 0. */
const longerTails = fixedArray<u16>(MOST_TAILS * SYMBOLS);
/** Of each word, after its first letter. */
export const tailOfWord = fixedArray<u16>(MOST_WORDS);
/** By length. Once a word may not be crossed again, its letters no longer matter. */
const saturatedTails = fixedArray<u16>(MOST_LETTERS);

function addTail(symbol: i32, rest: Tail, letters: i32): Tail {
  firstSymbol[tails.count] = symbol as u8;
  restOf[tails.count] = rest as u16;
  lettersLeft[tails.count] = letters as u8;
  return tails.count++;
}

function prepend(symbol: i32, rest: Tail): Tail {
  const at = rest * SYMBOLS + symbol;
  if (longerTails[at] === 0) longerTails[at] = addTail(symbol, rest, lettersLeft[rest] + 1) as u16;
  return longerTails[at];
}

export function indexTails(): void {
  addTail(UNDECIDED, OPEN, 0);
  addTail(BLANK, OPEN, 0);
  addTail(WALL, OUTSIDE, 0);
  for (let letter = 1; letter < SATURATED; letter++) prepend(letter, ENDED);
  saturatedTails[0] = ENDED as u16;
  for (let length = 1; length < MOST_LETTERS; length++) {
    saturatedTails[length] = prepend(SATURATED, saturatedTails[length - 1]) as u16;
  }
  for (let word = 0; word < wordList.count; word++) {
    let tail = ENDED;
    for (let offset = lengths[word] - 1; offset > 0; offset--) tail = prepend(letterOf(word, offset), tail);
    tailOfWord[word] = tail as u16;
  }
}

export function tailOfLetter(letter: i32): Tail {
  return longerTails[ENDED * SYMBOLS + letter];
}

/** One flag can count crossings only up to a limit of two, so the sweep serves that limit or none. */
export function limitsCrossings(): bool {
  return sharedCrossingLimit() === 2;
}

/** SATURATED counts as one. */
export function isLetter(symbol: i32): bool {
  return ((symbol - 1) as u32) < (SATURATED as u32);
}

export function tailOf(row: Row): Tail {
  return row & (MOST_TAILS - 1);
}

/** 0 or 1. */
export function crossingsOf(row: Row): i32 {
  return (row >> TAIL_BITS) & 1;
}

/** Whether neither the sweep nor a down word has reached the row in this column. */
export function isUnreached(row: Row): bool {
  return (row & (SETTLED | PENDING)) === 0;
}

/** What a new down word would meet in this column. A cell that was reached is as good as a blank: it is taken. */
export function symbolHere(row: Row): i32 {
  return isUnreached(row) ? firstSymbol[tailOf(row)] : BLANK;
}

export function tailInNextColumn(row: Row): Tail {
  if (row & PENDING) return OPEN;
  return row & SETTLED ? tailOf(row) : restOf[tailOf(row)];
}

/** The row once its letter in this column is settled without a down word. */
export function settledAlone(row: Row): Row {
  const rest: Tail = restOf[tailOf(row)];
  return SETTLED | rest | (rest === ENDED ? 0 : row & CROSSED);
}

/** The row once a down word has crossed its letter in this column. */
export function settledCrossed(row: Row): Row {
  const rest: Tail = restOf[tailOf(row)];
  if (rest === ENDED) return SETTLED | ENDED;
  return SETTLED | CROSSED | (crossingsOf(row) && limitsCrossings() ? saturatedTails[lettersLeft[rest]] : rest);
}

export function shapeOf(row: Row): Shape {
  if (row & PENDING) return Shape.Pending;
  if (row === OPEN) return Shape.Undecided;
  const tail = tailInNextColumn(row);
  if (tail === OPEN) return Shape.Open;
  return tail === OUTSIDE ? Shape.Outside : min<i32>(Shape.LongTail, Shape.Ended + lettersLeft[tail]);
}

export function statusOf(row: Row): Status {
  if (row & SETTLED) return Status.Settled;
  if (row & PENDING) return Status.Pending + crossingsOf(row);
  const symbol = symbolHere(row);
  if (symbol === UNDECIDED) return Status.Undecided;
  if (symbol === BLANK) return Status.Blank;
  if (symbol === WALL) return Status.Outside;
  return symbol === SATURATED ? Status.Saturated : Status.Letter + crossingsOf(row);
}
