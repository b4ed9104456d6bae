// A state's evaluation: its score, plus what the rest of the search can be expected to make of it. That is a weighted
// sum of the features in ../../beam/features.ts, which also says how to add one.
import { LONGEST_GAP, SLACK_CAP } from '../../beam/layout';
import { bit, has, lowest, neighbours, roomBefore, sizeOf } from '../bits';
import { board, firstPosition, lastPosition, letters, owners } from '../board';
import { lineView, viewWholeLine } from '../line';
import { ACROSS, DOWN, slotAt } from '../slots';
import { AFTER, armAccepts, armAtMost, BEFORE, firstChunk, MOST_WORDS } from '../word-index';
import * as feature from './features';
import { freeCells, SPACE_BEYOND, tabulateSpace, valueOfSpace } from './free-space';
import {
  blend,
  blendModel,
  driftOf,
  letterClass,
  nothing,
  parameters,
  plus,
  plusCount,
  plusIf,
  pointsOf,
  pointsOfFeature,
  times,
  weightOf,
} from './model';
import {
  addNote,
  AT_STAKE,
  besideIn,
  BLOCK_AFTER,
  BLOCK_BEFORE,
  clearNotes,
  freeIn,
  lineAt,
  liveIn,
  ONLY_FIT,
  placeAt,
  POTENTIAL,
  RELIANCE,
  stopsIn,
  takenIn,
  uncrossedIn,
} from './notes';
import {
  adjacentFeature,
  armRoomAfter,
  armRoomBefore,
  bridgeEndFeature,
  fitsFeature,
  fitsWithin,
  hooksReaching,
  potentialOf,
  roomFeature,
  shortestWordOf,
} from './potential';
import { bucketOfState, fullnessAt, gridLength, hasOneWord, layers, stack, wordOfMove } from './state';

/** The weights are blended for the bucket of a typical child, this far beyond its parent. */
const CHILD_AHEAD = 10;
/** A block that leaves a letter this much room hardly changes its potential, and is not noted. */
const HARMLESS_ROOM = 4;
/** A word that crosses one of two adjacent letters mostly closes the other too, so each is noted with this share. */
const ADJACENT_SHARE: f32 = 0.7;

/** The evaluation under way. */
@unmanaged
class Current {
  number: i32;
  /** Only a parent's evaluation takes notes. */
  takesNotes: bool;
  /** The letters of the line last valued through which a word fits. */
  live: u64;
}

const current = fixedRecord<Current>();

/** The last parent's evaluation, by the weights of the bucket that they are blended for. */
@unmanaged
class Blended {
  bucket: i32;
  points: f32;
  drift: f32;
}

const blended = fixedRecord<Blended>();

/** By word: the number of the last evaluation in which it was some letter's only fit. */
const claims = fixedArray<i32>(MOST_WORDS);
/** By word: the factor on the potential of its letters. */
const freshness = fixedArray<f32>(MOST_WORDS);

/** The sum of all the terms. */
function valueOfState(): v128 {
  current.number++;
  const ofLines = f32x4.add(valueOfLines(ACROSS), valueOfLines(DOWN));
  const ofWords = blend(stack.top.price);
  const ofBox = valueOfBox(stack.top.size(ACROSS), stack.top.size(DOWN));
  return plusIf(f32x4.add(ofLines, f32x4.add(ofWords, ofBox)), feature.loneWord(), hasOneWord());
}

/** A term that is added here counts in the estimate too. */
export function valueOfBox(width: i32, height: i32): v128 {
  const isTall = gridLength[DOWN] > gridLength[ACROSS];
  const slackAcross = min(SLACK_CAP, gridLength[ACROSS] - width);
  const slackDown = min(SLACK_CAP, gridLength[DOWN] - height);
  let value = plus(nothing(), feature.boxSlack(0, select(slackDown, slackAcross, isTall)));
  value = plus(value, feature.boxSlack(1, select(slackAcross, slackDown, isTall)));
  value = plusCount(value, feature.boxSides(), width + height);
  return plusCount(value, feature.boxArea(), (width * height) >> 2);
}

