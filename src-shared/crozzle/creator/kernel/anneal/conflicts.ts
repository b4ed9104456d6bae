// Forcing a word in: which words must go before it can lie at a slot, and what that is expected to gain.
// Where words may touch, a parallel neighbour stays, and makes open pairs.
import { crossings, letters, NONE, owners, slots, WALL } from '../board';
import { crossingMerit } from '../placements';
import { crossingLimit, rules } from '../rules';
import { stride } from '../slots';
import { lengths, MOST_WORDS, text, textStart } from '../word-index';
import { isLocked, place, remove } from './journal';
import { scale, wordMerit } from './merit';
import { NEIGHBOUR_PENALTY, PART_OF_MERIT_LOST } from './parameters';
import { SparseSet } from './sparse-set';

/** The merit of forcing a word in where a locked one is in its way. */
export const BLOCKED = -f32.MAX_VALUE;

/** As `findConflicts` left them. */
export const conflicts = new SparseSet(MOST_WORDS);

/** Returns the word's merit among the words that stay, less the expected cost of the others. It must lie in the grid. */
export function findConflicts(word: i32, first: i32): f32 {
  const step = stride(first);
  const end = first + lengths[word] * step;
  conflicts.clear();
  if (slots[word] !== NONE) add(word);
  add(owners[(first - step) ^ 1]);
  add(owners[end ^ 1]);
  addParallel(first - step, end);
  let merit = addCrossing(word, first, end);
  for (let rank = 0; rank < conflicts.size; rank++) {
    const conflict = conflicts.at(rank);
    if (isLocked[conflict]) return BLOCKED;
    merit -= scale.conflict + PART_OF_MERIT_LOST * wordMerit[conflict];
  }
  return merit;
}

/** Lays a word whose conflicts have just been found. */
export function displaceConflicts(word: i32, slot: i32): void {
  for (let rank = 0; rank < conflicts.size; rank++) remove(conflicts.at(rank));
  place(word, slot);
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

/** Adds the words across this one that it cannot cross or would lengthen, and returns its merit among the rest. */
function addCrossing(word: i32, first: i32, end: i32): f32 {
  const step = stride(first);
  const aside = stride(first ^ 1);
  let merit = wordMerit[word];
  let crossedCount = 0;
  for (let slot = first, at = textStart[word]; slot < end; slot += step, at++) {
    const crossed: i32 = owners[slot ^ 1];
    if (crossed === NONE) {
      add(owners[(slot ^ 1) - aside]);
      add(owners[(slot ^ 1) + aside]);
      if (stays(owners[slot - aside]) || stays(owners[slot + aside])) merit -= scale.unit * NEIGHBOUR_PENALTY;
    } else if (letters[slot >> 1] === text[at] && crossedCount < crossingLimit(first) && mayCross(crossed, slot)) {
      crossedCount++;
      merit += crossingMerit[text[at]];
    } else add(crossed);
  }
  return merit;
}

/** A word that already lies in the slot will go, and hand over its crossing. */
function mayCross(crossed: i32, slot: i32): bool {
  return stays(crossed) && (owners[slot] !== NONE || crossings[crossed] < crossingLimit(slot ^ 1));
}

function stays(word: i32): bool {
  return word !== NONE && !conflicts.has(word);
}

function add(word: i32): void {
  if (word !== NONE) conflicts.add(word);
}
