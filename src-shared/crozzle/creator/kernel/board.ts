// The grid under construction, for both searches. It is kept twice: cell by cell, to say which word lies where, and
// as bit masks of each line, to say quickly where a word could. A word lies at the slot of its first letter.
import { bit, span } from './bits';
import { crossingGain } from './level';
import { ACROSS, cellAt, DOWN, lineOf, MARGIN, positionOf, setSize, slotCount, stride } from './slots';
import {
  CHUNK,
  chunkCount,
  hookAt,
  letterCount,
  lengths,
  onlyHook,
  ownPoints,
  text,
  textStart,
  wordCount,
} from './word-index';

export const EMPTY: u8 = 0;
export const WALL: u8 = 27;
/** No word, or no slot. */
export const NONE = -1;
/** Both masks of a line have a u64 for each this many cells. */
const MASK_CELLS = 64;

export let letters = new StaticArray<u8>(0);
/** The word that runs through each slot. */
export let owners = new StaticArray<i16>(0);
/** The slot of each word, and how many others cross it. */
export let slots = new StaticArray<i32>(0);
export let crossings = new StaticArray<i32>(0);
/** The hooks of the words that are not on the board, by chunk. */
export let freeHooks = new StaticArray<v128>(0);
export let score = 0;
/** The first and last position that a word of each direction may take. */
export const firstPosition = new StaticArray<i32>(2);
export const lastPosition = new StaticArray<i32>(2);
/** Whether a line is longer than one mask. */
export let isWide = false;

/** For each direction and line: the cells in a word along it, then the cells in a word across it. */
let masks = new StaticArray<u64>(0);
let lineCount = 0;
let masksInLine = 0;

export function createBoard(rows: i32, columns: i32): void {
  setSize(rows, columns);
  letters = new StaticArray<u8>(slotCount / 2).fill(WALL as u8);
  for (let row = 0; row < rows; row++) letters.fill(EMPTY as u8, cellAt(row, 0), cellAt(row, columns));
  owners = new StaticArray<i16>(slotCount).fill(NONE as i16);
  slots = new StaticArray<i32>(wordCount).fill(NONE);
  crossings = new StaticArray<i32>(wordCount);
  freeHooks = new StaticArray<v128>(chunkCount + 1);
  for (let at = 0; at < letterCount; at++) toggleHook(hookAt[at]);
  lineCount = max(rows, columns) + 2 * MARGIN;
  isWide = lineCount > MASK_CELLS;
  // A window of a wide line may reach a whole mask past its end.
  masksInLine = isWide ? lineCount / MASK_CELLS + 2 : 1;
  masks = new StaticArray<u64>(4 * lineCount * masksInLine);
  setLimits(ACROSS, MARGIN, MARGIN + columns - 1);
  setLimits(DOWN, MARGIN, MARGIN + rows - 1);
}

export function setLimits(direction: i32, first: i32, last: i32): void {
  firstPosition[direction] = first;
  lastPosition[direction] = last;
}

/** Where a line's masks begin. The next line's follow at `lineBytes()`. */
export function masksOf(direction: i32, line: i32): usize {
  return changetype<usize>(masks) + (direction * lineCount + line) * lineBytes();
}

export function lineBytes(): i32 {
  return 2 * maskBytes();
}

function maskBytes(): i32 {
  return masksInLine * (sizeof<u64>() as i32);
}

export function alongAt(address: usize): u64 {
  return load<u64>(address);
}

export function acrossAt(address: usize): u64 {
  return load<u64>(address + maskBytes());
}

function toggleCells(mask: usize, position: i32, cells: u64): void {
  const address = mask + (position >> 6) * sizeof<u64>();
  store<u64>(address, load<u64>(address) ^ cells);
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
  const bytes = lineBytes();
  let across = masksOf((first & 1) ^ 1, positionOf(first)) + maskBytes();
  let points = ownPoints[word];
  for (let at = textStart[word], end = textStart[word + 1], slot = first; at < end; at++, slot += step) {
    const crossed: i32 = owners[slot ^ 1];
    owners[slot] = owner;
    toggleHook(hookAt[at]);
    toggleCells(across, line, bit(line));
    across += bytes;
    if (crossed === NONE) letters[slot >> 1] = ((text[at] as i32) & kept) as u8;
    else {
      crossings[crossed] += sign;
      crossings[word] += sign;
      points += crossingGain[text[at]];
    }
  }
  toggleAlong(first, lengths[word]);
  score += sign * points;
}

export function lay(word: i32, first: i32): void {
  toggle(word, first, 1);
  slots[word] = first;
}

export function lift(word: i32): void {
  toggle(word, slots[word], -1);
  slots[word] = NONE;
}
