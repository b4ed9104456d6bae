// What the uncrossed letters of one line promise: each alone, and each two that one word could bridge.
import {
  BRIDGED_BY_CLASS,
  CHOICES,
  OPEN_BY_CLASS_AND_CHOICE,
  OPEN_BY_ROOMS,
  OPEN_BY_SHORTEST_FIT,
  OPEN_TO_RICH_WORD,
  PAIR_BY_GAP_AND_BRIDGES,
  ROOMS,
  TALLIES,
} from '../../beam/features';
import { bit, firstOf, has, highHalf, lowest, lowHalf, roomAfter, roomBefore, sizeOf } from '../bits';
import { acrossAt, alongAt, freeHooks, letters, masksOf } from '../board';
import { isCrossable } from '../fit';
import { maxCrossings } from '../level';
import { beside, closed, taken, viewWholeLine } from '../line';
import { slotAt } from '../slots';
import {
  AFTER,
  armAccepts,
  armAtMost,
  BEFORE,
  CHUNK,
  firstChunk,
  hookWord,
  lengths,
  REACH,
  wordCount,
} from '../word-index';
import { nothing, plus, plusIf, weightOf } from './weights';
import { letterClass, mostRepeats, RICH_CLASS, richHooks } from './words';

/** From this many fitting words on, one more or less makes no difference. */
const MANY = 9;
const CHOICE_OF_COUNT = memory.data<u8>([0, 1, 2, 3, 3, 4, 4, 4, 4, 5]);
const ROOM_OF_LENGTH = memory.data<u8>([0, 2, 3, 4, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]);

/** For each word and direction, the lines whose value changes once the word is used. */
export let dependents = new StaticArray<u64>(0);
let isNoting = false;
let notedDirection = 0;
let notedLine: u64 = 0;

export function createDependents(): void {
  dependents = new StaticArray<u64>(2 * wordCount);
}

function noteHook(hook: i32): void {
  dependents[2 * (hookWord[hook] as i32) + notedDirection] |= notedLine;
}

function noteHooks(chunk: i32, set: v128): void {
  for (let hooks = lowHalf(set); hooks !== 0; hooks &= hooks - 1) noteHook(chunk * CHUNK + lowest(hooks));
  for (let hooks = highHalf(set); hooks !== 0; hooks &= hooks - 1) noteHook(chunk * CHUNK + CHUNK / 2 + lowest(hooks));
}

function choiceOf(fits: i32): i32 {
  return load<u8>(min(fits, MANY), CHOICE_OF_COUNT);
}

/** Notes the words whose use could change a feature of this letter. */
function noteFits(letter: i32, fits: v128): void {
  const chunk = firstChunk[letter];
  const size = sizeOf(fits);
  const rich = v128.and(fits, richHooks[chunk]);
  if (choiceOf(max(0, size - mostRepeats[letter])) !== choiceOf(size)) return noteHooks(chunk, fits);
  noteHook(chunk * CHUNK + firstOf(fits));
  if (v128.any_true(rich)) noteHook(chunk * CHUNK + firstOf(rich));
}

/** Words are indexed from short to long, so the first that fits is the shortest. Branches here would be guessed wrong. */
function valueOfFits(letter: i32, fits: v128, size: i32): v128 {
  const chunk = firstChunk[letter];
  const ofClass = letterClass[letter];
  const shortest = min(lengths[hookWord[chunk * CHUNK + firstOf(fits)]] - 2, TALLIES - 1);
  let sum = weightOf(OPEN_BY_CLASS_AND_CHOICE + ofClass * CHOICES + choiceOf(size));
  sum = plusIf(sum, OPEN_BY_SHORTEST_FIT + select(TALLIES, 0, ofClass >= RICH_CLASS) + shortest, size > 0);
  return plusIf(sum, OPEN_TO_RICH_WORD + ofClass, v128.any_true(v128.and(fits, richHooks[chunk])));
}

function roomOf(length: i32, nextCell: i32): i32 {
  return (load<u8>(length, ROOM_OF_LENGTH) as i32) + has(beside, nextCell);
}

/** The hooks of `letter` that also run through `other`, `distance` cells on, and end within `room` beyond it. */
function bridgesOf(hooks: v128, letter: i32, other: i32, distance: i32, room: i32): v128 {
  const chunk = firstChunk[letter];
  const reaching = v128.andnot(armAccepts(chunk, AFTER, distance, other), armAtMost(chunk, AFTER, distance - 1));
  return v128.and(v128.and(hooks, reaching), armAtMost(chunk, AFTER, min(REACH, distance + room)));
}

/** Only a letter's first chunk of hooks is counted: a list that has more has plenty. */
export function valueOfLetters(direction: i32, line: i32): v128 {
  let sum = nothing();
  const masks = masksOf(direction, line);
  if ((acrossAt(masks) & ~alongAt(masks)) === 0) return sum;
  viewWholeLine(direction, line);
  const stops = closed | taken | beside;
  let lastAt = -REACH;
  let lastLetter = 0;
  let lastBridgedFeature = 0;
  let lastHooks = nothing();
  for (let open = taken & ~closed; open !== 0; open &= open - 1) {
    const at = lowest(open);
    const slot = slotAt(direction, line, at);
    if (maxCrossings < REACH && !isCrossable(slot)) continue;
    const letter: i32 = letters[slot >> 1];
    const chunk = firstChunk[letter];
    const gap = roomBefore(stops, at);
    const ahead = roomAfter(stops, at);
    const before = min(REACH, gap - has(taken, at - gap - 1));
    const after = min(REACH, ahead - has(taken, at + ahead + 1));
    const hooks = v128.and(freeHooks[chunk], armAtMost(chunk, BEFORE, before));
    const fits = v128.and(hooks, armAtMost(chunk, AFTER, after));
    const size = sizeOf(fits);
    const bridgedFeature = BRIDGED_BY_CLASS + 2 * letterClass[letter] + ((size > 0) as i32);
    if (isNoting && size > 0) noteFits(letter, fits);
    sum = f32x4.add(sum, valueOfFits(letter, fits, size));
    sum = plus(sum, OPEN_BY_ROOMS + roomOf(before, at - 1) * ROOMS + roomOf(after, at + 1));
    if (lastAt === at - gap - 1 && gap <= TALLIES) {
      const bridges = bridgesOf(lastHooks, lastLetter, letter, gap + 1, after);
      const ways = min(2, sizeOf(bridges));
      if (isNoting) noteHooks(firstChunk[lastLetter], bridges);
      sum = plus(sum, PAIR_BY_GAP_AND_BRIDGES + (gap - 1) * 3 + ways);
      sum = plusIf(plusIf(sum, lastBridgedFeature, ways > 0), bridgedFeature, ways > 0);
    }
    lastAt = at;
    lastLetter = letter;
    lastBridgedFeature = bridgedFeature;
    lastHooks = hooks;
  }
  return sum;
}

/** The same, and notes the line among the dependents of each word that its value rests on. */
export function valueAndNoteLetters(direction: i32, line: i32): v128 {
  isNoting = true;
  notedDirection = direction;
  notedLine = bit(line);
  const value = valueOfLetters(direction, line);
  isNoting = false;
  return value;
}
