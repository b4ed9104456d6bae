// What the beam knows of each letter and word, beyond the index.
import { LETTERS } from '../rules';
import {
  CHUNK,
  firstChunk,
  hookAt,
  lengths,
  MOST_CHUNKS,
  MOST_WORDS,
  onlyHook,
  text,
  textStart,
  wordList,
} from '../word-index';
import { blend, fittedWeightOf, pointsOf } from './weights';

/** The classes from here on hold the letters on which a list's best scores turn, and the last two the richest. */
export const RICH_CLASS = 4;
const RICHEST_CLASS = 5;

export const letterClass = fixedArray<i32>(LETTERS);
/** What using a word up is worth: with a lane for each phase, and at the stage in hand. */
export const pricesByPhase = fixedArray<v128>(MOST_WORDS);
export const prices = fixedArray<f32>(MOST_WORDS);
/** By chunk: the hooks whose word has one of the richest letters elsewhere. */
export const richHooks = fixedArray<v128>(MOST_CHUNKS);
/** For each position in `text`: the hooks of that letter, in its first chunk, that are the word's own. */
export let ownHooks = new StaticArray<v128>(0);

export function setLetterClass(letter: i32, ofClass: i32): void {
  letterClass[letter] = ofClass;
}

export function describeWords(): void {
  ownHooks = new StaticArray<v128>(wordList.letterCount);
  for (let word = 0; word < wordList.count; word++) {
    const first = textStart[word];
    for (let at = first; at < first + lengths[word]; at++) {
      for (let other = first; other < first + lengths[word]; other++) relate(at, other);
    }
  }
}

function relate(at: i32, other: i32): void {
  const chunk = hookAt[at] / CHUNK;
  const hook = onlyHook(hookAt[at]);
  if (other !== at && letterClass[text[other]] >= RICHEST_CLASS) richHooks[chunk] = v128.or(richHooks[chunk], hook);
  if (chunk === firstChunk[text[other]] && text[other] === text[at]) ownHooks[other] = v128.or(ownHooks[other], hook);
}

export function setPrice(word: i32, points: f32): void {
  pricesByPhase[word] = f32x4.splat(points);
}

export function addToPrice(word: i32, feature: i32, amount: f32): void {
  pricesByPhase[word] = f32x4.add(pricesByPhase[word], f32x4.mul(f32x4.splat(amount), fittedWeightOf(feature)));
}

export function blendPrices(): void {
  for (let word = 0; word < wordList.count; word++) prices[word] = pointsOf(blend(pricesByPhase[word]));
}
