// The list, indexed. A hook is one letter of one word: a way to hang that word on a letter of the grid. It has two
// arms, the letters before it and those after it. Hooks are sorted by letter into chunks of 128, one vector each,
// so a few ANDs find all the words that fit at a cell.
//
// That is exact for A to Z. Other alphabets may have thousands of letters, so theirs share chunks, and in the sets
// they share keys. The sets then admit some words that do not fit, and placements.ts tries each on the board.
import { MOST_LETTERS, MOST_WORDS } from '../capacity';
import { ANY_LETTERS, LETTERS, plainPoints } from './rules';

export { MOST_WORDS };

export const CHUNK = 128;
/** The last chunk of each of A to Z, and the last of all, may be nearly empty. */
export const MOST_HOOKS = MOST_LETTERS + LETTERS * CHUNK;
export const MOST_CHUNKS = MOST_HOOKS / CHUNK;
/** The sets describe this many cells each side of a hook: all of most words, at a bounded cost in memory. */
export const REACH = 15;
export const BEFORE = 0;
export const AFTER = 1;

const SIDE_SETS = REACH + 1;
/** A letter's key is its number modulo this. */
const KEYS = 32;

@unmanaged
class WordList {
  count: i32;
  letterCount: i32;
  /** The highest number of a letter, and at least that of Z. */
  lastLetter: i32;
}

export const wordList = fixedRecord<WordList>();
export const lengths = fixedArray<i32>(MOST_WORDS);
/** All words end to end, and where each begins. The host writes these two and the next two. */
export const text = fixedArray<u16>(MOST_HOOKS);
export const textStart = fixedArray<i32>(MOST_WORDS + 1);
/** What a word scores besides its letters. */
export const wordPoints = fixedArray<i32>(MOST_WORDS);
/** Of a word that is in the list several times, the first copy. */
export const originals = fixedArray<i32>(MOST_WORDS);
/** What a word scores before any crossing. */
export const ownPoints = fixedArray<i32>(MOST_WORDS);

/** By letter: its hooks, which lie in a row, and the chunks that hold them. */
export const firstHookOf = fixedArray<i32>(ANY_LETTERS);
export const hookCount = fixedArray<i32>(ANY_LETTERS);
export const firstChunk = fixedArray<i32>(ANY_LETTERS);
export const chunkCount = fixedArray<i32>(ANY_LETTERS);
/** The hook of each position in `text`. */
export const hookAt = fixedArray<i32>(MOST_HOOKS);
/** And the position of each hook. */
export const hookText = fixedArray<i32>(MOST_HOOKS);
export const hookWord = fixedArray<u16>(MOST_HOOKS);
export const hookOffset = fixedArray<u16>(MOST_HOOKS);

const singleHooks = fixedArray<v128>(CHUNK);
/** Read by `armAtMost` and `armAccepts`. Their size follows the list. */
let shortArms = new StaticArray<v128>(0);
let armLetters = new StaticArray<v128>(0);

export function letterOf(word: i32, offset: i32): i32 {
  return text[textStart[word] + offset];
}

/** Whether the list has letters beyond A to Z. */
export function isInexact(): bool {
  return wordList.lastLetter >= LETTERS;
}

/** The set of this hook alone, within its chunk. */
export function onlyHook(hook: i32): v128 {
  return singleHooks[hook & (CHUNK - 1)];
}

/** The hooks whose arm is at most `length` letters long, for a length below REACH. At REACH it is all of them. */
export function armAtMost(chunk: i32, side: i32, length: i32): v128 {
  return shortArms[(chunk * 2 + side) * SIDE_SETS + length];
}

/** The hooks that can live with a letter at that distance: they have it there, or stop well short of it. */
export function armAccepts(chunk: i32, side: i32, distance: i32, letter: i32): v128 {
  return armLetters[((chunk * 2 + side) * SIDE_SETS + distance) * KEYS + keyOf(letter)];
}

function keyOf(letter: i32): i32 {
  return letter & (KEYS - 1);
}

