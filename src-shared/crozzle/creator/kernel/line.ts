// One line of the board, as a word that would lie along it sees it. The rules of spacing are all here.
import { neighbours, span } from './bits';
import {
  ACROSS_BYTES,
  acrossAt,
  alongAt,
  firstPosition,
  isWide,
  lastPosition,
  LINE_BYTES,
  masksOf,
  STRETCH_BYTES,
} from './board';
import { wordsMayTouch } from './level';

const HALF_WINDOW = 32;

/** The position of the masks' lowest bit. */
export let origin = 0;
/** Cells with a letter. */
export let taken: u64 = 0;
/** Cells that no new word along the line may cover. The two ends of a window are among them. */
export let closed: u64 = 0;
/** Empty cells beside a parallel word. A letter there is a debt: a third word must run through both. */
export let beside: u64 = 0;

function view(along: u64, across: u64, alongNearby: u64, acrossNearby: u64, inside: u64): void {
  const wordEnds = acrossNearby & ~across;
  let shut = along | neighbours(along) | wordEnds | ~inside;
  if (!wordsMayTouch) {
    shut |= alongNearby | neighbours(alongNearby);
    shut |= neighbours(shut & across);
  }
  taken = along | across;
  closed = shut;
  beside = alongNearby & ~(along | across | shut);
}

/** For a board that is not wide. */
export function viewWholeLine(direction: i32, line: i32): void {
  const own = masksOf(direction, line);
  const alongNearby = alongAt(own - LINE_BYTES) | alongAt(own + LINE_BYTES);
  const acrossNearby = acrossAt(own - LINE_BYTES) | acrossAt(own + LINE_BYTES);
  const inside = span(firstPosition[direction], lastPosition[direction] - firstPosition[direction] + 1);
  view(alongAt(own), acrossAt(own), alongNearby, acrossNearby, inside);
}

/** The 64 cells of a mask from `origin` on. */
function windowOf(mask: usize): u64 {
  const stretch = mask + (origin >> 6) * STRETCH_BYTES;
  const shift = (origin & 63) as u64;
  return (load<u64>(stretch) >> shift) | ((load<u64>(stretch, STRETCH_BYTES) << 1) << (63 - shift));
}

function viewWindow(direction: i32, line: i32, centre: i32): void {
  origin = max(0, centre - HALF_WINDOW);
  const along = masksOf(direction, line);
  const across = along + ACROSS_BYTES;
  const alongNearby = windowOf(along - LINE_BYTES) | windowOf(along + LINE_BYTES);
  const acrossNearby = windowOf(across - LINE_BYTES) | windowOf(across + LINE_BYTES);
  const first = max(1, firstPosition[direction] - origin);
  const last = min(62, lastPosition[direction] - origin);
  view(windowOf(along), windowOf(across), alongNearby, acrossNearby, span(first, last - first + 1));
}

/** Shows at least the cells within the index's reach of `centre`. */
export function viewLine(direction: i32, line: i32, centre: i32): void {
  if (isWide) viewWindow(direction, line, centre);
  else viewWholeLine(direction, line);
}
