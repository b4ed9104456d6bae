// Incremental evaluation: a child's evaluation, estimated from its parent's notes without laying the word. It leaves
// out only small and rare effects, and errs by a few points.
//
//     estimate = the parent's evaluation + the word's points and price
//              + the change as the box grows            (tabulated once for the parent)
//              + the change by where the word lies      (tabulated once for a line)
//              + the potential of the word's letters    (estimate-letters.ts)
import { RUNS } from '../../beam/layout';
import { bit, count, has, highest, lowest, span } from '../bits';
import { firstPosition, lastPosition } from '../board';
import { listing, placementMerits, placementSlots, placementWords } from '../placements';
import { ACROSS, DOWN, lineOf, positionOf } from '../slots';
import { lengths, ownPoints } from '../word-index';
import { prepareSite, tabulateUsualPotentials } from './estimate-letters';
import { parentEvaluationAt, penaltyOfGroups, valueOfBox } from './evaluation';
import * as feature from './features';
import {
  emptyLine,
  SPACE_BEYOND,
  thickChanges,
  thinChanges,
  WHOLE_WINDOW,
  WINDOW_BACK,
  WINDOW_ONWARD,
  windowAt,
} from './free-space';
import { countGroupsCrossed } from './groups';
import { pointsOf, pointsOfFeature, prices } from './model';
import {
  AT_STAKE,
  BLOCK_AFTER,
  BLOCK_BEFORE,
  freeIn,
  lineAt,
  LINES,
  noteAt,
  ONLY_FIT,
  placeAt,
  POTENTIAL,
  RELIANCE,
  takenIn,
  uncrossedIn,
} from './notes';
import { bucketOfState, gridLength, hasOneWord, stack } from './state';

/** The line on which the listed placements lie. */
@unmanaged
class ListedLine {
  direction: i32;
  /** As `lineAt` gives it. */
  line: i32;
  /** What any word on it changes. */
  change: f32;
}

const listed = fixedRecord<ListedLine>();

/** Just after the parent is evaluated. */
export function prepareEstimates(): void {
  tabulateGrowth(ACROSS);
  tabulateGrowth(DOWN);
  tabulateUsualPotentials(bucketOfState());
}

/** For the listed placements, which must all lie on one line. */
export function prepareLine(): void {
  const direction = placementSlots[0] & 1;
  const line = lineOf(placementSlots[0]);
  let firsts: u64 = 0;
  let lasts: u64 = 0;
  for (let placement = 0; placement < listing.count; placement++) {
    const slot = placementSlots[placement];
    assert((slot & 1) === direction && lineOf(slot) === line, 'The listed placements lie on several lines');
    firsts |= bit(positionOf(slot));
    lasts |= bit(positionOf(slot) + lengths[placementWords[placement]] - 1);
  }
  tabulatePlaces(direction, line, firsts, lasts);
  listed.direction = direction;
  listed.line = lineAt(direction, line);
  listed.change = changeByGrowth(direction ^ 1, line, line) - (hasOneWord() ? pointsOfFeature(feature.loneWord()) : 0);
}

/** All of the estimate but the potential of the word's own letters. */
export function estimateWithoutLetters(placement: i32, bucket: i32): f32 {
  const word = placementWords[placement];
  const first = positionOf(placementSlots[placement]);
  const last = first + lengths[word] - 1;
  const ofWord = prices[word] + changeByUse(word, span(first, lengths[word]) & takenIn[listed.line]);
  const ofPlace = listed.change + changeByGrowth(listed.direction, first, last) + (byFirst[first] + byLast[last]);
  const estimate = parentEvaluationAt(bucket) + gainOf(placement) + ofWord + ofPlace;
  return stack.top.extraGroups === 0 ? estimate : estimate - penaltyOfGroups(extraGroupsWith(placement), bucket);
}

export function extraGroupsWith(placement: i32): i32 {
  const before = stack.top.extraGroups;
  return before === 0 ? 0 : before + 1 - countGroupsCrossed(placementWords[placement], placementSlots[placement]);
}

export function bucketOfChild(placement: i32): i32 {
  const cells = span(positionOf(placementSlots[placement]), lengths[placementWords[placement]] + 1);
  return bucketOfState() + 1 + count(cells & freeIn[listed.line]) + count(cells & freeIn[listed.line + 1]);
}

