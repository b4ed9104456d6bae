// The look-ahead: what a state's free words could earn as down words in the current column and the next two.
// The rows are turned into columns, each column is cut into segments at its blanks, and each segment's best filling
// comes from a cache. Segments are filled apart, so two may count on the same word.
import { BLANK, CellKind, LOOKAHEAD_COLUMNS, MOST_ROWS } from '../../sweep/layout';
import { highHalf, lowHalf, scrambled } from '../bits';
import { cursor } from './context';
import { encodeCell, fill, listWordsOfFilling, traceFilling } from './filling';
import * as rows from './rows';
import { lettersLeft, Row, Tail } from './rows';
import { Draft } from './state';
import { NO_WORD, WordSet } from './word-sets';

/** A set of columns has a byte for each, which is not 0 if the column is in it. */
export const THIS_COLUMN = 0xff;
export const NEXT_COLUMN = 0xff00;
export const ALL_COLUMNS = -1;

/** For every row, its cells in the columns of the look-ahead, a byte each. */
const cellsOfRow = fixedArray<i32>(rows.ROW_LIMIT);
/** The cells of the draft that was last turned into columns. */
const columns = fixedArray<v128>(LOOKAHEAD_COLUMNS);

// 1. From rows to columns

export function indexCells(): void {
  for (let flags = 0; flags < rows.ROW_LIMIT; flags += rows.CROSSED) {
    for (let row = flags; row < flags + rows.tails.count; row++) {
      let cells = rows.symbolHere(row) === BLANK ? BLANK : cellOf(row, rows.tailOf(row), 0);
      for (let depth = 1, tail = rows.tailInNextColumn(row); depth < LOOKAHEAD_COLUMNS; depth++) {
        cells |= cellOf(row, tail, depth) << (8 * depth);
        tail = rows.restOf[tail];
      }
      cellsOfRow[row] = cells;
    }
  }
}

function cellOf(row: Row, tail: Tail, depth: i32): i32 {
  const symbol: i32 = rows.firstSymbol[tail];
  return tail === rows.OPEN || rows.isLetter(symbol) ? encodeCell(kindOf(row, tail, depth), symbol) : BLANK;
}

function kindOf(row: Row, tail: Tail, depth: i32): CellKind {
  // So far ahead the kinds fare alike, and with fewer of them the cache is hit more often.
  if (depth > 1) return lettersLeft[tail] > 0 ? CellKind.OfCrossedWord : CellKind.Open;
  if (lettersLeft[tail] > 0) {
    if (rows.crossingsOf(row) > 0) return CellKind.OfCrossedWord;
    return lettersLeft[tail] === 1 ? CellKind.LastChance : CellKind.OfUncrossedWord;
  }
  if (row & rows.PENDING) return CellKind.AfterPending;
  return row === rows.OPEN && depth > 0 ? CellKind.AfterUndecided : CellKind.Open;
}

/** From 0 to 255. */
export function cellInNextColumn(row: Row): i32 {
  return (cellsOfRow[row] >> 8) & 0xff;
}

/** The set of the columns in which two drafts differ at this row. */
export function changedColumns(one: Draft, other: Draft, at: i32): i32 {
  return cellsOfRow[one.row(at)] ^ cellsOfRow[other.row(at)];
}

