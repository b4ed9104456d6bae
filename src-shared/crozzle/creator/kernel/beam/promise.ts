// What one uncrossed letter promises, alone and with the next. Only a letter's first chunk of hooks is counted: a
// list that has more has plenty.
import {
  BRIDGED_BY_CLASS,
  CHOICES,
  DEMANDS,
  OPEN_BY_CLASS_AND_CHOICE,
  OPEN_BY_CLASS_AND_DEMAND,
  OPEN_BY_ROOMS,
  OPEN_BY_SHORTEST_FIT,
  OPEN_TO_RICH_WORD,
  PAIR_BY_GAP_AND_BRIDGES,
  ROOMS,
  TALLIES,
} from '../../beam/features';
import { firstOf, has, roomAfter, roomBefore, sizeOf } from '../bits';
import { freeHooks } from '../board';
import { AFTER, armAtMost, BEFORE, CHUNK, firstChunk, hookWord, lengths, REACH } from '../word-index';
import { hooksInDemand, hooksInSlightDemand } from './demand';
import { plus, plusIf, weightOf } from './weights';
import { letterClass, RICH_CLASS, richHooks } from './words';

/** From this many fitting words on, one more or less makes no difference. */
const MANY = 9;
const CHOICE_OF_COUNT = memory.data<u8>([0, 0, 1, 2, 2, 3, 3, 3, 3, 4]);
const ROOM_OF_LENGTH = memory.data<u8>([0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5]);

/** The letters that a word may have before `at`. It must end a cell short of another letter. */
export function armRoomBefore(stops: u64, taken: u64, at: i32): i32 {
  const gap = roomBefore(stops, at);
  return min(REACH, gap - has(taken, at - gap - 1));
}

export function armRoomAfter(stops: u64, taken: u64, at: i32): i32 {
  const gap = roomAfter(stops, at);
  return min(REACH, gap - has(taken, at + gap + 1));
}

export function hooksWithin(letter: i32, before: i32, after: i32): v128 {
  const chunk = firstChunk[letter];
  return v128.and(freeHooks[chunk], v128.and(armAtMost(chunk, BEFORE, before), armAtMost(chunk, AFTER, after)));
}

export function roomsFeature(before: i32, after: i32): i32 {
  return OPEN_BY_ROOMS + (load<u8>(before, ROOM_OF_LENGTH) as i32) * ROOMS + load<u8>(after, ROOM_OF_LENGTH);
}

export function choiceFeature(letter: i32, fits: v128): i32 {
  return OPEN_BY_CLASS_AND_CHOICE + letterClass[letter] * CHOICES + load<u8>(min(sizeOf(fits), MANY), CHOICE_OF_COUNT);
}

/** Words are indexed from short to long, so this is the shortest. */
export function firstWordOf(letter: i32, fits: v128): i32 {
  return hookWord[firstChunk[letter] * CHUNK + firstOf(fits)];
}

function demandFeature(letter: i32, fits: v128): i32 {
  const inSlightDemand = v128.any_true(v128.and(fits, hooksInSlightDemand[letter])) as i32;
  const inDemand = min(DEMANDS - 2, sizeOf(v128.and(fits, hooksInDemand[letter])));
  return OPEN_BY_CLASS_AND_DEMAND + letterClass[letter] * DEMANDS + inSlightDemand + inDemand;
}

/** For a letter through which some word fits. */
export function valueOfFits(letter: i32, fits: v128, ofRooms: i32): v128 {
  const ofClass = letterClass[letter];
  const shortest = min(lengths[firstWordOf(letter, fits)] - 2, TALLIES - 1);
  let sum = plus(weightOf(choiceFeature(letter, fits)), ofRooms);
  sum = plus(sum, OPEN_BY_SHORTEST_FIT + select(TALLIES, 0, ofClass >= RICH_CLASS) + shortest);
  sum = plus(sum, demandFeature(letter, fits));
  return plusIf(sum, OPEN_TO_RICH_WORD + ofClass, v128.any_true(v128.and(fits, richHooks[firstChunk[letter]])));
}

/** The free hooks of `letter` whose arm on one side is `distance` long or up to `beyond` more. */
export function hooksReaching(letter: i32, side: i32, distance: i32, beyond: i32, behind: i32): v128 {
  const chunk = firstChunk[letter];
  const arms = v128.andnot(armAtMost(chunk, side, min(REACH, distance + beyond)), armAtMost(chunk, side, distance - 1));
  return v128.and(v128.and(freeHooks[chunk], arms), armAtMost(chunk, side ^ 1, behind));
}

/** For two letters `gap` cells apart that no word bridges. One bridge has the next feature, and more the one after. */
export function pairFeature(gap: i32): i32 {
  return PAIR_BY_GAP_AND_BRIDGES + (gap - 1) * 3;
}

export function bridgedFeature(letter: i32, hasFits: bool): i32 {
  return BRIDGED_BY_CLASS + 2 * letterClass[letter] + (hasFits as i32);
}
