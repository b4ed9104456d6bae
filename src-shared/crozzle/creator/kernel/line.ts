// One line of the board, as a word that would lie along it sees it. The rules of spacing are all here.
import { neighbours, span } from './bits';
import { acrossAt, alongAt, firstPosition, isWide, lastPosition, lineBytes, masksOf } from './board';
import { wordsMayTouch } from './level';

/** A window of a wide line starts on a byte, and shows at least this many cells on each side of its centre. */
const HALF_WINDOW = 24;

/** The position of the masks' lowest bit. */
export let origin = 0;
/** Cells with a letter. */
export let taken: u64 = 0;
/** Cells that no new word along the line may cover. The two ends of the window are among them. */
export let closed: u64 = 0;
/** Empty cells beside a parallel word. A letter there is a debt: a third word must run through both. */
export let beside: u64 = 0;

export function viewLine(direction: i32, line: i32, centre: i32): void {
  const from = isWide ? max(0, (centre & ~7) - HALF_WINDOW) : 0;
  const own = masksOf(direction, line) + (from >> 3);
  const previous = own - lineBytes();
  const next = own + lineBytes();
  const along = alongAt(own);
  const across = acrossAt(own);
  const parallel = alongAt(previous) | alongAt(next);
  const wordEnds = (acrossAt(previous) | acrossAt(next)) & ~across;
  const first = max(1, firstPosition[direction] - from);
  const last = min(62, lastPosition[direction] - from);
  let shut = along | neighbours(along) | wordEnds | ~span(first, last - first + 1);
  if (!wordsMayTouch) {
    shut |= parallel | neighbours(parallel);
    shut |= neighbours(shut & across);
  }
  origin = from;
  taken = along | across;
  closed = shut;
  beside = parallel & ~(along | across | shut);
}