/** The free space and the uncrossed letters, as words of this direction would find them. */
function valueOfLines(direction: i32): v128 {
  const first = stack.top.low(direction ^ 1);
  const last = stack.top.high(direction ^ 1);
  let sum = valueOfSpace(direction, first, last + SPACE_BEYOND);
  let previousLive: u64 = 0;
  for (let line = first; line <= last; line++) {
    viewWholeLine(direction, line);
    const uncrossed = lineView.taken & ~lineView.closed;
    sum = f32x4.add(sum, valueOfLetters(direction, line, uncrossed));
    sum = f32x4.add(sum, valueOfAdjacent(direction, line, current.live & previousLive));
    if (current.takesNotes) noteLine(direction, line, uncrossed, current.live);
    previousLive = current.live;
  }
  return sum;
}

/** For the line in view: each uncrossed letter alone, and each two in a row that one word might bridge. */
function valueOfLetters(direction: i32, line: i32, uncrossed: u64): v128 {
  const stops = lineView.closed | lineView.taken | lineView.beside;
  // Two locked words may make open pairs, in which no letter has room of its own.
  const hemmedIn = ((stops << 1) & (stops >> 1)) | neighbours(lineView.taken);
  let sum = valueBesideParallel(direction, line, uncrossed & neighbours(lineView.beside));
  let live: u64 = 0;
  let lastAt = 0;
  let lastLetter = 0;
  let lastBefore = 0;
  let lastFactor: f32 = 0;
  for (let cells = uncrossed & ~hemmedIn; cells !== 0; cells &= cells - 1) {
    const at = lowest(cells);
    const place = placeAt(direction, line, at);
    const slot = slotAt(direction, line, at);
    const letter: i32 = letters[slot >> 1];
    const factor = freshness[owners[slot ^ 1]];
    const before = armRoomBefore(stops, lineView.taken, at);
    const after = armRoomAfter(stops, lineView.taken, at);
    const fits = fitsWithin(letter, before, after);
    if (v128.any_true(fits)) {
      sum = f32x4.add(sum, valueOfLiveLetter(place, letter, fits, before, after, factor));
      live |= bit(at);
    }

    const gap = at - lastAt - 1;
    if (gap <= LONGEST_GAP && gap === roomBefore(stops, at) && lastLetter !== 0) {
      const reaching = hooksReaching(lastLetter, AFTER, gap + 1, after, lastBefore);
      const bridges = v128.and(reaching, armAccepts(firstChunk[lastLetter], AFTER, gap + 1, letter));
      const isBridged = v128.any_true(bridges);
      let value = weightOf(feature.gapByBridges(gap - 1, min(2, sizeOf(bridges))));
      value = plusIf(value, bridgeEndFeature(lastLetter, has(live, lastAt) !== 0), isBridged);
      value = plusIf(value, bridgeEndFeature(letter, has(live, at) !== 0), isBridged);
      value = times(value, select(factor, lastFactor, factor > lastFactor));
      if (current.takesNotes) noteGap(place - gap - 1, gap, pointsOf(value));
      if (current.takesNotes && isBridged) noteBridges(place - gap - 1, gap, lastLetter, bridges, pointsOf(value));
      sum = f32x4.add(sum, value);
    }
    lastAt = at;
    lastLetter = letter;
    lastBefore = before;
    lastFactor = factor;
  }
  current.live = live;
  return sum;
}

function valueOfLiveLetter(place: i32, letter: i32, fits: v128, before: i32, after: i32, factor: f32): v128 {
  let value = times(potentialOf(letter, fits, roomFeature(before, after)), factor);
  if (sizeOf(fits) === 1) {
    const word = shortestWordOf(letter, fits);
    value = plusIf(value, feature.sharedOnlyFit(letterClass[letter]), claims[word] === current.number);
    claims[word] = current.number;
    if (current.takesNotes) noteOnlyFit(place, word, pointsOf(value));
  }
  if (current.takesNotes) noteLetter(place, letter, fits, before, after, pointsOf(value));
  return value;
}

