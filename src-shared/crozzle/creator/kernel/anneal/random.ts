// A seeded generator (mulberry32), and random words and places on the board.
import { crossings, NONE, owners, slots } from '../board';
import { stride } from '../slots';
import { lengths, wordList } from '../word-index';
import { placed } from './journal';

export const NOISE_SAMPLES = 4096;
/** The values that an f32 between 0 and 1 can take in even steps. */
const FRACTIONS = 1 << 23;

/** Gumbel samples. The greatest of merits with such noise added is a softmax draw. */
export const noise = fixedArray<f32>(NOISE_SAMPLES);
let state: u32 = 0;

export function seedRandom(seed: f64): void {
  const bits = seed as i64;
  state = ((bits as u32) * 0x9e3779b1) ^ (((bits >> 32) as u32) * 0x85ebca6b);
  for (let k = 0; k < NOISE_SAMPLES; k++) noise[k] = -Mathf.log(-Mathf.log(fraction()));
}

function nextBits(): u32 {
  state += 0x6d2b79f5;
  let bits = (state ^ (state >> 15)) * (state | 1);
  bits ^= bits + (bits ^ (bits >> 7)) * (bits | 61);
  return bits ^ (bits >> 14);
}

export function below(limit: i32): i32 {
  return (((nextBits() as u64) * (limit as u64)) >> 32) as i32;
}

/** Strictly between 0 and 1. */
export function fraction(): f32 {
  return ((below(FRACTIONS) as f32) + 0.5) / (FRACTIONS as f32);
}

export function anyPlacedWord(): i32 {
  assert(placed.size > 0, 'A word is picked from an empty board');
  return placed.at(below(placed.size));
}

export function anyFreeWord(): i32 {
  assert(placed.size < wordList.count, 'Every word is on the board');
  return placed.at(placed.size + below(wordList.count - placed.size));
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
