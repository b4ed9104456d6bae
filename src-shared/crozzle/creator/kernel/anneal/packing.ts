// Packing anneals for a board that holds every word, not for points. A word's worth rises while it is off the board
// and fades again, so the words that are hard to place come to push out the easy ones. The host tries one size after
// another on the same instance.
import { board, createBoard, crossings, NONE, slots } from '../board';
import { crossingMerit } from '../placements';
import { crossingGain, rules } from '../rules';
import { lengths, MOST_WORDS, ownPoints, wordList } from '../word-index';
import { adoptBoard, annealer, countFlaws, step } from './annealer';
import { collectGroup, countGroups, reached } from './groups';
import { commit, placed, remove } from './journal';
import { scale, wordMerit } from './merit';
import { move } from './moves';
import { prepareRefill } from './refill';
import { pruneGiven } from './start';

/** Explained in creator/anneal/packer.ts. */
@unmanaged
class Packing {
  wordWorth: i32;
  letterWorth: i32;
  crossingWorth: i32;
  rent: f32;
  unit: f32;
  temperature: f32;
  rise: f32;
  fade: f32;
  insertShare: f32;
  longestSideToSplit: i32;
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
let stepsToReweigh = 0;

/** Replaces the board with an empty one. The host then lays a start (see start.ts) and calls `beginPacking`. */
export function renewBoard(rows: i32, columns: i32, mostGroups: i32): void {
  while (placed.size > 0) remove(placed.at(0));
  commit();
  createBoard(rows, columns);
  prepareRefill();
  rules.mostGroups = mostGroups;
  annealer.maySplit = max(rows, columns) <= packing.longestSideToSplit;
}

/** Takes what obeys the rules of the start, and the settings in `packing`. */
export function beginPacking(): void {
  pruneGiven();
  for (let groups = countGroups(); groups > rules.mostGroups; groups--) removeSmallestGroup();
  adoptBoard();
  move.insertShare = packing.insertShare;
  scale.unit = packing.unit;
  scale.crowding = 1;
  crossingGain.fill(packing.crossingWorth, 1, wordList.lastLetter + 1);
  crossingMerit.fill((packing.crossingWorth as f32) + packing.rent, 1, wordList.lastLetter + 1);
  weighWords();
  packed.words = NONE;
  record();
}

const sized = fixedArray<bool>(MOST_WORDS);

function removeSmallestGroup(): void {
  let member = NONE;
  let least = i32.MAX_VALUE;
  sized.fill(false, 0, wordList.count);
  for (let rank = 0; rank < placed.size; rank++) {
    if (sized[placed.at(rank)]) continue;
    collectGroup(placed.at(rank));
    for (let k = 0; k < reached.size; k++) sized[reached.at(k)] = true;
    if (reached.size >= least) continue;
    least = reached.size;
    member = placed.at(rank);
  }
  collectGroup(member);
  for (let k = 0; k < reached.size; k++) remove(reached.at(k));
}

/** Stops early once the best board has enough words, and returns the steps made. */
export function pack(steps: i32, enoughWords: i32): i32 {
  let made = 0;
  for (; made < steps && packed.words < enoughWords; made++) {
    if (step(packing.temperature)) record();
    if (--stepsToReweigh <= 0) reweigh();
  }
  return made;
}

/** Once in as many steps as there are words, since it visits them all. */
function reweigh(): void {
  stepsToReweigh = wordList.count;
  for (let word = 0; word < wordList.count; word++) {
    urgency[word] = urgency[word] * (1 - packing.fade) + (slots[word] === NONE ? packing.rise : 0);
  }
  weighWords();
}

function weighWords(): void {
  board.score = countCrossings() * packing.crossingWorth;
  for (let word = 0; word < wordList.count; word++) {
    ownPoints[word] = packing.wordWorth + packing.letterWorth * lengths[word] + (urgency[word] as i32);
    wordMerit[word] = (ownPoints[word] as f32) - packing.rent * (lengths[word] as f32);
    if (slots[word] !== NONE) board.score += ownPoints[word];
  }
}

function record(): void {
  if (placed.size < packed.words || countFlaws() > 0) return;
  const crossingCount = countCrossings();
  const isBetter = annealer.groups === packed.groups ? crossingCount > packed.crossings : annealer.groups < packed.groups;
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
