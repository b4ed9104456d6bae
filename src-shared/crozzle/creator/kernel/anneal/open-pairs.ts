// Closes open pairs, with a covering word or by removing one of the two words. A pair is named by the slot of its
// first letter, in the direction that its covering word must take.
import { NONE, owners } from '../board';
import { isOpenPair } from '../fit';
import { stride } from '../slots';
import { changedEnd, changedSlots, isLocked, isRemoval, journal, place, remove, undoTo } from './journal';
import { choice, choosePlacement } from './merit';
import { MOST_OPEN_PAIRS, MOST_PAIRS_CLOSED } from './parameters';
import { below, fraction } from './random';

/** Closes the pairs that the journal's changes have opened, without removing `keptWord`. False if that fails. */
export function closeOpenPairs(keptWord: i32, coveringShare: f32): bool {
  let closed = 0;
  for (let change = 0; change < journal.length; change++) {
    for (let pair = pairOpenedBy(change); pair !== NONE; pair = pairOpenedBy(change)) {
      if (closed++ === MOST_PAIRS_CLOSED) return false;
      if (fraction() < coveringShare && cover(pair, MOST_OPEN_PAIRS)) continue;
      if (!breakUp(pair, keptWord)) return false;
    }
  }
  return true;
}

/** Lays a word and covers its open pairs with at most `spareWords` more, or changes nothing. */
export function placeAndCover(word: i32, slot: i32, openPairs: i32, spareWords: i32): bool {
  const change = journal.length;
  place(word, slot);
  if (openPairs === 0) return true;
  for (let pair = pairOpenedBy(change); pair !== NONE; pair = pairOpenedBy(change)) {
    const wordsLeft = spareWords - (journal.length - change - 1);
    if (wordsLeft > 0 && cover(pair, wordsLeft)) continue;
    undoTo(change);
    return false;
  }
  return true;
}

/** The covering word may open further pairs, and so take up to `words` in all. */
function cover(pair: i32, words: i32): bool {
  return choosePlacement(pair, words - 1) && placeAndCover(choice.word, choice.slot, choice.openPairs, words - 1);
}

function breakUp(pair: i32, keptWord: i32): bool {
  const first = firstWordOf(pair);
  const second = secondWordOf(pair);
  const firstStays = first === keptWord || isLocked[first];
  const secondStays = second === keptWord || isLocked[second];
  if (firstStays && secondStays) return false;
  remove(secondStays || (!firstStays && below(2) === 0) ? first : second);
  return true;
}

/** Any that is still open. A word that goes leaves open pairs along its line; one that comes makes them to its sides. */
function pairOpenedBy(change: i32): i32 {
  const first = changedSlots[change];
  const step = stride(first);
  const aside = stride(first ^ 1);
  const isGone = isRemoval(change);
  for (let slot = first, end = changedEnd(change); slot < end; slot += step) {
    if (isGone) {
      if (mustClose(slot)) return slot;
    } else if (mustClose(slot ^ 1)) return slot ^ 1;
    else if (mustClose((slot ^ 1) - aside)) return (slot ^ 1) - aside;
  }
  return NONE;
}

/** A pair between two locked words may stay open. It counts as a flaw until some word covers it. */
function mustClose(pair: i32): bool {
  return isOpenPair(pair) && !(isLocked[firstWordOf(pair)] && isLocked[secondWordOf(pair)]);
}

function firstWordOf(pair: i32): i32 {
  return owners[pair ^ 1];
}

function secondWordOf(pair: i32): i32 {
  return owners[(pair + stride(pair)) ^ 1];
}
