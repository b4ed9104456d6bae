// What the beam knows of each letter and word, beyond the index.
import { bit } from '../bits';
import { crossingPoints, LETTERS } from '../level';
import {
  CHUNK,
  MOST_CHUNKS,
  MOST_WORDS,
  hookAt,
  lengths,
  letterOf,
  onlyHook,
  textStart,
  wordCount,
} from '../word-index';
import { nothing, plusTimes } from './weights';

/** The three highest classes of letter, on which a list's best scores turn. */
export const RICH_CLASS = 4;
export const RICH_CLASSES = 3;
/** A word's groups are 16 bits each, so that adding words up counts every group at once. */
export const GROUP_BITS = 16;

export const letterClass = changetype<StaticArray<i32>>(memory.data(LETTERS * sizeof<i32>(), 16));
/** The most hooks of one letter that a single word has. */
export const mostRepeats = changetype<StaticArray<i32>>(memory.data(LETTERS * sizeof<i32>(), 16));
/** What using a word up is worth, by phase. */
export const prices = changetype<StaticArray<v128>>(memory.data(MOST_WORDS * sizeof<v128>(), 16));
export const groups = changetype<StaticArray<u64>>(memory.data(MOST_WORDS * sizeof<u64>(), 16));
export const crossingSums = changetype<StaticArray<f32>>(memory.data(MOST_WORDS * sizeof<f32>(), 16));
/** For each word and rich class, the offsets of its letters of that class. */
export const richLetters = changetype<StaticArray<u64>>(memory.data(MOST_WORDS * RICH_CLASSES * sizeof<u64>(), 16));
/** By chunk: the hooks whose word has a letter of the top two classes elsewhere. */
export const richHooks = changetype<StaticArray<v128>>(memory.data(MOST_CHUNKS * sizeof<v128>(), 16));

export function setLetterClass(letter: i32, ofClass: i32): void {
  letterClass[letter] = ofClass;
}

export function describeWords(): void {
  for (let word = 0; word < wordCount; word++) {
    for (let offset = 0; offset < lengths[word]; offset++) noteLetter(word, offset);
    noteRichHooks(word);
    groups[word] = groupsOf(word);
  }
}

export function setPrice(word: i32, points: f32): void {
  prices[word] = f32x4.splat(points);
}

export function addToPrice(word: i32, feature: i32, amount: f32): void {
  prices[word] = f32x4.add(prices[word], plusTimes(nothing(), feature, amount));
}

function noteLetter(word: i32, offset: i32): void {
  const letter = letterOf(word, offset);
  let repeats = 0;
  for (let other = 0; other <= offset; other++) if (letterOf(word, other) === letter) repeats++;
  mostRepeats[letter] = max(mostRepeats[letter], repeats);
  crossingSums[word] += crossingPoints[letter] as f32;
  if (letterClass[letter] >= RICH_CLASS)
    richLetters[word * RICH_CLASSES + letterClass[letter] - RICH_CLASS] |= bit(offset);
}

function noteRichHooks(word: i32): void {
  const richest = richLetters[word * RICH_CLASSES + 1] | richLetters[word * RICH_CLASSES + 2];
  for (let offset = 0; offset < lengths[word]; offset++) {
    const hook = hookAt[textStart[word] + offset];
    if ((richest & ~bit(offset)) !== 0) richHooks[hook / CHUNK] = v128.or(richHooks[hook / CHUNK], onlyHook(hook));
  }
}

/** The words that a search runs out of: those with a letter of the top two classes, and the shortest. */
function groupsOf(word: i32): u64 {
  let found: u64 = 0;
  if (richLetters[word * RICH_CLASSES + 2] !== 0) found |= bit(0);
  if (richLetters[word * RICH_CLASSES + 1] !== 0) found |= bit(GROUP_BITS);
  if (lengths[word] <= 3) found |= bit(2 * GROUP_BITS);
  if (lengths[word] === 4) found |= bit(3 * GROUP_BITS);
  return found;
}
