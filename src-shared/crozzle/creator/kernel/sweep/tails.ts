// A tail is what is left of an across word. Equal tails have one number, so that states with one future are equal.
import { BLANK, MOST_LETTERS, MOST_WORDS, SIGNS, SPENT, UNDECIDED, WALL } from '../../sweep/layout';
import { lengths, letterOf, wordList } from '../word-index';

export const TAIL_BITS = 13;
const MOST_TAILS = 1 << TAIL_BITS;

/** Nothing is decided; a blank must come, and then nothing is decided; the row lies outside the grid. */
export const OPEN = 0;
export const ENDED = 1;
export const OUTSIDE = 2;

export const firstSign = fixedArray<u8>(MOST_TAILS);
export const lettersLeft = fixedArray<u8>(MOST_TAILS);
/** One cell on. */
export const restOf = fixedArray<u16>(MOST_TAILS);
/** Of each word, after its first letter. */
export const tailOfWord = fixedArray<u16>(MOST_WORDS);
/** By length. */
export const spentTails = fixedArray<u16>(MOST_LETTERS);

const longerTails = fixedArray<u16>(MOST_TAILS * SIGNS);
export let tailCount = 0;

function addTail(sign: i32, rest: i32, letters: i32): i32 {
  firstSign[tailCount] = sign as u8;
  restOf[tailCount] = rest as u16;
  lettersLeft[tailCount] = letters as u8;
  return tailCount++;
}

function withSignBefore(sign: i32, rest: i32): i32 {
  const at = rest * SIGNS + sign;
  if (longerTails[at] === 0) longerTails[at] = addTail(sign, rest, lettersLeft[rest] + 1) as u16;
  return longerTails[at];
}

export function tailOfLetter(letter: i32): i32 {
  return longerTails[ENDED * SIGNS + letter];
}

export function indexTails(): void {
  addTail(UNDECIDED, OPEN, 0);
  addTail(BLANK, OPEN, 0);
  addTail(WALL, OUTSIDE, 0);
  for (let letter = 1; letter < SPENT; letter++) withSignBefore(letter, ENDED);
  spentTails[0] = ENDED as u16;
  for (let length = 1; length < MOST_LETTERS; length++) {
    spentTails[length] = withSignBefore(SPENT, spentTails[length - 1]) as u16;
  }
  for (let word = 0; word < wordList.count; word++) {
    let tail = ENDED;
    for (let offset = lengths[word] - 1; offset > 0; offset--) tail = withSignBefore(letterOf(word, offset), tail);
    tailOfWord[word] = tail as u16;
  }
}
