// The rules of spacing cell by cell: for a word already chosen, and for words too long for the index.
import { crossings, EMPTY, firstPosition, lastPosition, letters, NONE, owners, WALL } from './board';
import { crossingLimit, rules } from './rules';
import { positionOf, stride } from './slots';
import { lengths, text, textStart } from './word-index';

export const NO_FIT = -1;

/** Whether a word is within the limits when its letter at `offset` lies at the slot. */
export function staysInside(word: i32, slot: i32, offset: i32): bool {
  const start = positionOf(slot) - offset;
  return start >= firstPosition[slot & 1] && start + lengths[word] - 1 <= lastPosition[slot & 1];
}

/** The open pairs that a word inside the limits would make, or NO_FIT where it breaks a rule that no further word can mend. */
export function openPairsOf(word: i32, first: i32): i32 {
  const step = stride(first);
  const aside = stride(first ^ 1);
  if (!mayEndBefore(first - step, aside)) return NO_FIT;
  let openPairs = 0;
  let crossed = 0;
  let slot = first;
  for (let at = textStart[word], end = textStart[word + 1]; at < end; at++, slot += step) {
    const letter = letters[slot >> 1];
    const flanked = isFlanked(slot, aside);
    if (flanked && !rules.wordsMayTouch) return NO_FIT;
    if (letter === EMPTY) {
      if (isFlanked(slot ^ 1, aside)) return NO_FIT;
      if (flanked) openPairs++;
    } else if (letter === text[at] && isCrossable(slot)) crossed++;
    else return NO_FIT;
  }
  return crossed + openPairs <= crossingLimit(first) && mayEndBefore(slot, aside) ? openPairs : NO_FIT;
}

/** Whether the slot's letter belongs only to a word across it, which may take another crossing. */
export function isCrossable(slot: i32): bool {
  return owners[slot] === NONE && owners[slot ^ 1] !== NONE && crossings[owners[slot ^ 1]] < crossingLimit(slot ^ 1);
}

/** Whether a word in the slot's direction runs through a cell on either side of it. */
export function isFlanked(slot: i32, aside: i32): bool {
  return (owners[slot - aside] & owners[slot + aside]) !== NONE;
}

/** Whether the slot and the next both hold letters that no word joins. */
export function isOpenPair(slot: i32): bool {
  return owners[slot] === NONE && owners[slot ^ 1] !== NONE && owners[(slot + stride(slot)) ^ 1] !== NONE;
}

function mayEndBefore(slot: i32, aside: i32): bool {
  const letter = letters[slot >> 1];
  return letter === WALL || (letter === EMPTY && (rules.wordsMayTouch || !isFlanked(slot, aside)));
}
