// Where a level allows several groups: words that cross nothing yet, tucked into the corners of the free space.
import { bit, lowest, neighbours, roomAfter, roomBefore } from '../bits';
import { firstPosition, lastPosition, NONE, slots } from '../board';
import { beside, closed, taken, viewWholeLine } from '../line';
import { addPlacement } from '../placements';
import { slotAt } from '../slots';
import { lengths, REACH, wordCount } from '../word-index';
import { freeCells } from './free-space';
import { now, side } from './frame';

/** Any word fits where it crosses nothing, so only the best few of each length are tried. They are indexed first. */
const WORDS_OF_A_LENGTH = 3;

const starters = new StaticArray<i32>(REACH * WORDS_OF_A_LENGTH);
let starterCount = 0;

export function chooseStarters(): void {
  starterCount = 0;
  for (let word = 0; word < wordCount && lengths[word] < REACH; word++) {
    const isEnough =
      starterCount >= WORDS_OF_A_LENGTH && lengths[starters[starterCount - WORDS_OF_A_LENGTH]] === lengths[word];
    if (slots[word] === NONE && !isEnough) starters[starterCount++] = word;
  }
}

/** Lists the starters of at most `room` letters that begin at `corner`, or with `endsThere` end at it. */
function listAtCorner(direction: i32, line: i32, corner: i32, room: i32, endsThere: bool): void {
  for (let k = 0; k < starterCount && lengths[starters[k]] <= room; k++) {
    const start = endsThere ? corner - lengths[starters[k]] + 1 : corner;
    addPlacement(starters[k], slotAt(direction, line, start), 0, 0);
  }
}

export function listNewGroups(direction: i32, line: i32): void {
  viewWholeLine(direction, line);
  const stops = closed | beside | taken | neighbours(taken);
  const isAtEdge = line === firstPosition[direction ^ 1] || line === lastPosition[direction ^ 1];
  const open = isAtEdge ? 0 : freeCells(direction, line - 1) & freeCells(direction, line + 2);
  let corners = ~stops & ~(open & (open >> 1));
  // While the crozzle floats, the end of its reach is no corner.
  if (now.size(direction) < side[direction]) corners &= ~(bit(firstPosition[direction]) | bit(lastPosition[direction]));
  for (let starts = corners & ((stops << 1) | bit(now.low(direction))); starts !== 0; starts &= starts - 1) {
    listAtCorner(direction, line, lowest(starts), roomAfter(stops, lowest(starts)) + 1, false);
  }
  for (let ends = corners & ((stops >> 1) | bit(now.high(direction))); ends !== 0; ends &= ends - 1) {
    listAtCorner(direction, line, lowest(ends), roomBefore(stops, lowest(ends)) + 1, true);
  }
}
