// Finds the words that must go before a word can lie at a slot. Parallel neighbours are left as debts.
import { crossings, letters, NONE, owners, slots, WALL } from '../board';
import { rules } from '../rules';
import { crossingMerit } from '../placements';
import { stride } from '../slots';
import { lengths, text, textStart, wordList } from '../word-index';
import { locked } from './journal';
import { Marks } from './marks';
import { unit, wordMerit } from './prices';
import { CONFLICT_CHARGE, MERIT_CHARGE, NEIGHBOUR_CHARGE } from './tuning';

export let conflictCount = 0;
export let conflicts = new StaticArray<i32>(0);
/** Of the word among those that stay, less what the conflicts and debts are expected to cost. */
export let forcedMerit: f32 = 0;
let found = new Marks(0);

export function createConflicts(): void {
  conflicts = new StaticArray<i32>(wordList.count);
  found = new Marks(wordList.count);
}

/** The word must lie within the grid. False if a locked word is in the way. */
export function findConflicts(word: i32, first: i32): bool {
  const step = stride(first);
  const end = first + lengths[word] * step;
  found.clear();
  conflictCount = 0;
  if (slots[word] !== NONE) add(word);
  add(owners[(first - step) ^ 1]);
  add(owners[end ^ 1]);
  addParallel(first - step, end);
  addCrossing(word, first, end);
  for (let k = 0; k < conflictCount; k++) {
    if (locked[conflicts[k]]) return false;
    forcedMerit -= unit * CONFLICT_CHARGE + MERIT_CHARGE * wordMerit[conflicts[k]];
  }
  return true;
}

function addParallel(from: i32, to: i32): void {
  const aside = stride(from ^ 1);
  for (let slot = from, step = stride(from); slot <= to; slot += step) {
    add(owners[slot]);
    if (rules.wordsMayTouch || letters[slot >> 1] === WALL) continue;
    add(owners[slot - aside]);
    add(owners[slot + aside]);
  }
}

function addCrossing(word: i32, first: i32, end: i32): void {
  const step = stride(first);
  const aside = stride(first ^ 1);
  let merit = wordMerit[word];
  let crossedCount = 0;
  for (let slot = first, at = textStart[word]; slot < end; slot += step, at++) {
    const crossed: i32 = owners[slot ^ 1];
    if (crossed === NONE) {
      add(owners[(slot ^ 1) - aside]);
      add(owners[(slot ^ 1) + aside]);
      if (stays(owners[slot - aside]) || stays(owners[slot + aside])) merit -= unit * NEIGHBOUR_CHARGE;
    } else if (letters[slot >> 1] === text[at] && crossedCount < rules.maxCrossings && mayCross(crossed, slot)) {
      crossedCount++;
      merit += crossingMerit[text[at]];
    } else add(crossed);
  }
  forcedMerit = merit;
}

/** A word that already lies in the slot will go, and hand over its crossing. */
function mayCross(crossed: i32, slot: i32): bool {
  return stays(crossed) && (owners[slot] !== NONE || crossings[crossed] < rules.maxCrossings);
}

function stays(word: i32): bool {
  return word !== NONE && !found.has(word);
}

function add(word: i32): void {
  if (word !== NONE && found.add(word)) conflicts[conflictCount++] = word;
}