/** What the word adds to the score. That is a whole number, but converting a float is slow. */
export function gainOf(placement: i32): f32 {
  return (ownPoints[placementWords[placement]] as f32) + placementMerits[placement];
}

/** Letters and gaps that only this word fitted lose their potential. Those that it covers are counted already. */
function changeByUse(word: i32, crossed: u64): f32 {
  let lost = noteAt(RELIANCE, word);
  if (lost === 0) return 0;
  for (let cells = crossed | (crossed << 1); cells !== 0; cells &= cells - 1) {
    const place = listed.line * LINES + lowest(cells);
    if (noteAt(ONLY_FIT, place) === ((word + 1) as f32)) lost -= noteAt(AT_STAKE, place);
  }
  return -lost;
}

// The change as the box grows. When it grows on one side, the grid's edge comes nearer on the other, which takes
// space there and room from the letters.

/** By direction and the cells grown: in all, at the low end, and at the high end. */
const bySize = fixedArray<f32>(2 * LINES);
const byLowEnd = fixedArray<f32>(2 * LINES);
const byHighEnd = fixedArray<f32>(2 * LINES);

/** For letters from `first` to `last` in that direction. */
function changeByGrowth(direction: i32, first: i32, last: i32): f32 {
  const low = max(0, stack.top.low(direction) - first);
  const high = max(0, last - stack.top.high(direction));
  const none = lineAt(direction, 0);
  return bySize[none + low + high] + byLowEnd[none + low] + byHighEnd[none + high];
}

function tabulateGrowth(direction: i32): void {
  const width = stack.top.size(ACROSS);
  const height = stack.top.size(DOWN);
  const present = pointsOf(valueOfBox(width, height));
  let spaceAfter: f32 = 0;
  let spaceBefore: f32 = 0;
  for (let cells = 1, slack = gridLength[direction] - stack.top.size(direction); cells <= slack; cells++) {
    const at = lineAt(direction, cells);
    const grown = valueOfBox(width + cells * (direction ^ 1), height + cells * direction);
    bySize[at] = pointsOf(grown) - present + emptyLine.points * (cells as f32);
    byLowEnd[at] = byHighEnd[at] = 0;
    // The edge is still too far from the box to matter.
    if (slack - cells >= RUNS) continue;
    const pastLast = lastPosition[direction] - cells + 1;
    const beforeFirst = firstPosition[direction] + cells - 1;
    spaceAfter += spaceLostAt(direction, pastLast + 1, WINDOW_BACK);
    spaceBefore += spaceLostAt(direction, beforeFirst, WINDOW_ONWARD);
    byLowEnd[at] = spaceAfter + potentialLostAt(direction, pastLast, BLOCK_AFTER);
    byHighEnd[at] = spaceBefore + potentialLostAt(direction, beforeFirst, BLOCK_BEFORE);
  }
}

/** The change when every line loses its cell at this position, which is its last or its first. */
function spaceLostAt(direction: i32, position: i32, mask: i32): f32 {
  let change: f32 = 0;
  let line = stack.top.low(direction ^ 1);
  let previous = windowAt(freeIn[lineAt(direction, line - 1)], position);
  for (const last = stack.top.high(direction ^ 1) + SPACE_BEYOND; line <= last; line++) {
    const window = windowAt(freeIn[lineAt(direction, line)], position) & mask;
    change += thinChanges[window] + thickChanges[window & previous];
    previous = window;
  }
  return change;
}

function potentialLostAt(direction: i32, position: i32, kind: i32): f32 {
  let change: f32 = 0;
  for (let line = stack.top.low(direction ^ 1), last = stack.top.high(direction ^ 1); line <= last; line++) {
    change += noteAt(kind, placeAt(direction, line, position));
  }
  return change;
}

// The change by where the word lies: the space that it takes, and the letters that it covers or blocks. With prefix
// sums along the line, that is a term for the word's first cell plus a term for its last.

const byFirst = fixedArray<f32>(LINES);
const byLast = fixedArray<f32>(LINES);
/** The mask for a window one cell on, where the cell before has just been taken. */
const SECOND_CELL = WHOLE_WINDOW & ~(1 << (RUNS - 1));

