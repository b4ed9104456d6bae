// The annealer changes the board only through this journal, from which a move is undone and its surroundings are found.
import { lay, lift, NONE, slots } from '../board';
import { stride } from '../slots';
import { lengths, MOST_WORDS, originals } from '../word-index';
import { MOST_OPEN_PAIRS, MOST_PAIRS_CLOSED, WORDS_PER_REFILL } from './parameters';
import { SparseSet } from './sparse-set';

/** No move comes near lifting and laying every word four times, besides the pairs that it closes and its refill. */
const MOST_CHANGES = 8 * MOST_WORDS + 2 * (MOST_PAIRS_CLOSED + WORDS_PER_REFILL) * (MOST_OPEN_PAIRS + 1);

@unmanaged
class Journal {
  /** The changes since the last commit, which are numbered from 0. Each lays or removes one word. */
  length: i32;
}

export const journal = fixedRecord<Journal>();
/** By change: its word, complemented if it was removed, and that word's slot. */
const entries = fixedArray<i32>(MOST_CHANGES);
export const changedSlots = fixedArray<i32>(MOST_CHANGES);

/** The words on the board. */
export const placed = new SparseSet(MOST_WORDS);
/** How many of them lie in each direction, and how many are copies of each original. */
export const wordCounts = fixedArray<i32>(2);
export const standings = fixedArray<i32>(MOST_WORDS);
/** By word: whether it must stay, and where it lay at the last commit. */
export const isLocked = fixedArray<bool>(MOST_WORDS);
export const committedSlots = fixedArray<i32>(MOST_WORDS);

export function prepareJournal(): void {
  committedSlots.fill(NONE);
}

export function place(word: i32, slot: i32): void {
  entries[journal.length] = word;
  changedSlots[journal.length++] = slot;
  enter(word, slot);
}

export function remove(word: i32): void {
  assert(!isLocked[word], 'A locked word is removed');
  entries[journal.length] = ~word;
  changedSlots[journal.length++] = slots[word];
  leave(word);
}

/** Removes a word, unless it is locked or NONE. */
export function eject(word: i32): void {
  if (word !== NONE && !isLocked[word]) remove(word);
}

export function ejectAll(): void {
  for (let rank = placed.size - 1; rank >= 0; rank--) eject(placed.at(rank));
}

export function undoTo(length: i32): void {
  while (journal.length > length) {
    const change = --journal.length;
    if (isRemoval(change)) enter(changedWord(change), changedSlots[change]);
    else leave(changedWord(change));
  }
}

export function commit(): void {
  while (journal.length > 0) {
    const word = changedWord(--journal.length);
    committedSlots[word] = slots[word];
  }
}

export function isRemoval(change: i32): bool {
  return entries[change] < 0;
}

export function changedWord(change: i32): i32 {
  return select(~entries[change], entries[change], isRemoval(change));
}

/** The slot after the last letter of the change's word. */
export function changedEnd(change: i32): i32 {
  return changedSlots[change] + lengths[changedWord(change)] * stride(changedSlots[change]);
}

function enter(word: i32, slot: i32): void {
  lay(word, slot);
  placed.add(word);
  wordCounts[slot & 1]++;
  standings[originals[word]]++;
}

function leave(word: i32): void {
  wordCounts[slots[word] & 1]--;
  standings[originals[word]]--;
  lift(word);
  placed.remove(word);
}