function valueBesideParallel(direction: i32, line: i32, cells: u64): v128 {
  let sum = nothing();
  for (; cells !== 0; cells &= cells - 1) {
    const letter = letters[slotAt(direction, line, lowest(cells)) >> 1];
    const value = weightOf(feature.letterBesideParallel(letterClass[letter]));
    if (current.takesNotes) addNote(POTENTIAL, placeAt(direction, line, lowest(cells)), pointsOf(value));
    sum = f32x4.add(sum, value);
  }
  return sum;
}

/** `cells` are live in this line and in the one before. */
function valueOfAdjacent(direction: i32, line: i32, cells: u64): v128 {
  let sum = nothing();
  for (; cells !== 0; cells &= cells - 1) {
    const at = lowest(cells);
    const letter = letters[slotAt(direction, line, at) >> 1];
    const ofBoth = adjacentFeature(letter, letters[slotAt(direction, line - 1, at) >> 1]);
    sum = plus(sum, ofBoth);
    if (!current.takesNotes) continue;
    addNote(POTENTIAL, placeAt(direction, line, at), ADJACENT_SHARE * pointsOfFeature(ofBoth));
    addNote(POTENTIAL, placeAt(direction, line - 1, at), ADJACENT_SHARE * pointsOfFeature(ofBoth));
  }
  return sum;
}

// The two ways in.

/** Evaluates the state on the board, and takes the notes from which its children are estimated. */
export function evaluateParent(): f32 {
  if (bucketOfState() + CHILD_AHEAD !== blended.bucket) {
    blended.bucket = bucketOfState() + CHILD_AHEAD;
    blendModel(fullnessAt(blended.bucket), fullnessAt(blended.bucket + 1));
    tabulateSpace();
  }
  clearNotes();
  markFreshWords(stack.depth);
  current.takesNotes = true;
  const value = valueOfState();
  for (let direction = ACROSS; direction <= DOWN; direction++) {
    // A word may reach lines outside the box.
    noteEmptyLines(direction, firstPosition[direction ^ 1] - 1, stack.top.low(direction ^ 1) - 1);
    noteEmptyLines(direction, stack.top.high(direction ^ 1) + 1, lastPosition[direction ^ 1] + SPACE_BEYOND);
  }
  blended.points = (board.score as f32) + pointsOf(value);
  blended.drift = driftOf(value);
  return parentEvaluationAt(bucketOfState()) - penaltyOfGroups(stack.top.extraGroups, bucketOfState());
}

/** For a child that is on the board. It leaves the parent's notes as they are. */
export function evaluateChild(parentDepth: i32): f32 {
  markFreshWords(parentDepth);
  current.takesNotes = false;
  const value = valueOfState();
  const drift = driftOf(value) * ((bucketOfState() - blended.bucket) as f32);
  return (board.score as f32) + pointsOf(value) + drift - penaltyOfGroups(stack.top.extraGroups, bucketOfState());
}

/** The fuller the grid, the less likely it is that a word will yet join the groups. */
export function penaltyOfGroups(extraGroups: i32, bucket: i32): f32 {
  const rise = (parameters.lastGroupPenalty - parameters.firstGroupPenalty) * fullnessAt(bucket);
  return (parameters.firstGroupPenalty + rise) * (extraGroups as f32);
}

/** What the parent's evaluation would be by the weights of another bucket, without its penalty for groups. */
export function parentEvaluationAt(bucket: i32): f32 {
  return blended.points + blended.drift * ((bucket - blended.bucket) as f32);
}

export function forgetBlend(): void {
  blended.bucket = -1;
}

/**
 * The freshness bonus (up to 0.3% of the score). An older letter was tried by the state's ancestors, and whatever good
 * it offered lives on in other states. So a child competes with a bonus on the letters of its new words, those beyond
 * `parentDepth`, and loses it once it is a parent.
 */