/** For words that begin at the cells of `firsts` and end at those of `lasts`. */
function tabulatePlaces(direction: i32, line: i32, firsts: u64, lasts: u64): void {
  const own = lineAt(direction, line);
  const across = lineAt(direction ^ 1, 0);

  // What each cell of a word changes. The footprint reaches one cell past the last letter.
  const end = highest(lasts) + 1;
  let sum: f32 = 0;
  for (let at = lowest(firsts); at <= end; at++) {
    const spaceAcross = thinSpaceAcross(across + at, line) + thickSpaceAcross(across + at, line);
    const spaceOnward = spaceAlong(own, at, WINDOW_ONWARD);
    byFirst[at] = -sum - spaceOnward;
    byLast[at - 1] = sum += spaceAcross + spaceOnward;
    if (at === end) break;
    const place = own * LINES + at;
    const crossing = placeAt(direction ^ 1, at, line);
    const covered = noteAt(POTENTIAL, place) + noteAt(POTENTIAL, place - LINES) + noteAt(POTENTIAL, place + LINES);
    const blocked = noteAt(BLOCK_AFTER, crossing - 1) + noteAt(BLOCK_BEFORE, crossing + 1);
    sum += blocked - covered + prepareSite(direction ^ 1, at, line);
  }

  // What its two ends change besides.
  for (; firsts !== 0; firsts &= firsts - 1) {
    const at = lowest(firsts);
    const beside = changeBesideEnd(own - 1, at, BLOCK_AFTER, 1) + changeBesideEnd(own + 1, at, BLOCK_AFTER, 1);
    const blank = noteAt(BLOCK_AFTER, own * LINES + at - 1) + changeByBlank(placeAt(direction ^ 1, at - 1, line));
    byFirst[at] += spaceAlong(own, at, WHOLE_WINDOW) + beside + blank;
  }
  for (; lasts !== 0; lasts &= lasts - 1) {
    const at = lowest(lasts);
    const beside = changeBesideEnd(own - 1, at, BLOCK_BEFORE, -1) + changeBesideEnd(own + 1, at, BLOCK_BEFORE, -1);
    const blank = noteAt(BLOCK_BEFORE, own * LINES + at + 1) + changeByBlank(placeAt(direction ^ 1, at + 1, line));
    byLast[at] += thickSpaceAcross(across + at + 2, line) + beside + blank;
  }
}

/** A footprint takes a cell from the word's `own` line and the next, and so from three pairs of lines. */
function spaceAlong(own: i32, position: i32, mask: i32): f32 {
  const first = windowAt(freeIn[own], position) & mask;
  const second = windowAt(freeIn[own + 1], position) & mask;
  const outer =
    thickChanges[first & windowAt(freeIn[own - 1], position)] +
    thickChanges[second & windowAt(freeIn[own + 2], position)];
  return thinChanges[first] + thinChanges[second] + thickChanges[first & second] + outer;
}

/** It takes two cells from a line across the word. */
function thinSpaceAcross(across: i32, position: i32): f32 {
  const window = windowAt(freeIn[across], position);
  return thinChanges[window & WHOLE_WINDOW] + thinChanges[(window >> 1) & SECOND_CELL];
}

/** And from that line's pair with the one before. */
function thickSpaceAcross(across: i32, position: i32): f32 {
  const window = windowAt(freeIn[across] & freeIn[across - 1], position);
  return thickChanges[window & WHOLE_WINDOW] + thickChanges[(window >> 1) & SECOND_CELL];
}

/** The cells before and after a word stay blank, so no word across may cover them. */
function changeByBlank(place: i32): f32 {
  return noteAt(BLOCK_AFTER, place) + noteAt(BLOCK_BEFORE, place);
}

/** A letter beside a word's end keeps its room outwards. `inward` is the step towards the other end. */
function changeBesideEnd(line: i32, position: i32, kind: i32, inward: i32): f32 {
  const place = line * LINES + position;
  return noteAt(POTENTIAL, place) + noteAt(kind, place + inward * has(uncrossedIn[line], position));
}
