// What the uncrossed letters of one line promise: each alone, and each two that one word could bridge.
import { INDEBTED_BY_CLASS, RIVAL_BY_CLASS, SHARING_BY_CLASS, TALLIES } from '../../beam/features';
import { bit, has, lowest, neighbours, roomBefore, sizeOf } from '../bits';
import { letters } from '../board';
import { lineView } from '../line';
import { slotAt } from '../slots';
import { AFTER, armAccepts, armAtMost, BEFORE, firstChunk, MOST_WORDS } from '../word-index';
import { freshnessAt } from './freshness';
import {
  armRoomAfter,
  armRoomBefore,
  bridgedFeature,
  choiceFeature,
  firstWordOf,
  hooksReaching,
  hooksWithin,
  pairFeature,
  roomsFeature,
  valueOfFits,
} from './promise';
import { addNote, CUT_AFTER, CUT_BEFORE, placeAt, RELIANCE, SOLE_WORD, WORTH } from './survey';
import { nothing, plus, plusIf, pointsOf, pointsOfFeature, times, weightOf } from './weights';
import { letterClass } from './words';

/** A cut that leaves a letter this much room hardly changes its promise. */
export const HARMLESS_ROOM = 4;
/** A word that takes one of two rivals mostly closes the other too, so each is noted with part of their weight. */
const RIVAL_SHARE: f32 = 0.7;

/** The last evaluation in which a letter had only this word to fit it. */
const claims = fixedArray<i32>(MOST_WORDS);
let evaluation = 0;
let isNoting = false;
/** The letters of the line last valued through which a word fits. */
export let live: u64 = 0;

export function beginLetters(takesNotes: bool): void {
  evaluation++;
  isNoting = takesNotes;
}

function changeByCut(letter: i32, fits: v128, ofRooms: i32, points: f32, lasting: f32): f32 {
  const kept = lasting + pointsOfFeature(choiceFeature(letter, fits)) + pointsOfFeature(ofRooms);
  return select<f32>(kept, 0, v128.any_true(fits)) - points;
}

function noteCuts(place: i32, letter: i32, fits: v128, before: i32, after: i32, points: f32): void {
  const chunk = firstChunk[letter];
  const lasting = points - pointsOfFeature(choiceFeature(letter, fits)) - pointsOfFeature(roomsFeature(before, after));
  for (let room = min(after, HARMLESS_ROOM) - 1; room >= 0; room--) {
    const left = v128.and(fits, armAtMost(chunk, AFTER, room));
    addNote(CUT_AFTER, place + room + 1, changeByCut(letter, left, roomsFeature(before, room), points, lasting));
  }
  for (let room = min(before, HARMLESS_ROOM) - 1; room >= 0; room--) {
    const left = v128.and(fits, armAtMost(chunk, BEFORE, room));
    addNote(CUT_BEFORE, place - room - 1, changeByCut(letter, left, roomsFeature(room, after), points, lasting));
  }
}

function plusClaim(value: v128, place: i32, letter: i32, word: i32): v128 {
  value = plusIf(value, SHARING_BY_CLASS + letterClass[letter], claims[word] === evaluation);
  claims[word] = evaluation;
  if (isNoting) {
    addNote(RELIANCE, word, pointsOf(value));
    addNote(SOLE_WORD, place, (word + 1) as f32);
  }
  return value;
}

function valueOfLiveLetter(place: i32, letter: i32, fits: v128, before: i32, after: i32, fresh: f32): v128 {
  let value = times(valueOfFits(letter, fits, roomsFeature(before, after)), fresh);
  if (sizeOf(fits) === 1) value = plusClaim(value, place, letter, firstWordOf(letter, fits));
  if (isNoting) noteCuts(place, letter, fits, before, after, pointsOf(value));
  return value;
}

/** `place` is that of the first letter. */
function notePair(place: i32, gap: i32, points: f32): void {
  addNote(WORTH, place, points);
  for (let cell = 1; cell <= gap + 1; cell++) addNote(CUT_AFTER, place + cell, points);
}

function valueOfIndebted(direction: i32, line: i32, cells: u64): v128 {
  let sum = nothing();
  for (; cells !== 0; cells &= cells - 1) {
    const value = weightOf(INDEBTED_BY_CLASS + letterClass[letters[slotAt(direction, line, lowest(cells)) >> 1]]);
    if (isNoting) addNote(WORTH, placeAt(direction, line, lowest(cells)), pointsOf(value));
    sum = f32x4.add(sum, value);
  }
  return sum;
}

/** For the line that `line` has in view. */
export function valueOfLetters(direction: i32, line: i32, open: u64): v128 {
  const stops = lineView.closed | lineView.taken | lineView.beside;
  const hemmedIn = (stops << 1) & (stops >> 1);
  let sum = valueOfIndebted(direction, line, open & neighbours(lineView.beside));
  let found: u64 = 0;
  let lastAt = 0;
  let lastLetter = 0;
  let lastBefore = 0;
  let lastFresh: f32 = 0;
  for (open &= ~hemmedIn; open !== 0; open &= open - 1) {
    const at = lowest(open);
    const place = placeAt(direction, line, at);
    const slot = slotAt(direction, line, at);
    const letter: i32 = letters[slot >> 1];
    const fresh = freshnessAt(slot);
    const before = armRoomBefore(stops, lineView.taken, at);
    const after = armRoomAfter(stops, lineView.taken, at);
    const fits = hooksWithin(letter, before, after);
    if (v128.any_true(fits)) {
      const value = valueOfLiveLetter(place, letter, fits, before, after, fresh);
      if (isNoting) addNote(WORTH, place, pointsOf(value));
      sum = f32x4.add(sum, value);
      found |= bit(at);
    }
    const gap = at - lastAt - 1;
    if (gap <= TALLIES && gap === roomBefore(stops, at) && lastLetter !== 0) {
      const reaching = hooksReaching(lastLetter, AFTER, gap + 1, after, lastBefore);
      const ways = min(2, sizeOf(v128.and(reaching, armAccepts(firstChunk[lastLetter], AFTER, gap + 1, letter))));
      let pair = weightOf(pairFeature(gap) + ways);
      pair = plusIf(pair, bridgedFeature(lastLetter, has(found, lastAt) !== 0), ways > 0);
      pair = plusIf(pair, bridgedFeature(letter, has(found, at) !== 0), ways > 0);
      pair = times(pair, select(fresh, lastFresh, fresh > lastFresh));
      if (isNoting) notePair(place - gap - 1, gap, pointsOf(pair));
      sum = f32x4.add(sum, pair);
    }
    lastAt = at;
    lastLetter = letter;
    lastBefore = before;
    lastFresh = fresh;
  }
  live = found;
  return sum;
}

export function rivalFeature(letter: i32, other: i32): i32 {
  return RIVAL_BY_CLASS + min(letterClass[letter], letterClass[other]);
}

/** `cells` are live in this line and in the one before. Both of two neighbours are seldom crossed. */
export function valueOfRivals(direction: i32, line: i32, cells: u64): v128 {
  let sum = nothing();
  for (; cells !== 0; cells &= cells - 1) {
    const at = lowest(cells);
    const letter = letters[slotAt(direction, line, at) >> 1];
    const feature = rivalFeature(letter, letters[slotAt(direction, line - 1, at) >> 1]);
    sum = plus(sum, feature);
    if (!isNoting) continue;
    addNote(WORTH, placeAt(direction, line, at), RIVAL_SHARE * pointsOfFeature(feature));
    addNote(WORTH, placeAt(direction, line - 1, at), RIVAL_SHARE * pointsOfFeature(feature));
  }
  return sum;
}
