// Counts groups of crossing words. Floods spread from several words at once and merge where they meet. Once only one
// still spreads the count is known, so the largest group is seldom walked.
import { NONE, owners, slots } from '../board';
import { stride } from '../slots';
import { lengths, MOST_WORDS } from '../word-index';
import { changedEnd, changedSlots, changedWord, journal, placed } from './journal';
import { SparseSet } from './sparse-set';

/** The words that the floods have reached. They spread in this order. */
export const reached = new SparseSet(MOST_WORDS);
const changed = new SparseSet(MOST_WORDS);
/** A union-find forest with a tree for each flood, and for each root how many of its words are still to spread. */
const parents = fixedArray<i32>(MOST_WORDS);
const waiting = fixedArray<i32>(MOST_WORDS);
let floods = 0;

export function countGroups(): i32 {
  reset();
  for (let rank = 0; rank < placed.size; rank++) startFlood(placed.at(rank));
  return countFloods();
}

/** For a board that was one group before the journal's changes: each group now has a word at one of them. */
export function countGroupsAfterChanges(): i32 {
  reset();
  changed.clear();
  for (let change = 0; change < journal.length; change++) {
    const word = changedWord(change);
    const step = stride(changedSlots[change]);
    changed.add(word);
    if (slots[word] !== NONE) startFlood(word);
    for (let slot = changedSlots[change], end = changedEnd(change); slot < end; slot += step) {
      startFlood(owners[slot ^ 1]);
    }
  }
  for (let rank = 0; rank < reached.size; rank++) if (!changed.has(reached.at(rank))) return countFloods();
  // The changes may all lie apart from the old group.
  return countGroups();
}

/** Puts the word's group into `reached`. */
export function collectGroup(word: i32): void {
  collectSmallGroup(word, MOST_WORDS);
}

/** The same, but it gives up and returns false beyond so many words. */
export function collectSmallGroup(word: i32, most: i32): bool {
  reset();
  startFlood(word);
  for (let rank = 0; rank < reached.size && reached.size <= most; rank++) spread(reached.at(rank));
  return reached.size <= most;
}

function reset(): void {
  reached.clear();
  floods = 0;
}

function startFlood(word: i32): void {
  if (word === NONE || !reached.add(word)) return;
  parents[word] = word;
  waiting[word] = 1;
  floods++;
}

function countFloods(): i32 {
  let spent = 0;
  for (let rank = 0; floods - spent > 1; rank++) {
    assert(rank < reached.size, 'A flood has no word left, and is not spent');
    if (spread(reached.at(rank)) === 0) spent++;
  }
  return floods;
}

/** Returns how many words of this flood are still to spread. */
function spread(word: i32): i32 {
  const root = rootOf(word);
  const step = stride(slots[word]);
  for (let slot = slots[word], end = slot + lengths[word] * step; slot < end; slot += step) {
    const crossed: i32 = owners[slot ^ 1];
    if (crossed === NONE) continue;
    startFlood(crossed);
    const other = rootOf(crossed);
    if (other === root) continue;
    parents[other] = root;
    waiting[root] += waiting[other];
    floods--;
  }
  waiting[root] -= 1;
  return waiting[root];
}

function rootOf(word: i32): i32 {
  while (parents[word] !== word) {
    parents[word] = parents[parents[word]];
    word = parents[word];
  }
  return word;
}