/** The same for each of A to Z. It is a row of a larger array, so it has no length: read it `unchecked`. */
export function armsAccepting(chunk: i32, side: i32, distance: i32): StaticArray<v128> {
  const first = ((chunk * 2 + side) * SIDE_SETS + distance) * KEYS;
  return changetype<StaticArray<v128>>(changetype<usize>(armLetters) + first * sizeof<v128>());
}

/** Once, after the host has written the rules and the text of so many words. */
export function indexWords(count: i32): void {
  assert(wordList.count === 0, 'An instance holds one list');
  wordList.count = count;
  wordList.letterCount = textStart[count];
  wordList.lastLetter = LETTERS - 1;
  for (let word = 0; word < count; word++) measure(word);
  indexHooks();
}

function measure(word: i32): void {
  lengths[word] = textStart[word + 1] - textStart[word];
  assert(lengths[word] > 1, 'A word of one letter cannot be laid');
  ownPoints[word] = wordPoints[word];
  for (let offset = 0; offset < lengths[word]; offset++) {
    const letter = letterOf(word, offset);
    assert(letter > 0 && letter < ANY_LETTERS, 'A letter has no number');
    wordList.lastLetter = max(wordList.lastLetter, letter);
    hookCount[letter]++;
    ownPoints[word] += plainPoints[letter];
  }
}

/** Hooks keep the order of the words. */
function indexHooks(): void {
  const nextHook = new StaticArray<i32>(wordList.lastLetter + 1);
  let end = 0;
  for (let letter = 1; letter <= wordList.lastLetter; letter++) {
    firstHookOf[letter] = nextHook[letter] = end;
    firstChunk[letter] = end / CHUNK;
    end += hookCount[letter];
    chunkCount[letter] = chunksFor(end) - firstChunk[letter];
    if (letter < LETTERS) end = chunksFor(end) * CHUNK;
  }
  for (let hook = 0; hook < CHUNK; hook++) {
    store<u8>(changetype<usize>(singleHooks) + hook * sizeof<v128>() + (hook >> 3), (1 as u8) << ((hook & 7) as u8));
  }
  shortArms = new StaticArray<v128>(chunksFor(end) * 2 * SIDE_SETS);
  armLetters = new StaticArray<v128>(shortArms.length * KEYS);
  for (let word = 0; word < wordList.count; word++) {
    for (let offset = 0; offset < lengths[word]; offset++) addHook(nextHook[letterOf(word, offset)]++, word, offset);
  }
  for (let sets = 0; sets < shortArms.length; sets += SIDE_SETS) admitShortArms(sets);
}

function chunksFor(hooks: i32): i32 {
  return (hooks + CHUNK - 1) / CHUNK;
}

function addHook(hook: i32, word: i32, offset: i32): void {
  hookAt[textStart[word] + offset] = hook;
  hookText[hook] = textStart[word] + offset;
  hookWord[hook] = word as u16;
  hookOffset[hook] = offset as u16;
  addArm(hook, BEFORE, offset);
  addArm(hook, AFTER, lengths[word] - 1 - offset);
}

function addArm(hook: i32, side: i32, length: i32): void {
  const sets = ((hook / CHUNK) * 2 + side) * SIDE_SETS;
  const described = min(length, REACH);
  shortArms[sets + described] = v128.or(shortArms[sets + described], onlyHook(hook));
  for (let distance = 1; distance <= described; distance++) {
    const letter = letterOf(hookWord[hook], (hookOffset[hook] as i32) + (side === BEFORE ? -distance : distance));
    const set = (sets + distance) * KEYS + keyOf(letter);
    armLetters[set] = v128.or(armLetters[set], onlyHook(hook));
  }
}

/** Turns 'just so long' into 'at most so long', and lets an arm accept any letter beyond the cell after its end. */
function admitShortArms(sets: i32): void {
  for (let length = 1; length <= REACH; length++) {
    shortArms[sets + length] = v128.or(shortArms[sets + length], shortArms[sets + length - 1]);
  }
  for (let distance = 2; distance <= REACH; distance++) {
    for (let key = 0; key < KEYS; key++) {
      const set = (sets + distance) * KEYS + key;
      armLetters[set] = v128.or(armLetters[set], shortArms[sets + distance - 2]);
    }
  }
}
