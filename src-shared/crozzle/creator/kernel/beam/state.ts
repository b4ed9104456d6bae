// The state in hand: a stack of words on a board twice the grid's size. The crozzle floats, in that only its bounding
// box has to fit the grid, so no two states differ by a mere shift. In a large grid the board's edge limits that.
// Locked words pin it: they are the first of the stack, and the box is the whole grid from the start.
import { BUCKETS_OF_100_CELLS, MOST_MOVES, MOST_PLACED, MOST_SIDE, WORD_BITS } from '../../beam/layout';
import { count, span } from '../bits';
import { acrossAt, alongAt, board, createBoard, lay, lift, masksOf, setLimits } from '../board';
import { ACROSS, cellAt, DOWN, lineOf, MARGIN, positionOf, slotAt } from '../slots';
import { lengths } from '../word-index';
import { joinGroups, undoJoin } from './groups';
import { pricesByPhase } from './model';

/** Spare lines on each side, which the evaluation reads. */
const SPARE = 2;
const FIRST_POSITION = MARGIN + SPARE;
const LAST_POSITION = FIRST_POSITION + MOST_SIDE - 1;

/** One word of the stack, and the totals of the crozzle up to it. */
class Layer {
  /** Of all the words, with a lane for each phase. */
  price: v128 = f32x4.splat(0);
  move: i32 = 0;
  /** The cells in the letters' footprints. */
  area: i32 = 0;
  /** Of the moves, in any order. */
  hash: u32 = 0;
  /** Beyond the first. Only locked words make more. */
  extraGroups: i32 = 0;
  // The bounding box.
  left: i32 = 0;
  right: i32 = 0;
  top: i32 = 0;
  bottom: i32 = 0;

  low(direction: i32): i32 {
    return select(this.top, this.left, direction);
  }

  high(direction: i32): i32 {
    return select(this.bottom, this.right, direction);
  }

  size(direction: i32): i32 {
    return this.high(direction) - this.low(direction) + 1;
  }

  sizeWith(direction: i32, first: i32, last: i32): i32 {
    return max(this.high(direction), last) - min(this.low(direction), first) + 1;
  }
}

/** By depth. The first is the empty board. */
export const layers = new StaticArray<Layer>(MOST_PLACED + MOST_MOVES + 1);
/** By direction. */
export const gridLength = fixedArray<i32>(2);

@unmanaged
class Stack {
  /** How many words are laid. */
  depth: i32;
  top: Layer;
  /** The state of the locked words alone, which is bucket 0: its depth, and its area plus that. */
  rootDepth: i32;
  rootSize: i32;
  /** About the bucket of a full grid. */
  fullBucket: f32;
}

export const stack = fixedRecord<Stack>();

export function createState(rows: i32, columns: i32): void {
  assert(max(rows, columns) <= MOST_SIDE, "The grid is larger than the beam's window");
  createBoard(rangeOf(rows) + 2 * SPARE, rangeOf(columns) + 2 * SPARE);
  gridLength[ACROSS] = columns;
  gridLength[DOWN] = rows;
  for (let depth = 0; depth < layers.length; depth++) layers[depth] = new Layer();
  stack.fullBucket = ((BUCKETS_OF_100_CELLS * (rows + 1) * (columns + 1)) as f32) / 100;
  stack.top = layers[0];
  stack.top.left = stack.top.right = centre(ACROSS);
  stack.top.top = stack.top.bottom = centre(DOWN);
}

/** Before the search, for each locked word in turn. */
export function lockWord(word: i32, row: i32, column: i32, direction: i32): void {
  const empty = layers[0];
  empty.left = empty.top = FIRST_POSITION;
  empty.right = FIRST_POSITION + gridLength[ACROSS] - 1;
  empty.bottom = FIRST_POSITION + gridLength[DOWN] - 1;
  const slot = 2 * cellAt(row + SPARE, column + SPARE) + direction;
  const groups = stack.depth === 0 ? 0 : stack.top.extraGroups + 1;
  const crossed = joinGroups(word, slot);
  // So that `push` does not join them again.
  stack.top.extraGroups = 0;
  push(word, slot);
  stack.top.extraGroups = groups - crossed;
  stack.rootDepth = stack.depth;
  stack.rootSize = stack.top.area + stack.depth;
}

/** The cells of a line that a floating crozzle could cover. */
function rangeOf(length: i32): i32 {
  return min(MOST_SIDE, 2 * length - 1);
}

function centre(direction: i32): i32 {
  return FIRST_POSITION + (rangeOf(gridLength[direction]) >> 1);
}

/** Where the first word begins. */
export function firstSlot(direction: i32): i32 {
  return slotAt(direction, centre(direction ^ 1), centre(direction));
}

