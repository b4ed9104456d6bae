// Packing anneals for a board that holds every word, not for points. A word's worth rises while it is off the board
// and fades again, so the words that are hard to place come to push out the easy ones. The host tries one size after
// another on the same instance.
import { board, createBoard, crossings, NONE, slots } from '../board';
import { lineView } from '../line';
import { crossingMerit } from '../placements';
import { crossingGain, rules } from '../rules';
import { lengths, MOST_WORDS, ownPoints, wordList } from '../word-index';
import { adoptBoard, annealer, countFlaws, step } from './annealer';
import { collectGroup, countGroups, reached } from './groups';
import { commit, ejectAll, placed } from './journal';
import { scale, wordMerit } from './merit';
import { move, removeReached } from './moves';
import { anyFreeWord } from './random';
import { prepareRefill } from './refill';
import { pruneGiven } from './start';

/** The settings of an attempt. All but `fade` and the last two are in points of worth. */
@unmanaged
class Packing {
  letterWorth: i32;
  crossingWorth: i32;
  /** As in merit.ts. */
  conflict: f32;
  unit: f32;
  temperature: f32;
  /** At each step one missing word gains this much urgency. */
  rise: f32;
  /** The part of its urgency that a word loses in as many steps as there are words. */
  fade: f32;
  /** As in moves.ts. */
  insertShare: f32;
  mostOrphans: i32;
}

/** A board without flaws beats it with more words, then with fewer groups, then with more crossings. */
@unmanaged
class Packed {
  words: i32;
  groups: i32;
  crossings: i32;
}

export const packing = fixedRecord<Packing>();
/** The best board of this size, and where each word lies on it. */
export const packed = fixedRecord<Packed>();
export const packedSlots = fixedArray<i32>(MOST_WORDS);
/** What each word is worth beyond its letters, for the time that it has been missing. */
const urgency = fixedArray<f32>(MOST_WORDS);
const isMeasured = fixedArray<bool>(MOST_WORDS);
let stepsToFade = 0;

/** Replaces the board with an empty one. The host then lays a start (see start.ts) and calls `beginPacking`. */
export function renewBoard(rows: i32, columns: i32, mostGroups: i32): void {
  ejectAll();
  commit();
  createBoard(rows, columns);
  // Only the windows of a wide board move it.
  lineView.origin = 0;
  prepareRefill();
  rules.mostGroups = mostGroups;
  annealer.maySplit = false;
}

/** Takes what obeys the rules of the start, and the settings in `packing`. */
export function beginPacking(): void {
  pruneGiven();
  for (let groups = countGroups(); groups > rules.mostGroups; groups--) removeSmallestGroup();
  adoptBoard();
  move.insertShare = packing.insertShare;
  move.mostOrphans = packing.mostOrphans;
  scale.conflict = packing.conflict;
  scale.unit = packing.unit;
  scale.crowding = 1;
  crossingGain.fill(packing.crossingWorth, 1, wordList.lastLetter + 1);
  crossingMerit.fill(packing.crossingWorth as f32, 1, wordList.lastLetter + 1);
  weighWords();
  packed.words = NONE;
  record();
}

function removeSmallestGroup(): void {
  let member = NONE;
  let least = i32.MAX_VALUE;
  isMeasured.fill(false, 0, wordList.count);
  for (let rank = 0; rank < placed.size; rank++) {
    if (isMeasured[placed.at(rank)]) continue;
    collectGroup(placed.at(rank));
    for (let k = 0; k < reached.size; k++) isMeasured[reached.at(k)] = true;
    if (reached.size >= least) continue;
    least = reached.size;
    member = placed.at(rank);
  }
  collectGroup(member);
  removeReached();
}

/** Stops early once the best board has enough words, and returns the steps made. */
export function pack(steps: i32, enoughWords: i32): i32 {
  let made = 0;
  for (; made < steps && packed.words < enoughWords; made++) {
    if (step(packing.temperature)) record();
    if (placed.size < wordList.count) urge(anyFreeWord());
    if (--stepsToFade <= 0) fade();
  }
  return made;
}

function urge(word: i32): void {
  urgency[word] += packing.rise;
  weigh(word);
}

/** Once in as many steps as there are words, since it visits them all. */
function fade(): void {
  stepsToFade = wordList.count;
  for (let word = 0; word < wordList.count; word++) urgency[word] *= 1 - packing.fade;
  weighWords();
}

function weigh(word: i32): void {
  ownPoints[word] = packing.letterWorth * lengths[word] + (urgency[word] as i32);
  wordMerit[word] = ownPoints[word] as f32;
}

function weighWords(): void {
  board.score = countCrossings() * packing.crossingWorth;
  for (let word = 0; word < wordList.count; word++) {
    weigh(word);
    if (slots[word] !== NONE) board.score += ownPoints[word];
  }
}

function record(): void {
  if (placed.size < packed.words || countFlaws() > 0) return;
  const crossingCount = countCrossings();
  const isBetter =
    annealer.groups === packed.groups ? crossingCount > packed.crossings : annealer.groups < packed.groups;
  if (placed.size === packed.words && !isBetter) return;
  packed.words = placed.size;
  packed.groups = annealer.groups;
  packed.crossings = crossingCount;
  memory.copy(changetype<usize>(packedSlots), changetype<usize>(slots), wordList.count * sizeof<i32>());
}

function countCrossings(): i32 {
  let ends = 0;
  for (let word = 0; word < wordList.count; word++) ends += crossings[word];
  return ends / 2;
}
