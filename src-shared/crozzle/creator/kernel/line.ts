// One line of the board, as a word that would lie along it sees it. These are the rules of spacing for 64 cells at
// once; fit.ts has them cell by cell.
import { neighbours, span } from './bits';
import {
  ACROSS_BYTES,
  acrossAt,
  alongAt,
  board,
  firstPosition,
  lastPosition,
  LINE_BYTES,
  masksOf,
  STRETCH_BYTES,
} from './board';
import { rules } from './rules';

const HALF_WINDOW = 32;

@unmanaged
class LineView {
  /** Cells with a letter. */
  taken: u64;
  /** Cells that no new word along the line may cover. The two ends of a window are among them. */
  closed: u64;
  /** Empty cells beside a parallel word. A letter there makes an open pair. */
  beside: u64;
  /** The position of the masks' lowest bit. */
  origin: i32;
}

/** The line that was last viewed. */
export const lineView = fixedRecord<LineView>();

/** `along` and `across` are the cells of the line's words, and the next two those of the lines on either side. */
function view(along: u64, across: u64, alongNearby: u64, acrossNearby: u64, inside: u64): void {
  const wordEnds = acrossNearby & ~across;
  let shut = along | neighbours(along) | wordEnds | ~inside;
  if (!rules.wordsMayTouch) {
    shut |= alongNearby | neighbours(alongNearby);
    shut |= neighbours(shut & across);
  }
  lineView.taken = along | across;
  lineView.closed = shut;
  lineView.beside = alongNearby & ~(along | across | shut);
}

export function viewWholeLine(direction: i32, line: i32): void {
  assert(!board.isWide, 'A line is longer than one mask');
  const own = masksOf(direction, line);
  const alongNearby = alongAt(own - LINE_BYTES) | alongAt(own + LINE_BYTES);
  const acrossNearby = acrossAt(own - LINE_BYTES) | acrossAt(own + LINE_BYTES);
  const inside = span(firstPosition[direction], lastPosition[direction] - firstPosition[direction] + 1);
  view(alongAt(own), acrossAt(own), alongNearby, acrossNearby, inside);
}

/** The 64 cells of a mask from `origin` on. */
function windowOf(mask: usize): u64 {
  const stretch = mask + (lineView.origin >> 6) * STRETCH_BYTES;
  const shift = (lineView.origin & 63) as u64;
  return (load<u64>(stretch) >> shift) | ((load<u64>(stretch, STRETCH_BYTES) << 1) << (63 - shift));
}

function viewWindow(direction: i32, line: i32, centre: i32): void {
  lineView.origin = max(0, centre - HALF_WINDOW);
  const along = masksOf(direction, line);
  const across = along + ACROSS_BYTES;
  const alongNearby = windowOf(along - LINE_BYTES) | windowOf(along + LINE_BYTES);
  const acrossNearby = windowOf(across - LINE_BYTES) | windowOf(across + LINE_BYTES);
  const first = max(1, firstPosition[direction] - lineView.origin);
  const last = min(62, lastPosition[direction] - lineView.origin);
  view(windowOf(along), windowOf(across), alongNearby, acrossNearby, span(first, last - first + 1));
}

/** Shows at least the cells within the index's reach of `centre`. */
export function viewLine(direction: i32, line: i32, centre: i32): void {
  if (board.isWide) viewWindow(direction, line, centre);
  else viewWholeLine(direction, line);
}
