// Quotas are the rules on counts that no single move can meet: the words of a direction, a word's crossings where it
// needs two or more, and its standings where it needs three or more. Each word or crossing that the board is off by is
// a flaw. The five levels have no quotas.
import { NO_LIMIT } from '../../capacity';
import { crossings, NONE, slots } from '../board';
import { leastCrossings, leastWords, mostWords, rules } from '../rules';
import { ACROSS, DOWN } from '../slots';
import { originals } from '../word-index';
import { eject, isLocked, journal, placed, standings, wordCounts } from './journal';
import { below } from './random';

export function hasQuotas(): bool {
  return hasQuotaOfWords(ACROSS) || hasQuotaOfWords(DOWN) || hasQuotaOfEachWord();
}

function hasQuotaOfWords(direction: i32): bool {
  return wordsNeeded(direction) > min(1, leastCrossings[direction ^ 1]) || mostWords[direction] < NO_LIMIT;
}

function hasQuotaOfEachWord(): bool {
  return crossingsNeeded() > 1 || rules.leastRepeats > 2;
}

export function crossingsNeeded(): i32 {
  return max(leastCrossings[ACROSS], leastCrossings[DOWN]);
}

export function isFull(direction: i32): bool {
  return wordCounts[direction] >= mostWords[direction];
}

/** How far the board is from its quotas. */
export function countMisses(): i32 {
  let misses = missesOfWords(ACROSS) + missesOfWords(DOWN);
  if (!hasQuotaOfEachWord()) return misses;
  for (let rank = 0; rank < placed.size; rank++) {
    const word = placed.at(rank);
    misses += max(0, leastCrossings[slots[word] & 1] - crossings[word]) + (standsTooSeldom(word) ? 1 : 0);
  }
  return misses;
}

function missesOfWords(direction: i32): i32 {
  return max(0, max(wordsNeeded(direction) - wordCounts[direction], wordCounts[direction] - mostWords[direction]));
}

/** Where both directions must cross, each crossing that a word needs takes a word of the other direction. */
function wordsNeeded(direction: i32): i32 {
  return max(leastWords[direction], leastCrossings[direction] > 0 ? leastCrossings[direction ^ 1] : 0);
}

function standsTooSeldom(word: i32): bool {
  const count = standings[originals[word]];
  return count > 1 && count < rules.leastRepeats;
}

/** Removes some word of each direction that has too many, but not `keptWord`. */
export function ejectSurplus(keptWord: i32): void {
  for (let direction = ACROSS; direction <= DOWN; direction++) {
    if (wordCounts[direction] > mostWords[direction]) eject(anyLooseWord(direction, keptWord));
  }
}

function anyLooseWord(direction: i32, keptWord: i32): i32 {
  const first = below(placed.size);
  for (let k = 0; k < placed.size; k++) {
    const word = placed.at((first + k) % placed.size);
    if ((slots[word] & 1) === direction && word !== keptWord && !isLocked[word]) return word;
  }
  return NONE;
}

/**
 * Removes the words that stand too seldom, or lack a crossing and have fewer than `enough`, and tells whether there
 * were any. Repeated, it peels the board down to a core, as one finds the k-core of a graph.
 */
export function peel(enough: i32): bool {
  if (!hasQuotaOfEachWord()) return false;
  const before = journal.length;
  for (let rank = placed.size - 1; rank >= 0; rank--) {
    const word = placed.at(rank);
    if (crossings[word] < min(enough, leastCrossings[slots[word] & 1]) || standsTooSeldom(word)) eject(word);
  }
  return journal.length > before;
}