export function push(word: i32, slot: i32): void {
  const direction = slot & 1;
  const line = lineOf(slot);
  const start = positionOf(slot);
  const end = start + lengths[word] - 1;
  const last = stack.top;
  const next = layers[++stack.depth];
  next.move = moveOf(word, slot);
  next.area = last.area + areaAddedBy(word, slot);
  next.price = f32x4.add(last.price, pricesByPhase[word]);
  next.hash = last.hash + hashOfMove(word, slot);
  next.extraGroups = last.extraGroups > 0 ? last.extraGroups + 1 - joinGroups(word, slot) : 0;
  next.left = min(last.left, select(line, start, direction));
  next.right = max(last.right, select(line, end, direction));
  next.top = min(last.top, select(start, line, direction));
  next.bottom = max(last.bottom, select(end, line, direction));
  assert(next.size(ACROSS) <= gridLength[ACROSS] && next.size(DOWN) <= gridLength[DOWN], 'The box outgrew the grid');
  lay(word, slot);
  enter(next);
}

export function pop(): void {
  const word = wordOfMove(stack.top.move);
  lift(word);
  if (layers[stack.depth - 1].extraGroups > stack.top.extraGroups) {
    for (let depth = 1; depth <= stack.rootDepth; depth++) undoJoin(wordOfMove(layers[depth].move), word);
  }
  enter(layers[--stack.depth]);
}

function enter(layer: Layer): void {
  stack.top = layer;
  limitReach(ACROSS, layer.left, layer.right);
  limitReach(DOWN, layer.top, layer.bottom);
}

/** Words may reach as far as keeps the box within the grid's size. */
function limitReach(direction: i32, low: i32, high: i32): void {
  const length = gridLength[direction];
  setLimits(direction, max(FIRST_POSITION, high - length + 1), min(LAST_POSITION, low + length - 1));
}

/** States compete only within a bucket. Every word leads to a later one, even where it adds no area. */
export function bucketOfState(): i32 {
  return stack.top.area + stack.depth - stack.rootSize;
}

/** From 0 for an empty grid to 1 for a full one. */
export function fullnessAt(bucket: i32): f32 {
  return min<f32>(1, ((stack.rootSize + bucket) as f32) / stack.fullBucket);
}

export function fullnessOfState(): f32 {
  return fullnessAt(bucketOfState());
}

export function scoreOfState(): i32 {
  return board.score;
}

/** Such a state crosses nothing, and so is no crozzle yet. */
export function hasOneWord(): bool {
  return stack.depth === 1;
}

export function filled(direction: i32, line: i32): u64 {
  const masks = masksOf(direction, line);
  return alongAt(masks) | acrossAt(masks);
}

/** The cells beside a word that runs along one of the neighbouring lines. */
export function flanked(direction: i32, line: i32): u64 {
  return alongAt(masksOf(direction, line - 1)) | alongAt(masksOf(direction, line + 1));
}

/**
 * A letter's footprint is 2 x 2 cells of a grid that is one larger each way. That counts the blank cells which it
 * keeps other words from, and is the same wherever the letter lies.
 */
export function footprint(direction: i32, line: i32): u64 {
  return footprintOf(filled(direction, line) | filled(direction, line - 1));
}

/** On one line, for the letters of that line and the one before. */
export function footprintOf(letters: u64): u64 {
  return letters | (letters << 1);
}

export function areaAddedBy(word: i32, slot: i32): i32 {
  const cells = span(positionOf(slot), lengths[word] + 1);
  return count(cells & ~footprint(slot & 1, lineOf(slot))) + count(cells & ~footprint(slot & 1, lineOf(slot) + 1));
}

export function moveOf(word: i32, slot: i32): i32 {
  return (slot << WORD_BITS) | word;
}

export function wordOfMove(move: i32): i32 {
  return move & ((1 << WORD_BITS) - 1);
}

export function slotOfMove(move: i32): i32 {
  return move >> WORD_BITS;
}

/** Where a word lies counts only among locked words. In a floating crozzle it depends on which word came first. */
export function hashOfMove(word: i32, slot: i32): u32 {
  return mix(2 * word + (slot & 1) + 1 + select(slot << (WORD_BITS + 2), 0, stack.rootDepth));
}

export function hashOfWord(word: i32): u32 {
  return mix(2 * word + 1);
}

/** Spreads every bit of the value over the whole result. */
export function mix(value: u32): u32 {
  const once = (value ^ (value >> 16)) * 0x21f0aaad;
  const twice = (once ^ (once >> 15)) * 0x735a2d97;
  return twice ^ (twice >> 15);
}
