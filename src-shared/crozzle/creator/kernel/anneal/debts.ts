// Gets rid of loose pairs: letters side by side that no word joins.
import { NONE, owners } from '../board';
import { isOpenPair } from '../fit';
import { stride } from '../slots';
import { choose, chosenDebts, chosenSlot, chosenWord } from './chooser';
import { changedEnd, changedSlots, changes, isRemoval, locked, place, remove, undoTo } from './journal';
import { below, fraction } from './random';
import { DEBTS, PAYING_SHARE, SETTLING_ROUNDS } from './tuning';

/** Lays a word and pays its debts with at most `spare` more words, or changes nothing. */
export function placeAndPay(word: i32, slot: i32, debts: i32, spare: i32): bool {
  const change = changes;
  place(word, slot);
  if (debts === 0) return true;
  for (let pair = loosePairOf(change); pair !== NONE; pair = loosePairOf(change)) {
    const left = spare - (changes - change - 1);
    if (left > 0 && pay(pair, left)) continue;
    undoTo(change);
    return false;
  }
  return true;
}

/** Pays for each loose pair that the journal's changes left, or removes one of its words. False if that fails. */
export function settle(kept: i32): bool {
  let rounds = SETTLING_ROUNDS;
  for (let change = 0; change < changes; change++) {
    for (let pair = loosePairOf(change); pair !== NONE; pair = loosePairOf(change)) {
      if (rounds-- === 0) return false;
      if (fraction() < PAYING_SHARE && pay(pair, DEBTS)) continue;
      if (!breakUp(pair, kept)) return false;
    }
  }
  return true;
}

function pay(pair: i32, spare: i32): bool {
  return choose(pair, spare - 1) && placeAndPay(chosenWord, chosenSlot, chosenDebts, spare - 1);
}

/** Removes one of the pair's two words, but never `kept` or a locked one. */
function breakUp(pair: i32, kept: i32): bool {
  const one: i32 = owners[pair ^ 1];
  const other: i32 = owners[(pair + stride(pair)) ^ 1];
  const oneStays = one === kept || locked[one];
  const otherStays = other === kept || locked[other];
  if (oneStays && otherStays) return false;
  remove(otherStays || (!oneStays && below(2) === 0) ? one : other);
  return true;
}

/** A word that goes leaves loose pairs along its line; one that comes makes them to its sides. */
function loosePairOf(change: i32): i32 {
  const first = changedSlots[change];
  const step = stride(first);
  const aside = stride(first ^ 1);
  const isGone = isRemoval(change);
  for (let slot = first, end = changedEnd(change); slot < end; slot += step) {
    if (isGone) {
      if (isOwed(slot)) return slot;
    } else if (isOwed(slot ^ 1)) return slot ^ 1;
    else if (isOwed((slot ^ 1) - aside)) return (slot ^ 1) - aside;
  }
  return NONE;
}

/** A pair between two locked words is no move's debt: it is charged as a flaw until some word joins it. */
function isOwed(pair: i32): bool {
  return isOpenPair(pair) && !(locked[owners[pair ^ 1]] && locked[owners[(pair + stride(pair)) ^ 1]]);
}
