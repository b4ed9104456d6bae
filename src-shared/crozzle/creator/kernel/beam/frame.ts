// The beam's crozzle: a stack of words on a board twice the grid's size. It floats, in that only its bounding box
// has to fit the grid, so no work goes on translations. In a large grid it floats only as far as the board reaches.
import { MOST_MOVES, MOST_PLACED, MOST_SIDE, STAGES_OF_100_CELLS, WORD_BITS } from '../../beam/records';
import { count, span } from '../bits';
import { acrossAt, alongAt, createBoard, lay, lift, masksOf, setLimits } from '../board';
import { ACROSS, DOWN, lineOf, MARGIN, positionOf, slotAt } from '../slots';
import { lengths } from '../word-index';
import { describeWords, pricesByPhase } from './words';

/** Spare lines on each side, which the evaluation reads. */
const SPARE = 2;
const FIRST_POSITION = MARGIN + SPARE;
const LAST_POSITION = FIRST_POSITION + MOST_SIDE - 1;

/** All that is known of the crozzle after one of its words. */
export class Layer {
  price: v128 = f32x4.splat(0);
  move: i32 = 0;
  area: i32 = 0;
  hash: u32 = 0;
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

export const layers = new StaticArray<Layer>(MOST_PLACED + MOST_MOVES + 1);
export let placed = 0;
export let now = new Layer();
/** The grid's length in each direction. */
export const side = fixedArray<i32>(2);
let fullStage: f32 = 0;

/** The cells of a line that a floating crozzle could cover. */
function rangeOf(length: i32): i32 {
  return min(MOST_SIDE, 2 * length - 1);
}

export function createFrame(rows: i32, columns: i32): void {
  createBoard(rangeOf(rows) + 2 * SPARE, rangeOf(columns) + 2 * SPARE);
  describeWords();
  side[ACROSS] = columns;
  side[DOWN] = rows;
  fullStage = ((STAGES_OF_100_CELLS * (rows + 1) * (columns + 1)) as f32) / 100;
  for (let depth = 0; depth < layers.length; depth++) layers[depth] = new Layer();
  now = layers[0];
  now.left = now.right = centre(ACROSS);
  now.top = now.bottom = centre(DOWN);
}

/** Where the first word begins. */
function centre(direction: i32): i32 {
  return FIRST_POSITION + (rangeOf(side[direction]) >> 1);
}

export function centreCell(): i32 {
  return slotAt(ACROSS, centre(DOWN), centre(ACROSS)) >> 1;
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

export function filled(direction: i32, line: i32): u64 {
  const masks = masksOf(direction, line);
  return alongAt(masks) | acrossAt(masks);
}

/** The cells beside a word that runs along one of the neighbouring lines. */
export function flanked(direction: i32, line: i32): u64 {
  return alongAt(masksOf(direction, line - 1)) | alongAt(masksOf(direction, line + 1));
}

/** Each letter covers 2 x 2 cells of a grid one larger each way, so that its area is the same wherever it lies. */
export function footprint(direction: i32, line: i32): u64 {
  return footprintOf(filled(direction, line) | filled(direction, line - 1));
}

/** On a line, for the letters of that line and the one before. */
export function footprintOf(letters: u64): u64 {
  return letters | (letters << 1);
}

/** States are compared only within a stage. Every word leads to a later one, even where it adds no area. */
export function stage(): i32 {
  return now.area + placed;
}

export function fullnessAt(ofStage: i32): f32 {
  return min<f32>(1, (ofStage as f32) / fullStage);
}

/** It crosses nothing, and so is no crozzle yet. */
export function hasOneWord(): bool {
  return placed === 1;
}

export function mix(value: u32): u32 {
  const spread = (value ^ (value >> 16)) * 0x21f0aaad;
  const again = (spread ^ (spread >> 15)) * 0x735a2d97;
  return again ^ (again >> 15);
}

export function hashOfWord(word: i32, direction: i32): u32 {
  return mix(2 * word + direction + 1);
}

/** The area that a word would add. */
export function areaOf(word: i32, slot: i32): i32 {
  const cells = span(positionOf(slot), lengths[word] + 1);
  return count(cells & ~footprint(slot & 1, lineOf(slot))) + count(cells & ~footprint(slot & 1, lineOf(slot) + 1));
}

export function push(word: i32, slot: i32): void {
  const direction = slot & 1;
  const line = lineOf(slot);
  const start = positionOf(slot);
  const end = start + lengths[word] - 1;
  const next = layers[++placed];
  next.move = moveOf(word, slot);
  next.area = now.area + areaOf(word, slot);
  next.price = f32x4.add(now.price, pricesByPhase[word]);
  next.hash = now.hash + hashOfWord(word, direction);
  next.left = min(now.left, select(line, start, direction));
  next.right = max(now.right, select(line, end, direction));
  next.top = min(now.top, select(start, line, direction));
  next.bottom = max(now.bottom, select(end, line, direction));
  lay(word, slot);
  enter(next);
}

export function pop(): void {
  lift(wordOfMove(now.move));
  enter(layers[--placed]);
}

/** Words may reach as far as keeps the box within the grid's size. */
function limitReach(direction: i32, low: i32, high: i32): void {
  setLimits(direction, max(FIRST_POSITION, high - side[direction] + 1), min(LAST_POSITION, low + side[direction] - 1));
}

function enter(layer: Layer): void {
  now = layer;
  limitReach(ACROSS, layer.left, layer.right);
  limitReach(DOWN, layer.top, layer.bottom);
}
