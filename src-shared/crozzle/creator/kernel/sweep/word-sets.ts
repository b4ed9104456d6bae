// Sets of words, each 32 bytes at an address, and the tables of them that tell which words may go where.
import { BLANK, MOST_LETTERS, MOST_WORDS, SIGNS, UNDECIDED, WALL } from '../../sweep/layout';
import { lowest } from '../bits';
import { lengths, letterOf, wordList } from '../word-index';

export const SET_BYTES = MOST_WORDS / 8;
export const NO_WORD = MOST_WORDS;

const OFFSETS = MOST_LETTERS + 1;
const NO_LONGER = memory.data(OFFSETS * SET_BYTES, 16);
const ACCEPTING = memory.data(OFFSETS * SIGNS * SET_BYTES, 16);
const JOINING = memory.data(SIGNS * SIGNS * SET_BYTES, 16);

export function noLongerThan(length: i32): usize {
  return NO_LONGER + length * SET_BYTES;
}

/** The words that can live with this sign so far from their first letter. */
export function accepting(offset: i32, sign: i32): usize {
  return ACCEPTING + (offset * SIGNS + sign) * SET_BYTES;
}

/** The words in which one letter follows the other. */
export function joining(first: i32, second: i32): usize {
  return JOINING + (first * SIGNS + second) * SET_BYTES;
}

/** `memory.copy` would call into the engine. */
export function copy(result: usize, set: usize): void {
  v128.store(result, v128.load(set));
  v128.store(result, v128.load(set, 16), 16);
}

export function intersect(result: usize, one: usize, other: usize): void {
  v128.store(result, v128.and(v128.load(one), v128.load(other)));
  v128.store(result, v128.and(v128.load(one, 16), v128.load(other, 16)), 16);
}

export function unite(result: usize, one: usize, other: usize): void {
  v128.store(result, v128.or(v128.load(one), v128.load(other)));
  v128.store(result, v128.or(v128.load(one, 16), v128.load(other, 16)), 16);
}

export function subtract(result: usize, one: usize, other: usize): void {
  v128.store(result, v128.andnot(v128.load(one), v128.load(other)));
  v128.store(result, v128.andnot(v128.load(one, 16), v128.load(other, 16)), 16);
}

export function overlap(one: usize, other: usize): bool {
  const inFirstHalf = v128.and(v128.load(one), v128.load(other));
  return v128.any_true(v128.or(inFirstHalf, v128.and(v128.load(one, 16), v128.load(other, 16))));
}

export function isEmpty(set: usize): bool {
  return !overlap(set, set);
}

export function includes(set: usize, word: i32): bool {
  return ((load<u8>(set + (word >> 3)) as i32) & (1 << (word & 7))) !== 0;
}

/** For a word in each byte, a bit if the set lacks it. A swizzle gives 0 for a place outside its vector. */
export function missingFrom(set: usize, words: v128): i32 {
  const places = i8x16.shr_u(words, 3);
  const inSecondHalf = i8x16.swizzle(v128.load(set, 16), i8x16.sub(places, i8x16.splat(16)));
  const bytes = v128.or(i8x16.swizzle(v128.load(set), places), inSecondHalf);
  const powers = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const bits = i8x16.swizzle(powers, v128.and(words, i8x16.splat(7)));
  return i8x16.bitmask(i8x16.eq(v128.and(bytes, bits), i8x16.splat(0)));
}

export function toggleWord(set: usize, word: i32): void {
  const part = set + ((word >> 6) << 3);
  store<u64>(part, load<u64>(part) ^ ((1 as u64) << (word as u64)));
}

/** The set's first word from this one on, or NO_WORD. */
export function firstWordFrom(set: usize, word: i32): i32 {
  for (; word < NO_WORD; word = (word | 63) + 1) {
    const later = load<u64>(set + ((word >> 6) << 3)) >> (word as u64);
    if (later !== 0) return word + lowest(later);
  }
  return NO_WORD;
}

function include(set: usize, word: i32): void {
  if (!includes(set, word)) toggleWord(set, word);
}

function indexOffset(word: i32, offset: i32): void {
  const isPast = offset >= lengths[word];
  const letter = isPast ? BLANK : letterOf(word, offset);
  if (isPast) toggleWord(noLongerThan(offset), word);
  for (let sign = 0; sign <= WALL; sign++) {
    const suits = sign === letter || sign === UNDECIDED || (isPast && sign === WALL);
    if (suits || offset > lengths[word]) toggleWord(accepting(offset, sign), word);
  }
}

export function indexWordSets(): void {
  for (let word = 0; word < wordList.count; word++) {
    for (let k = 1; k < lengths[word]; k++) include(joining(letterOf(word, k - 1), letterOf(word, k)), word);
  }
  for (let word = 0; word < wordList.count; word++) {
    for (let offset = 0; offset < OFFSETS; offset++) indexOffset(word, offset);
  }
}
