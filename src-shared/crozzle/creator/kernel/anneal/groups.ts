// Counts groups of crossing words. Floods spread from several words at once and merge where they meet. Once only one
// still spreads the count is known, so the largest group is seldom walked.
import { NONE, owners, slots } from '../board';
import { stride } from '../slots';
import { lengths, wordList } from '../word-index';
import { changedEnd, changedSlots, changedWord, changes, order, placedCount } from './journal';
import { Marks } from './marks';

/** The words reached, in order. */
export let reached = new StaticArray<i32>(0);
let reachedCount = 0;
let seen = new Marks(0);
let moved = new Marks(0);
/** A union-find forest, and for each root how many words of its flood are still to spread. */
let parents = new StaticArray<i32>(0);
let waiting = new StaticArray<i32>(0);
let floods = 0;

export function createGroups(): void {
  reached = new StaticArray<i32>(wordList.count);
  parents = new StaticArray<i32>(wordList.count);
  waiting = new StaticArray<i32>(wordList.count);
  seen = new Marks(wordList.count);
  moved = new Marks(wordList.count);
}

export function countGroups(): i32 {
  reset();
  for (let rank = 0; rank < placedCount; rank++) start(order[rank]);
  return flood();
}

/** For a board that was one group before the journal's changes: each group now has a word at one of them. */
export function countGroupsAfterChanges(): i32 {
  reset();
  moved.clear();
  for (let change = 0; change < changes; change++) {
    const word = changedWord(change);
    const step = stride(changedSlots[change]);
    moved.add(word);
    if (slots[word] !== NONE) start(word);
    for (let slot = changedSlots[change], end = changedEnd(change); slot < end; slot += step) start(owners[slot ^ 1]);
  }
  for (let k = 0; k < reachedCount; k++) if (!moved.has(reached[k])) return flood();
  // The changes may all lie apart from the old group.
  return countGroups();
}

/** Puts the word's group into `reached`, and returns its size. */
export function collectGroup(word: i32): i32 {
  reset();
  start(word);
  for (let next = 0; next < reachedCount; next++) spread(reached[next]);
  return reachedCount;
}

/** Whether the word is in the group last collected. */
export function isReached(word: i32): bool {
  return seen.has(word);
}

function reset(): void {
  seen.clear();
  reachedCount = floods = 0;
}

function start(word: i32): void {
  if (word === NONE || !seen.add(word)) return;
  reached[reachedCount++] = word;
  parents[word] = word;
  waiting[word] = 1;
  floods++;
}

function flood(): i32 {
  let spent = 0;
  for (let next = 0; floods - spent > 1; next++) if (spread(reached[next]) === 0) spent++;
  return floods;
}

/** Returns how many words of this flood are still to spread. */
function spread(word: i32): i32 {
  const root = rootOf(word);
  const step = stride(slots[word]);
  for (let slot = slots[word], end = slot + lengths[word] * step; slot < end; slot += step) {
    const crossed: i32 = owners[slot ^ 1];
    if (crossed === NONE) continue;
    start(crossed);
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
