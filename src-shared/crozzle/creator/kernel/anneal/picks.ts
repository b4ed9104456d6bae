// Random words and places on the board.
import { crossings, NONE, owners, slots } from '../board';
import { stride } from '../slots';
import { lengths } from '../word-index';
import { order, placedCount } from './journal';
import { below } from './random';

export function anyPlacedWord(): i32 {
  return order[below(placedCount)];
}

export function anySlotOf(word: i32): i32 {
  return slots[word] + below(lengths[word]) * stride(slots[word]);
}

export function anyWordCrossing(word: i32): i32 {
  if (crossings[word] === 0) return NONE;
  let skip = below(crossings[word]);
  let slot = slots[word] ^ 1;
  while (owners[slot] === NONE || skip-- > 0) slot += stride(slots[word]);
  return owners[slot];
}
