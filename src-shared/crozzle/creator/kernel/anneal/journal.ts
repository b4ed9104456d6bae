// Every change to the board goes into a journal, from which a move is undone and its surroundings are found.
import { lay, lift, NONE, slots } from '../board';
import { stride } from '../slots';
import { lengths, wordList } from '../word-index';
import { DEBTS, SETTLING_ROUNDS, WORDS_PER_REFILL } from './tuning';

/** All words, the `placedCount` on the board first. */
export let order = new StaticArray<i32>(0);
export let placedCount = 0;
export let locked = new StaticArray<bool>(0);
/** Where each word lay when the journal was last committed. */
export let homes = new StaticArray<i32>(0);
export let changes = 0;
export let changedSlots = new StaticArray<i32>(0);

/** The word of each change, complemented if it was removed. */
let entries = new StaticArray<i32>(0);
let ranks = new StaticArray<i32>(0);

export function createJournal(): void {
  order = new StaticArray<i32>(wordList.count);
  ranks = new StaticArray<i32>(wordList.count);
  for (let word = 0; word < wordList.count; word++) order[word] = ranks[word] = word;
  locked = new StaticArray<bool>(wordList.count);
  homes = new StaticArray<i32>(wordList.count).fill(NONE);
  // No move comes near lifting and laying every word four times, besides the debts that it settles and its refill.
  entries = new StaticArray<i32>(8 * wordList.count + 2 * (SETTLING_ROUNDS + WORDS_PER_REFILL) * (DEBTS + 1));
  changedSlots = new StaticArray<i32>(entries.length);
}

export function place(word: i32, slot: i32): void {
  entries[changes] = word;
  changedSlots[changes++] = slot;
  enter(word, slot);
}

export function remove(word: i32): void {
  entries[changes] = ~word;
  changedSlots[changes++] = slots[word];
  leave(word);
}

/** Removes a word, unless it is locked or NONE. */
export function eject(word: i32): void {
  if (word !== NONE && !locked[word]) remove(word);
}

export function changedWord(change: i32): i32 {
  return entries[change] ^ (entries[change] >> 31);
}

export function isRemoval(change: i32): bool {
  return entries[change] < 0;
}

/** The slot after the last letter of the change's word. */
export function changedEnd(change: i32): i32 {
  return changedSlots[change] + lengths[changedWord(change)] * stride(changedSlots[change]);
}

export function undoTo(kept: i32): void {
  while (changes > kept) {
    const entry = entries[--changes];
    if (entry < 0) enter(~entry, changedSlots[changes]);
    else leave(entry);
  }
}

export function commit(): void {
  while (changes > 0) {
    const word = changedWord(--changes);
    homes[word] = slots[word];
  }
}

function enter(word: i32, slot: i32): void {
  lay(word, slot);
  moveToRank(word, placedCount++);
}

function leave(word: i32): void {
  lift(word);
  moveToRank(word, --placedCount);
}

function moveToRank(word: i32, rank: i32): void {
  const other = order[rank];
  order[ranks[word]] = other;
  ranks[other] = ranks[word];
  order[rank] = word;
  ranks[word] = rank;
}
