// The best valid board so far. Recording a new one copies only the words that moved since the last.
import { board, NONE, slots } from '../board';
import { wordList } from '../word-index';
import { changedWord, changes } from './journal';
import { Marks } from './marks';

export let bestScore = 0;
let bestSlots = new StaticArray<i32>(0);
let movedWords = new StaticArray<i32>(0);
let movedCount = 0;
let moved = new Marks(0);

export function createBest(): void {
  bestSlots = new StaticArray<i32>(wordList.count).fill(NONE);
  movedWords = new StaticArray<i32>(wordList.count);
  moved = new Marks(wordList.count);
}

/** To be called for every journal that is committed. */
export function noteChanges(): void {
  for (let change = 0; change < changes; change++) {
    if (moved.add(changedWord(change))) movedWords[movedCount++] = changedWord(change);
  }
}

export function recordBest(): void {
  while (movedCount > 0) {
    const word = movedWords[--movedCount];
    bestSlots[word] = slots[word];
  }
  moved.clear();
  bestScore = board.score;
}

export function annealedScore(): i32 {
  return bestScore;
}

export function annealedSlot(word: i32): i32 {
  return bestSlots[word];
}
