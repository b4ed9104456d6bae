// A guess at how a placement will change the key, from a few masks of its line and without laying it.
import { HOPE } from '../../beam/features';
import { count, lowest, neighbours, span } from '../bits';
import { acrossAt, alongAt, letters, masksOf } from '../board';
import { crossingGain } from '../level';
import { placementDebts, placementSlots, placementWords } from '../placements';
import { positionOf, stride } from '../slots';
import { lengths, letterOf, ownPoints } from '../word-index';
import { parentLetters, parentParts } from './evaluation';
import { freeCells } from './free-space';
import { endsInLoneWord, filled, now } from './frame';
import { blend, nothing, plus, plusCount, plusIf, plusTimes } from './weights';
import { crossingSums, prices, RICH_CLASSES, richLetters } from './words';

/** The area that the last placement hoped for would add. */
export let growth = 0;

let direction = 0;
let lineHope = nothing();
let taken: u64 = 0;
let flanked: u64 = 0;
let openNearby: u64 = 0;
// Free cells of the two lines of a word's footprint, and of the two lines beyond each.
let upper: u64 = 0;
let lower: u64 = 0;
let above: u64 = 0;
let below: u64 = 0;
let farAbove: u64 = 0;
let farBelow: u64 = 0;
// Where a new letter would have room for a word across it: some, on both sides, and two cells deep.
let roomy: u64 = 0;
let roomyBothWays: u64 = 0;
let roomyDeep: u64 = 0;

function letterCells(free: u64): u64 {
  return free & (free >> 1);
}

function openCells(masks: usize): u64 {
  return acrossAt(masks) & ~alongAt(masks);
}

export function viewLineForHope(ofDirection: i32, line: i32): void {
  direction = ofDirection;
  taken = filled(direction, line);
  flanked = (alongAt(masksOf(direction, line - 1)) | alongAt(masksOf(direction, line + 1))) & ~taken;
  openNearby = openCells(masksOf(direction, line - 1)) | openCells(masksOf(direction, line + 1));
  farAbove = freeCells(direction, line - 2);
  above = freeCells(direction, line - 1);
  upper = freeCells(direction, line);
  lower = freeCells(direction, line + 1);
  below = freeCells(direction, line + 2);
  farBelow = freeCells(direction, line + 3);
  roomy = (letterCells(above) | letterCells(below)) & ~taken;
  roomyBothWays = letterCells(above) & letterCells(below) & ~taken;
  roomyDeep = ((letterCells(above & farAbove) | letterCells(below & farBelow)) & ~taken) | roomyBothWays;
  lineHope = plusTimes(plus(nothing(), HOPE), HOPE + 1, parentLetters(direction, line, line + 1) / 8);
  lineHope = plusIf(lineHope, HOPE + 21, endsInLoneWord());
}

function plusSpace(sum: v128, start: i32, length: i32): v128 {
  const cells = span(start, length + 1);
  const top = cells & upper;
  const bottom = cells & lower;
  const ends = neighbours(cells) & ~cells;
  const pastEnds = neighbours(ends & upper & lower) & ~cells;
  growth = count(top) + count(bottom);
  sum = plusCount(sum, HOPE + 2, growth);
  sum = plusCount(sum, HOPE + 3, count(top & ~above) + count(bottom & ~below));
  sum = plusCount(sum, HOPE + 4, count(top & above & ~farAbove) + count(bottom & below & ~farBelow));
  sum = plusCount(sum, HOPE + 5, count(ends & upper) + count(ends & lower));
  sum = plusCount(sum, HOPE + 6, count(pastEnds & ~(upper & lower)));
  const outgrowth = max(0, now.low(direction) - start) + max(0, start + length - 1 - now.high(direction));
  return plusCount(sum, HOPE + 7, outgrowth);
}

function plusLetters(sum: v128, word: i32, start: i32): v128 {
  const cells = span(start, lengths[word]);
  sum = plusCount(sum, HOPE + 8, lengths[word]);
  sum = plusCount(sum, HOPE + 9, count(cells & taken));
  sum = plusIf(sum, HOPE + 20, (cells & taken) === 0);
  sum = plusCount(sum, HOPE + 10, count(cells & roomy));
  sum = plusCount(sum, HOPE + 11, count(cells & roomyBothWays));
  sum = plusCount(sum, HOPE + 12, count(cells & roomyDeep));
  sum = plusCount(sum, HOPE + 13, count((cells | neighbours(cells)) & openNearby));
  sum = plusTimes(sum, HOPE + 14, crossingSums[word] / 16);
  sum = plusTimes(sum, HOPE + 15, parentLetters(direction ^ 1, start, start + lengths[word]) / 16);
  const deep = roomyDeep >> (start as u64);
  sum = plusCount(sum, HOPE + 16, count(richLetters[word * RICH_CLASSES] & deep));
  sum = plusCount(sum, HOPE + 17, count(richLetters[word * RICH_CLASSES + 1] & deep));
  return plusCount(sum, HOPE + 18, count(richLetters[word * RICH_CLASSES + 2] & deep));
}

/** For a placement on the line in view. Amounts in points are scaled down to the size of the counts. */
export function hopeOf(word: i32, start: i32, gain: f32): f32 {
  let sum = plusTimes(f32x4.add(lineHope, prices[word]), HOPE + 19, gain / 8);
  sum = plusLetters(plusSpace(sum, start, lengths[word]), word, start);
  return (ownPoints[word] as f32) + gain + blend(sum, parentParts);
}

/** What the crossings would score that pay the placement's debts. */
export function pointsOwed(placement: i32): i32 {
  if (placementDebts[placement] === 0) return 0;
  const word = placementWords[placement];
  const first = placementSlots[placement];
  const start = positionOf(first);
  const aside = stride(first ^ 1);
  let points = 0;
  for (let owed = span(start, lengths[word]) & flanked; owed !== 0; owed &= owed - 1) {
    const slot = first + (lowest(owed) - start) * stride(first);
    points += crossingGain[letterOf(word, lowest(owed) - start)];
    points += crossingGain[letters[(slot - aside) >> 1]] + crossingGain[letters[(slot + aside) >> 1]];
  }
  return points;
}
