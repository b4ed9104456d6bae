// A state's key: its score, and what the rest of the search can be expected to make of it.
import { BOX_AREA, BOX_SIDES, LONE_WORD, SLACK, TALLIES } from '../../beam/features';
import { board, firstPosition, lastPosition } from '../board';
import { lineView, viewWholeLine } from '../line';
import { ACROSS, DOWN } from '../slots';
import { freeCells, tabulateTakings, valueOfSpace } from './free-space';
import { hasOneWord, fullnessAt, now, placed, side, stage } from './frame';
import { markFreshWords } from './freshness';
import { beginLetters, live, valueOfLetters, valueOfRivals } from './open-letters';
import { besideIn, clearNotes, freeIn, lineAt, liveIn, openIn, stopsIn, takenIn } from './survey';
import { blend, blendWeights, driftOf, nothing, plus, plusCount, plusIf, pointsOf } from './weights';
import { blendPrices } from './words';

/** Space is valued this many lines past the last letter: one for its footprint, and one that pairs with that. */
export const SPACE_BEYOND = 2;

/** The weights are blended for the stage of a typical child, this far beyond its parent. */
const CHILD_AHEAD = 10;

let blendedStage = -1;
/** The parent's score and value, by the blended weights. */
let parentPoints: f32 = 0;
let parentDrift: f32 = 0;

export function forgetBlend(): void {
  blendedStage = -1;
}

export function valueOfBox(width: i32, height: i32): v128 {
  const isTall = side[DOWN] > side[ACROSS];
  const slackAcross = min(TALLIES - 1, side[ACROSS] - width);
  const slackDown = min(TALLIES - 1, side[DOWN] - height);
  let sum = plus(nothing(), SLACK + select(slackDown, slackAcross, isTall));
  sum = plus(sum, SLACK + TALLIES + select(slackAcross, slackDown, isTall));
  return plusCount(plusCount(sum, BOX_SIDES, width + height), BOX_AREA, (width * height) >> 2);
}

/** For the line in view. */
function surveyLine(direction: i32, line: i32, open: u64, withFits: u64): void {
  const at = lineAt(direction, line);
  stopsIn[at] = lineView.closed | lineView.taken | lineView.beside;
  takenIn[at] = lineView.taken;
  besideIn[at] = lineView.beside;
  openIn[at] = open;
  liveIn[at] = withFits;
  freeIn[at] = freeCells(direction, line);
}

function valueOfLines(direction: i32, takesNotes: bool): v128 {
  const first = now.low(direction ^ 1);
  const last = now.high(direction ^ 1);
  let sum = valueOfSpace(direction, first, last + SPACE_BEYOND);
  let previousLive: u64 = 0;
  for (let line = first; line <= last; line++) {
    viewWholeLine(direction, line);
    const open = lineView.taken & ~lineView.closed;
    sum = f32x4.add(sum, valueOfLetters(direction, line, open));
    sum = f32x4.add(sum, valueOfRivals(direction, line, live & previousLive));
    if (takesNotes) surveyLine(direction, line, open, live);
    previousLive = live;
  }
  return sum;
}

/** A word may reach lines outside the box. */
function surveyBeyond(direction: i32, first: i32, last: i32): void {
  for (let line = first; line <= last; line++) {
    viewWholeLine(direction, line);
    surveyLine(direction, line, 0, 0);
  }
}

function valueOfState(takesNotes: bool): v128 {
  beginLetters(takesNotes);
  const lines = f32x4.add(valueOfLines(ACROSS, takesNotes), valueOfLines(DOWN, takesNotes));
  const whole = f32x4.add(blend(now.price), valueOfBox(now.size(ACROSS), now.size(DOWN)));
  return plusIf(f32x4.add(lines, whole), LONE_WORD, hasOneWord());
}

/** Evaluates the board, and surveys it for the children that follow. */
export function evaluateParent(): f32 {
  if (stage() + CHILD_AHEAD !== blendedStage) {
    blendedStage = stage() + CHILD_AHEAD;
    blendWeights(fullnessAt(blendedStage), fullnessAt(blendedStage + 1));
    blendPrices();
    tabulateTakings();
  }
  clearNotes();
  markFreshWords(placed);
  const value = valueOfState(true);
  for (let direction = ACROSS; direction <= DOWN; direction++) {
    surveyBeyond(direction, firstPosition[direction ^ 1] - 1, now.low(direction ^ 1) - 1);
    surveyBeyond(direction, now.high(direction ^ 1) + 1, lastPosition[direction ^ 1] + SPACE_BEYOND);
  }
  parentDrift = driftOf(value);
  parentPoints = (board.score as f32) + pointsOf(value);
  return parentKeyAt(stage());
}

/** What the parent's key would be by the weights of a later stage. */
export function parentKeyAt(laterStage: i32): f32 {
  return parentPoints + parentDrift * ((laterStage - blendedStage) as f32);
}

/** For a child that is on the board. It leaves the parent's survey as it is. */
export function evaluateChild(parentDepth: i32): f32 {
  markFreshWords(parentDepth);
  const value = valueOfState(false);
  return (board.score as f32) + pointsOf(value) + driftOf(value) * ((stage() - blendedStage) as f32);
}
