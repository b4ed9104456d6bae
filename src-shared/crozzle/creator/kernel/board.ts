// The grid under construction, for the beam and the annealer. It is kept twice: cell by cell, to say which word lies
// where, and as bit masks of each line, to say quickly where a word could. A word lies at the slot of its first letter.
//
// The board may hold open pairs: two letters side by side that no word joins. They arise when a word is laid beside
// another, and a search must lay a covering word through each before the board is a crozzle.
import { bit, span } from './bits';
import { ANY_LETTERS, crossingGain } from './rules';
import { ACROSS, cellAt, DOWN, grid, lineOf, MARGIN, positionOf, setSize, stride } from './slots';
import {
  CHUNK,
  hookAt,
  lengths,
  MOST_CHUNKS,
  MOST_WORDS,
  onlyHook,
  ownPoints,
  text,
  textStart,
  wordList,
} from './word-index';

export const EMPTY: u16 = 0;
export const WALL = ANY_LETTERS as u16;
/** No word, or no slot. */
export const NONE = -1;
/** Both masks of a line have a u64 for each this many cells. */
const MASK_CELLS = 64;
/** The largest grid is 400 × 800, either way up. These are its longer side and its cells, with the margins. */
const MOST_LINES = 1024;
const MOST_CELLS = 512 * MOST_LINES;
export const LINE_BYTES = 16;
export const ACROSS_BYTES = 8;
export const STRETCH_BYTES = 2 * MOST_LINES * LINE_BYTES;

@unmanaged
class Board {
  /** The points of the words that are laid, whether or not they obey the rules. */
  score: i32;
  /** Whether a line is longer than one mask. */
  isWide: bool;
}

export const board = fixedRecord<Board>();
/** By cell. */
export const letters = fixedArray<u16>(MOST_CELLS);
/** The word that runs through each slot. */
export const owners = fixedArray<i16>(2 * MOST_CELLS);
/** The slot of each word, and how many others cross it. */
export const slots = fixedArray<i32>(MOST_WORDS);
export const crossings = fixedArray<i32>(MOST_WORDS);
/** The hooks of the words that are not on the board, by chunk. */
export const freeHooks = fixedArray<v128>(MOST_CHUNKS);
/** The first and last position that a word of each direction may take. */
export const firstPosition = fixedArray<i32>(2);
export const lastPosition = fixedArray<i32>(2);

/** For each stretch of 64 cells, direction and line: the cells in a word along it, then those in a word across it. */
const MASKS = memory.data((MOST_LINES / MASK_CELLS) * STRETCH_BYTES, 16);

/** It may replace an empty one. */
export function createBoard(rows: i32, columns: i32): void {
  setSize(rows, columns);
  assert(max(rows, columns) + 2 * MARGIN <= MOST_LINES && grid.slotCount <= 2 * MOST_CELLS, 'The board is too large');
  letters.fill(WALL, 0, grid.slotCount >> 1);
  for (let row = 0; row < rows; row++) letters.fill(EMPTY, cellAt(row, 0), cellAt(row, columns));
  for (let slot = 0; slot < grid.slotCount; slot++) owners[slot] = NONE as i16;
  for (let word = 0; word < wordList.count; word++) slots[word] = NONE;
  for (let at = 0; at < wordList.letterCount; at++) freeHook(hookAt[at]);
  board.isWide = max(rows, columns) + 2 * MARGIN > MASK_CELLS;
  setLimits(ACROSS, MARGIN, MARGIN + columns - 1);
  setLimits(DOWN, MARGIN, MARGIN + rows - 1);
}

/** The beam narrows the board to what its crozzle can still reach. */
export function setLimits(direction: i32, first: i32, last: i32): void {
  firstPosition[direction] = first;
  lastPosition[direction] = last;
}

/** Where a line's first two masks lie. */
export function masksOf(direction: i32, line: i32): usize {
  return MASKS + (direction * MOST_LINES + line) * LINE_BYTES;
}

export function alongAt(address: usize): u64 {
  return load<u64>(address);
}

export function acrossAt(address: usize): u64 {
  return load<u64>(address, ACROSS_BYTES);
}

function toggleCells(mask: usize, position: i32, cells: u64): void {
  const address = mask + (position >> 6) * STRETCH_BYTES;
  store<u64>(address, load<u64>(address) ^ cells);
}

function freeHook(hook: i32): void {
  freeHooks[hook / CHUNK] = v128.or(freeHooks[hook / CHUNK], onlyHook(hook));
}

function toggleHook(hook: i32): void {
  const chunk = (hook as u32) / CHUNK;
  freeHooks[chunk] = v128.xor(freeHooks[chunk], onlyHook(hook));
}

function toggleAlong(first: i32, length: i32): void {
  const along = masksOf(first & 1, lineOf(first));
  const end = positionOf(first) + length;
  for (let position = positionOf(first); position < end;) {
    const cells = min(end - position, min(MASK_CELLS - 1, MASK_CELLS - (position & (MASK_CELLS - 1))));
    toggleCells(along, position, span(position, cells));
    position += cells;
  }
}

/** Laying a word (`sign` 1) and lifting it (-1) change the same things, each the other way. */
function toggle(word: i32, first: i32, sign: i32): void {
  const step = stride(first);
  const line = lineOf(first);
  const owner = select(word, NONE, sign > 0) as i16;
  const kept = select(-1, 0, sign > 0);
  let across = masksOf((first & 1) ^ 1, positionOf(first)) + ACROSS_BYTES;
  let points = ownPoints[word];
  for (let at = textStart[word], end = textStart[word + 1], slot = first; at < end; at++, slot += step) {
    const crossed: i32 = owners[slot ^ 1];
    assert(owners[slot] === select(NONE, word, sign > 0), 'Two words lie along one cell');
    assert(letters[slot >> 1] === text[at] || letters[slot >> 1] === EMPTY, 'A word lies on a wall or another letter');
    owners[slot] = owner;
    toggleHook(hookAt[at]);
    toggleCells(across, line, bit(line));
    across += LINE_BYTES;
    if (crossed === NONE) letters[slot >> 1] = ((text[at] as i32) & kept) as u16;
    else {
      crossings[crossed] += sign;
      crossings[word] += sign;
      points += crossingGain[text[at]];
    }
  }
  toggleAlong(first, lengths[word]);
  board.score += sign * points;
}

export function lay(word: i32, first: i32): void {
  assert(slots[word] === NONE, 'A word is laid twice');
  toggle(word, first, 1);
  slots[word] = first;
}

export function lift(word: i32): void {
  assert(slots[word] !== NONE, 'A word is lifted that is not on the board');
  toggle(word, slots[word], -1);
  slots[word] = NONE;
  assert(crossings[word] === 0, 'A word has crossings off the board');
}