/** A square of 4 × 4 cells, column by column. */
function transposeFourRows(draft: Draft, first: i32): v128 {
  const table = changetype<usize>(cellsOfRow);
  let cells = v128.load32_zero(table + (draft.row(first) << 2));
  cells = v128.load32_lane(table + (draft.row(first + 1) << 2), cells, 1);
  cells = v128.load32_lane(table + (draft.row(first + 2) << 2), cells, 2);
  cells = v128.load32_lane(table + (draft.row(first + 3) << 2), cells, 3);
  return i8x16.swizzle(cells, i8x16(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
}

/** Writes `columns`. */
function transpose(draft: Draft): void {
  const first = transposeFourRows(draft, 0);
  const second = transposeFourRows(draft, 4);
  const third = transposeFourRows(draft, 8);
  const fourth = transposeFourRows(draft, 12);
  const upper = v128.shuffle<u32>(first, second, 0, 4, 1, 5);
  const lower = v128.shuffle<u32>(third, fourth, 0, 4, 1, 5);
  columns[0] = v128.shuffle<u64>(upper, lower, 0, 2);
  columns[1] = v128.shuffle<u64>(upper, lower, 1, 3);
  const farUpper = v128.shuffle<u32>(first, second, 2, 6, 3, 7);
  const farLower = v128.shuffle<u32>(third, fourth, 2, 6, 3, 7);
  columns[2] = v128.shuffle<u64>(farUpper, farLower, 0, 2);
}

// 2. From columns to segments

/** Values a set of columns afresh, and changes the draft's evaluation to match. */
export function updateLookahead(draft: Draft, stale: i32): void {
  if (stale === 0) return;
  transpose(draft);
  for (let depth = 0, count = columnsInView(); depth < count; depth++, stale >>= 8) {
    if (stale & THIS_COLUMN) draft.setLookahead(depth, valueOfColumn(depth, draft.free, false));
  }
}

export function traceLookahead(draft: Draft): void {
  transpose(draft);
  for (let depth = 0; depth < columnsInView(); depth++) valueOfColumn(depth, draft.free, true);
}

function columnsInView(): i32 {
  return min(LOOKAHEAD_COLUMNS, 1 + cursor.columnsAfter);
}

/** A segment without a letter is worth nothing, since a down word there would cross none. */
function valueOfColumn(depth: i32, free: WordSet, isTraced: bool): f32 {
  const column = columns[depth];
  const blanks = i8x16.bitmask(i8x16.eq(column, i8x16.splat(0))) | (1 << MOST_ROWS);
  let value: f32 = 0;
  for (let letters = i8x16.bitmask(column); letters !== 0;) {
    const letter = ctz(letters);
    const start = 32 - clz(blanks & ((1 << letter) - 1));
    const end = letter + ctz(blanks >> letter);
    const segment = slice(column, start, end);
    value += valueOfSegment(segment, end - start, depth, free);
    if (isTraced) traceSegment(segment, end - start, depth);
    letters &= -1 << end;
  }
  return value;
}

/** Moves those bytes to the front, and clears the others. */
function slice(column: v128, start: i32, end: i32): v128 {
  const places = i8x16.add(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(start as i8));
  return v128.and(i8x16.swizzle(column, places), i8x16.lt_s(places, i8x16.splat(end as i8)));
}

// 3. The cache of fillings
//
// States differ in their free words, and an entry for each set of them would never be hit. So a segment is first
// filled from the stock: the words that some state has free. If this state has used a word of that filling, the next
// entry is the best filling without that word, and so on.

@unmanaged
class CachedFilling {
  /** A byte for each word. Sixteen cells hold five at most. */
  words: u32;
  moreWords: u16;
  wordCount: u16;
  value: f32;
  /** Part of the hash. */
  tag: u32;
}

@unmanaged
class FillingCache {
  /** Part of every hash, so that a new one forgets all entries. */
  generation: u64;
  /** How many of `excludedWords` the last segment was filled without. */
  excludedCount: i32;
}

/** Most misses are segments never seen before, so a larger cache gains nothing. */
const CACHE_BITS = 14;
const CACHE_ENTRIES = memory.data(offsetof<CachedFilling>() << CACHE_BITS, 16);
const cache = fixedRecord<FillingCache>();
const excludedWords = fixedArray<u8>(NO_WORD);
const allowedWords = fixedRecord<WordSet>();
export const stock = fixedRecord<WordSet>();

/** After the values or the stock have changed. */
export function clearFillingCache(): void {
  cache.generation = scrambled(cache.generation + 1);
}

function valueOfSegment(segment: v128, length: i32, depth: i32, free: WordSet): f32 {
  let hash = scrambled(rotl<u64>(scrambled(lowHalf(segment) ^ cache.generation), 29) ^ (highHalf(segment) + depth));
  cache.excludedCount = 0;
  while (true) {
    const address = CACHE_ENTRIES + ((hash >> (64 - CACHE_BITS)) as usize) * offsetof<CachedFilling>();
    const entry = changetype<CachedFilling>(address);
    const tag = (hash >> (32 - CACHE_BITS)) as u32;
    if (entry.tag !== tag) {
      entry.tag = tag;
      entry.value = fillFromStock(segment, length, depth);
      entry.wordCount = listWordsOfFilling(address) as u16;
    }
    const firstUsed = ctz(free.missing(v128.load(address)));
    if (firstUsed >= (entry.wordCount as i32)) return entry.value;
    const word = load<u8>(address + firstUsed);
    excludedWords[cache.excludedCount++] = word;
    hash = scrambled(rotl<u64>(hash, 29) + word);
  }
}

function fillFromStock(segment: v128, length: i32, depth: i32): f32 {
  allowedWords.copy(stock);
  for (let k = 0; k < cache.excludedCount; k++) allowedWords.remove(excludedWords[k]);
  return fill(segment, length, depth, allowedWords);
}

/** Just after `valueOfSegment`. The cache does not know a filling's values, so this makes it again. */
function traceSegment(segment: v128, length: i32, depth: i32): void {
  fillFromStock(segment, length, depth);
  traceFilling();
}