function markFreshWords(parentDepth: i32): void {
  for (let depth = 1; depth <= stack.depth; depth++) {
    freshness[wordOfMove(layers[depth].move)] = select<f32>(1 + parameters.freshnessBonus, 1, depth > parentDepth);
  }
}

// Notes.

/** For the line in view. */
function noteLine(direction: i32, line: i32, uncrossed: u64, live: u64): void {
  const at = lineAt(direction, line);
  stopsIn[at] = lineView.closed | lineView.taken | lineView.beside;
  takenIn[at] = lineView.taken;
  besideIn[at] = lineView.beside;
  uncrossedIn[at] = uncrossed;
  liveIn[at] = live;
  freeIn[at] = freeCells(direction, line);
}

function noteEmptyLines(direction: i32, first: i32, last: i32): void {
  for (let line = first; line <= last; line++) {
    viewWholeLine(direction, line);
    noteLine(direction, line, 0, 0);
  }
}

/** Notes the letter's points, and what it would lose if each of the cells near it were blocked. */
function noteLetter(place: i32, letter: i32, fits: v128, before: i32, after: i32, points: f32): void {
  const chunk = firstChunk[letter];
  const lasting = points - pointsOfFeature(fitsFeature(letter, fits)) - pointsOfFeature(roomFeature(before, after));
  for (let room = min(after, HARMLESS_ROOM) - 1; room >= 0; room--) {
    const left = v128.and(fits, armAtMost(chunk, AFTER, room));
    addNote(
      BLOCK_AFTER,
      place + room + 1,
      pointsOnceBlocked(letter, left, roomFeature(before, room), lasting) - points,
    );
  }
  for (let room = min(before, HARMLESS_ROOM) - 1; room >= 0; room--) {
    const left = v128.and(fits, armAtMost(chunk, BEFORE, room));
    addNote(
      BLOCK_BEFORE,
      place - room - 1,
      pointsOnceBlocked(letter, left, roomFeature(room, after), lasting) - points,
    );
  }
  addNote(POTENTIAL, place, points);
}

/** Only the two features that a block changes most are read again. `lasting` is the sum of the others. */
function pointsOnceBlocked(letter: i32, fits: v128, ofRoom: i32, lasting: f32): f32 {
  const points = lasting + pointsOfFeature(fitsFeature(letter, fits)) + pointsOfFeature(ofRoom);
  return select<f32>(points, 0, v128.any_true(fits));
}

function noteOnlyFit(place: i32, word: i32, points: f32): void {
  addNote(RELIANCE, word, points);
  addNote(ONLY_FIT, place, (word + 1) as f32);
  addNote(AT_STAKE, place, points);
}

/** `place` is that of the letter before the gap. */
function noteGap(place: i32, gap: i32, points: f32): void {
  addNote(POTENTIAL, place, points);
  for (let cell = 1; cell <= gap + 1; cell++) addNote(BLOCK_AFTER, place + cell, -points);
}

/** A gap counts as unbridged once all its bridges are blocked beyond one end, or its only one is laid elsewhere. */
function noteBridges(place: i32, gap: i32, letter: i32, bridges: v128, points: f32): void {
  const chunk = firstChunk[letter];
  const loss = points - pointsOfFeature(feature.gapByBridges(gap - 1, 0));
  for (let room = 0; !v128.any_true(v128.and(bridges, armAtMost(chunk, BEFORE, room))); room++) {
    addNote(BLOCK_BEFORE, place - room - 1, -loss);
  }
  for (let room = gap + 1; !v128.any_true(v128.and(bridges, armAtMost(chunk, AFTER, room))); room++) {
    addNote(BLOCK_AFTER, place + room + 1, -loss);
  }
  if (sizeOf(bridges) === 1) noteOnlyFit(place + 1, shortestWordOf(letter, bridges), loss);
}
