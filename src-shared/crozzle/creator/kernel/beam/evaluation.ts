// A state's key: its score, and what the rest of the search can be expected to make of it. The value is a sum over
// lines, so a child takes its parent's and works out again only the lines that its new words bear on.
import { BOX_AREA, BOX_SIDES, LONE_WORD, SLACK, TALLIES, WORD_GROUPS, WORDS_LEFT } from '../../beam/features';
import { lowest, span } from '../bits';
import { score } from '../board';
import { maxCrossings } from '../level';
import { ACROSS, DOWN, lineOf, positionOf } from '../slots';
import { lengths, REACH } from '../word-index';
import { freeCells, valueOfSpace } from './free-space';
import { endsInLoneWord, fullArea, layers, now, placed, side, slotOfMove, wordOfMove } from './frame';
import { dependents, valueAndNoteLetters, valueOfLetters } from './open-letters';
import { blend, nothing, phaseParts, plus, plusCount, plusIf } from './weights';
import { GROUP_BITS } from './words';

const LINES = 64;
/** Space is valued this many lines past the last letter: one for its footprint, and one that pairs with that. */
const SPACE_BEYOND = 2;

/** The parent's values by direction and line, as sums of all the lines before. */
const letterSums = changetype<StaticArray<v128>>(memory.data(2 * LINES * sizeof<v128>(), 16));
const spaceSums = changetype<StaticArray<v128>>(memory.data(2 * LINES * sizeof<v128>(), 16));
export let parentDepth = 0;
export let parentParts = nothing();

function linesOfBox(direction: i32, beyond: i32): u64 {
  return span(now.low(direction ^ 1), now.size(direction ^ 1) + beyond);
}

/** What the parent's lines from `first` up to `end` add to its value. */
function between(sums: StaticArray<v128>, direction: i32, first: i32, end: i32): v128 {
  const parent = layers[parentDepth];
  const low = parent.low(direction ^ 1);
  const high = parent.high(direction ^ 1) + SPACE_BEYOND + 1;
  return f32x4.sub(
    sums[direction * LINES + max(low, min(high, end))],
    sums[direction * LINES + max(low, min(high, first))],
  );
}

export function parentLetters(direction: i32, first: i32, end: i32): f32 {
  return blend(between(letterSums, direction, first, end), parentParts);
}

function valueOfWhole(): v128 {
  const longer = (side[DOWN] > side[ACROSS]) as i32;
  let sum = plus(now.price, SLACK + min(TALLIES - 1, side[longer] - now.size(longer)));
  sum = plus(sum, SLACK + TALLIES + min(TALLIES - 1, side[longer ^ 1] - now.size(longer ^ 1)));
  sum = plusCount(sum, BOX_SIDES, now.size(ACROSS) + now.size(DOWN));
  sum = plusCount(sum, BOX_AREA, (now.size(ACROSS) * now.size(DOWN)) >> 2);
  for (let group = 0; group < WORD_GROUPS; group++) {
    const left = (now.wordsLeft >> ((group * GROUP_BITS) as u64)) as u16 as i32;
    sum = plus(sum, WORDS_LEFT + group * TALLIES + min(TALLIES - 1, left));
  }
  return plusIf(sum, LONE_WORD, endsInLoneWord());
}

function keyOf(lines: v128): f32 {
  return (score as f32) + blend(f32x4.add(lines, valueOfWhole()), phaseParts((now.area as f32) / fullArea));
}

function sumLines(direction: i32): v128 {
  let letters = nothing();
  let space = nothing();
  let line = now.low(direction ^ 1);
  let previous = freeCells(direction, line - 1);
  for (const last = now.high(direction ^ 1) + SPACE_BEYOND; line <= last; line++) {
    letterSums[direction * LINES + line] = letters;
    spaceSums[direction * LINES + line] = space;
    const free = freeCells(direction, line);
    letters = f32x4.add(letters, valueAndNoteLetters(direction, line));
    space = f32x4.add(space, valueOfSpace(free, previous));
    previous = free;
  }
  letterSums[direction * LINES + line] = letters;
  spaceSums[direction * LINES + line] = space;
  return f32x4.add(letters, space);
}

/** Evaluates from scratch, and makes this state the parent of those that follow. */
export function evaluateParent(): f32 {
  dependents.fill(0);
  parentDepth = placed;
  parentParts = phaseParts((now.area as f32) / fullArea);
  return keyOf(f32x4.add(sumLines(ACROSS), sumLines(DOWN)));
}

function changeOfLetters(direction: i32, lines: u64): v128 {
  let change = nothing();
  while (lines !== 0) {
    const first = lowest(lines);
    const end = first + lowest(~(lines >> (first as u64)));
    for (let line = first; line < end; line++) change = f32x4.add(change, valueOfLetters(direction, line));
    change = f32x4.sub(change, between(letterSums, direction, first, end));
    lines &= ~span(first, end - first);
  }
  return change;
}

function changeOfSpace(direction: i32, first: i32, end: i32): v128 {
  let change = f32x4.neg(between(spaceSums, direction, first, end));
  let previous = freeCells(direction, first - 1);
  for (let line = first; line < end; line++) {
    const free = freeCells(direction, line);
    change = f32x4.add(change, valueOfSpace(free, previous));
    previous = free;
  }
  return change;
}

function valueOfLines(direction: i32): v128 {
  const parent = layers[parentDepth];
  let letterLines: u64 = 0;
  let spaceLines: u64 = 0;
  for (let depth = parentDepth + 1; depth <= placed; depth++) {
    const word = wordOfMove(layers[depth].move);
    const slot = slotOfMove(layers[depth].move);
    const isParallel = (slot & 1) === direction;
    const first = isParallel ? lineOf(slot) : positionOf(slot);
    const covered = isParallel ? 1 : lengths[word];
    letterLines |= span(first - 1, covered + 2) | dependents[2 * word + direction];
    spaceLines |= span(first, covered + SPACE_BEYOND);
  }
  // A longer box shortens every line, one that fills the grid walls in its sides, and a word at its limit of
  // crossings closes letters on lines far from the new one.
  const isLonger = now.size(direction) !== parent.size(direction);
  const isWalledIn =
    now.size(direction ^ 1) === side[direction ^ 1] && parent.size(direction ^ 1) < side[direction ^ 1];
  if (isLonger || maxCrossings < REACH) letterLines = linesOfBox(direction, 0);
  if (isLonger || isWalledIn || endsInLoneWord()) spaceLines = linesOfBox(direction, SPACE_BEYOND);
  const before = f32x4.add(between(letterSums, direction, 0, LINES), between(spaceSums, direction, 0, LINES));
  const space = changeOfSpace(direction, lowest(spaceLines), LINES - (clz(spaceLines) as i32));
  return f32x4.add(f32x4.add(before, space), changeOfLetters(direction, letterLines));
}

export function evaluateChild(): f32 {
  return keyOf(f32x4.add(valueOfLines(ACROSS), valueOfLines(DOWN)));
}
