// The potential of an uncrossed letter: what the free words that fit through it may yet earn. The evaluation and the
// estimate both value letters by these functions.
//
// `fits` is always a set of hooks (see ../word-index.ts). Only a letter's first chunk of them is counted: a list that
// has more has plenty.
import { FIT_LENGTH_CAP, IN_DEMAND_CAP } from '../../beam/layout';
import { firstOf, has, roomAfter, roomBefore, sizeOf } from '../bits';
import { freeHooks } from '../board';
import { LETTERS } from '../rules';
import {
  AFTER,
  armAtMost,
  BEFORE,
  CHUNK,
  firstChunk,
  hookAt,
  hookWord,
  lengths,
  MOST_CHUNKS,
  onlyHook,
  REACH,
  text,
  textStart,
  wordList,
} from '../word-index';
import * as feature from './features';
import { letterClass, plus, plusIf, weightOf } from './model';

/** The classes from here on hold the letters on which a list's best scores turn, and the last two the richest. */
const RICH_CLASS = 4;
const RICHEST_CLASS = 5;
/** Of a list of contest size, about a third and a sixth of the words have more demand than these. */
const SLIGHT_DEMAND: f32 = 0.2;
const FULL_DEMAND: f32 = 0.7;

/** From this many fitting words on, one more or less makes no difference. */
const MANY_FITS = 9;
// From a count to its label, on the axes `fits` and `room` of ../../beam/features.ts.
const LABEL_OF_FITS = memory.data<u8>([0, 0, 1, 2, 2, 3, 3, 3, 3, 4]);
const LABEL_OF_ROOM = memory.data<u8>([0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5]);

/** By chunk: the hooks whose word has one of the richest letters elsewhere. */
const richHooks = fixedArray<v128>(MOST_CHUNKS);
/** By letter. The first sets include the second. */
const hooksInSlightDemand = fixedArray<v128>(LETTERS);
const hooksInDemand = fixedArray<v128>(LETTERS);

@unmanaged
class HookSets {
  /** For each position in `text`: the hooks of that letter which belong to the same word. */
  own: StaticArray<v128>;
}

export const hookSets = fixedRecord<HookSets>();

/** For a letter through which some word fits. A term that is added here counts in the estimate too. */
export function potentialOf(letter: i32, fits: v128, ofRoom: i32): v128 {
  assert(v128.any_true(fits), 'A letter through which nothing fits is given a potential');
  const ofClass = letterClass[letter];
  const shortest = min(lengths[shortestWordOf(letter, fits)], FIT_LENGTH_CAP);
  const inSlightDemand = v128.any_true(v128.and(fits, hooksInSlightDemand[letter])) as i32;
  const inDemand = min(IN_DEMAND_CAP, sizeOf(v128.and(fits, hooksInDemand[letter])));
  const hasRichFit = v128.any_true(v128.and(fits, richHooks[firstChunk[letter]]));

  let value = weightOf(fitsFeature(letter, fits));
  value = plus(value, ofRoom);
  value = plus(value, feature.letterByShortestFit((ofClass >= RICH_CLASS) as i32, shortest - 2));
  value = plus(value, feature.letterByDemand(ofClass, inSlightDemand + inDemand));
  return plusIf(value, feature.letterWithRichFit(ofClass), hasRichFit);
}

export function fitsFeature(letter: i32, fits: v128): i32 {
  return feature.letterByFits(letterClass[letter], load<u8>(min(sizeOf(fits), MANY_FITS), LABEL_OF_FITS));
}

export function roomFeature(before: i32, after: i32): i32 {
  return feature.letterByRoom(load<u8>(before, LABEL_OF_ROOM), load<u8>(after, LABEL_OF_ROOM));
}

export function bridgeEndFeature(letter: i32, hasFits: bool): i32 {
  return feature.bridgeEnd(letterClass[letter], hasFits as i32);
}

export function adjacentFeature(letter: i32, other: i32): i32 {
  return feature.adjacentLetters(min(letterClass[letter], letterClass[other]));
}

/** How many letters a word may have before `at`. It must end a cell short of another letter. */
export function armRoomBefore(stops: u64, taken: u64, at: i32): i32 {
  const gap = roomBefore(stops, at);
  return min(REACH, gap - has(taken, at - gap - 1));
}

export function armRoomAfter(stops: u64, taken: u64, at: i32): i32 {
  const gap = roomAfter(stops, at);
  return min(REACH, gap - has(taken, at + gap + 1));
}

/** The free hooks of the letter that need no more room than this. */
export function fitsWithin(letter: i32, before: i32, after: i32): v128 {
  const chunk = firstChunk[letter];
  return v128.and(freeHooks[chunk], v128.and(armAtMost(chunk, BEFORE, before), armAtMost(chunk, AFTER, after)));
}

/** The free hooks whose arm on one side is `distance` long or up to `beyond` more, and the other at most `behind`. */
export function hooksReaching(letter: i32, side: i32, distance: i32, beyond: i32, behind: i32): v128 {
  const chunk = firstChunk[letter];
  const arms = v128.andnot(armAtMost(chunk, side, min(REACH, distance + beyond)), armAtMost(chunk, side, distance - 1));
  return v128.and(v128.and(freeHooks[chunk], arms), armAtMost(chunk, side ^ 1, behind));
}

/** The host indexes the words from short to long. */
export function shortestWordOf(letter: i32, fits: v128): i32 {
  return hookWord[firstChunk[letter] * CHUNK + firstOf(fits)];
}

/** Once for a list. */
export function indexPotentials(): void {
  hookSets.own = new StaticArray<v128>(wordList.letterCount);
  for (let word = 0; word < wordList.count; word++) {
    assert(word === 0 || lengths[word - 1] <= lengths[word], 'The words are not in the order of their lengths');
    for (let at = textStart[word]; at < textStart[word + 1]; at++) {
      for (let other = textStart[word]; other < textStart[word + 1]; other++) relateLetters(at, other);
    }
  }
}

/** For two positions in one word. */
function relateLetters(at: i32, other: i32): void {
  const chunk = hookAt[at] / CHUNK;
  const hook = onlyHook(hookAt[at]);
  if (other !== at && letterClass[text[other]] >= RICHEST_CLASS) richHooks[chunk] = v128.or(richHooks[chunk], hook);
  if (chunk === firstChunk[text[other]] && text[other] === text[at]) {
    hookSets.own[other] = v128.or(hookSets.own[other], hook);
  }
}

export function setDemand(word: i32, demand: f32): void {
  for (let at = textStart[word]; at < textStart[word + 1]; at++) {
    const letter: i32 = text[at];
    if (hookAt[at] / CHUNK !== firstChunk[letter]) continue;
    hooksInSlightDemand[letter] = withHook(hooksInSlightDemand[letter], hookAt[at], demand > SLIGHT_DEMAND);
    hooksInDemand[letter] = withHook(hooksInDemand[letter], hookAt[at], demand > FULL_DEMAND);
  }
}

function withHook(hooks: v128, hook: i32, belongs: bool): v128 {
  return belongs ? v128.or(hooks, onlyHook(hook)) : v128.andnot(hooks, onlyHook(hook));
}
