// Sets of words as 256 bits, and tables of such sets, from which a few ANDs give all the words that fit somewhere.
// The host numbers the words from short to long, and within a length from rich to poor.
import { BLANK, MOST_LETTERS, MOST_WORDS, SYMBOLS, UNDECIDED, WALL } from '../../sweep/layout';
import { lowest } from '../bits';
import { lengths, letterOf, wordList } from '../word-index';

export const NO_WORD = MOST_WORDS;

@unmanaged
export class WordSet {
  low: v128;
  high: v128;

  clear(): void {
    this.low = this.high = i64x2.splat(0);
  }

  copy(other: WordSet): void {
    this.low = other.low;
    this.high = other.high;
  }

  intersect(other: WordSet): void {
    this.low = v128.and(this.low, other.low);
    this.high = v128.and(this.high, other.high);
  }

  subtract(other: WordSet): void {
    this.low = v128.andnot(this.low, other.low);
    this.high = v128.andnot(this.high, other.high);
  }

  overlaps(other: WordSet): bool {
    return v128.any_true(v128.or(v128.and(this.low, other.low), v128.and(this.high, other.high)));
  }

  isEmpty(): bool {
    return !v128.any_true(v128.or(this.low, this.high));
  }

  has(word: i32): bool {
    return ((load<u64>(this.laneOf(word)) >> (word as u64)) & 1) !== 0;
  }

  add(word: i32): void {
    store<u64>(this.laneOf(word), load<u64>(this.laneOf(word)) | ((1 as u64) << (word as u64)));
  }

  remove(word: i32): void {
    assert(this.has(word), 'A word is used that is not free');
    store<u64>(this.laneOf(word), load<u64>(this.laneOf(word)) & ~((1 as u64) << (word as u64)));
  }

  /** The set's first word from this one on, or NO_WORD. */
  firstFrom(word: i32): i32 {
    for (; word < NO_WORD; word = (word | 63) + 1) {
      const later = load<u64>(this.laneOf(word)) >> (word as u64);
      if (later !== 0) return word + lowest(later);
    }
    return NO_WORD;
  }

  /** Takes a word in each of 16 bytes, and gives a bit for each one that the set lacks. */
  missing(words: v128): i32 {
    // A swizzle looks up 16 bytes at once, and gives 0 for a place outside its vector.
    const places = i8x16.shr_u(words, 3);
    const bytes = v128.or(
      i8x16.swizzle(this.low, places),
      i8x16.swizzle(this.high, i8x16.sub(places, i8x16.splat(16))),
    );
    const powers = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
    const bits = i8x16.swizzle(powers, v128.and(words, i8x16.splat(7)));
    return i8x16.bitmask(i8x16.eq(v128.and(bytes, bits), i8x16.splat(0)));
  }

  /** The address of the 64 bits that hold the word's. A shift takes its count modulo 64. */
  private laneOf(word: i32): usize {
    assert((word as u32) < (NO_WORD as u32), 'There is no such word');
    return changetype<usize>(this) + ((word >> 6) << 3);
  }
}

const OFFSETS = MOST_LETTERS + 1;
const byLength = fixedArray<v128>(2 * OFFSETS);
const bySymbol = fixedArray<v128>(2 * OFFSETS * SYMBOLS);
const byPair = fixedArray<v128>(2 * SYMBOLS * SYMBOLS);

/** For each word, the first that is longer. */
export const nextLonger = fixedArray<i32>(MOST_WORDS);

export function setAt(table: StaticArray<v128>, index: i32): WordSet {
  assert(index >= 0 && 2 * index < table.length, 'There is no such set');
  return changetype<WordSet>(changetype<usize>(table) + index * offsetof<WordSet>());
}

export function noLongerThan(length: i32): WordSet {
  return setAt(byLength, length);
}

export function allWords(): WordSet {
  return noLongerThan(MOST_LETTERS);
}

/** The words that can lie so far before this symbol: they have it there, or have ended with room for a blank. */
export function accepting(offset: i32, symbol: i32): WordSet {
  return setAt(bySymbol, offset * SYMBOLS + symbol);
}

/** The words in which one letter follows the other. They are those that can cover that open pair. */
export function covering(first: i32, second: i32): WordSet {
  return setAt(byPair, first * SYMBOLS + second);
}

function indexOffset(word: i32, offset: i32): void {
  const hasEnded = offset >= lengths[word];
  const own = hasEnded ? BLANK : letterOf(word, offset);
  if (hasEnded) noLongerThan(offset).add(word);
  for (let symbol = 0; symbol <= WALL; symbol++) {
    const agrees = symbol === own || symbol === UNDECIDED || (hasEnded && symbol === WALL);
    if (agrees || offset > lengths[word]) accepting(offset, symbol).add(word);
  }
}

export function indexWordSets(): void {
  assert(wordList.count <= MOST_WORDS, 'The list is too long to sweep');
  for (let word = wordList.count - 1; word >= 0; word--) {
    const isLast = word === wordList.count - 1;
    assert(lengths[word] <= (isLast ? MOST_LETTERS : lengths[word + 1]), 'The words are not sorted by length');
    nextLonger[word] = isLast || lengths[word + 1] > lengths[word] ? word + 1 : nextLonger[word + 1];
    for (let k = 1; k < lengths[word]; k++) covering(letterOf(word, k - 1), letterOf(word, k)).add(word);
  }
  for (let word = 0; word < wordList.count; word++) {
    for (let offset = 0; offset < OFFSETS; offset++) indexOffset(word, offset);
  }
}
