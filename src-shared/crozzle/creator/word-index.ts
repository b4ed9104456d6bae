import type { Level } from '../levels';
import { TUNING } from './tuning';

/** Letters are 1 (A) to 26 (Z). */
export const LETTERS = 27;
export const letterOf = (text: string, at: number): number => text.charCodeAt(at) - 64;

/** How far from a hook the sets describe its word. */
export const REACH = TUNING.reach;

/** Besides one set for each letter, each distance has these two. */
export const ENDS_BEFORE = 0;
export const LEAVES_GAP = 27;
const SETS = 28;

/**
 * The list, indexed. A hook is one letter of one word: a way to hang that word on a letter of the grid.
 * Sets of hooks are bit masks in chunks of 32, sorted by letter, so a few ANDs find all that fit at a cell.
 * A hook has two arms: the letters before it (side 0) and those after it (side 1).
 */
export class WordIndex {
  readonly count: number;
  readonly lengths: Int32Array;
  /** All words end to end, and where each begins. */
  readonly text: Uint8Array;
  readonly textStart: Int32Array;
  /** What a word scores alone, and what each crossing then adds (less than nothing where cells score). */
  readonly wordPoints: Int32Array;
  readonly crossingGain = new Int32Array(LETTERS);
  /** For each letter, the letters that follow and precede it in some word, as bits. */
  readonly followers = new Int32Array(LETTERS);
  readonly leaders = new Int32Array(LETTERS);

  readonly firstChunk = new Int32Array(LETTERS + 1);
  readonly hookCount = new Int32Array(LETTERS);
  readonly chunks: number;
  /** The hook of each position in `text`. */
  readonly hookAt: Int32Array;
  readonly hookWord: Int32Array;
  readonly hookOffset: Int32Array;
  readonly sets: Int32Array;

  constructor(
    readonly words: readonly string[],
    level: Level,
  ) {
    const joined = words.join('');
    this.count = words.length;
    this.lengths = Int32Array.from(words, (word) => word.length);
    this.text = Uint8Array.from(joined, (letter) => letterOf(letter, 0));
    this.textStart = new Int32Array(this.count + 1);
    for (let word = 0; word < this.count; word++)
      this.textStart[word + 1] = this.textStart[word]! + this.lengths[word]!;
    this.wordPoints = new Int32Array(this.count).fill(level.wordPoints);

    for (const letter of this.text) this.hookCount[letter]!++;
    for (let letter = 1; letter < LETTERS; letter++) {
      this.firstChunk[letter + 1] = this.firstChunk[letter]! + Math.ceil(this.hookCount[letter]! / 32);
      this.crossingGain[letter] = level.crossingPoints[letter - 1]! - level.cellPoints[letter - 1]!;
    }
    this.chunks = this.firstChunk[LETTERS]!;
    this.hookAt = new Int32Array(joined.length);
    this.hookWord = new Int32Array(this.chunks * 32);
    this.hookOffset = new Int32Array(this.chunks * 32);
    this.sets = new Int32Array(2 * REACH * SETS * this.chunks);

    const nextHook = this.firstChunk.map((chunk) => chunk * 32);
    for (let word = 0; word < this.count; word++) this.addWord(word, nextHook, level);
    for (let distance = 1; distance <= REACH; distance++) {
      this.admitShortArms(0, distance);
      this.admitShortArms(1, distance);
    }
  }

  /**
   * Where a set starts in `sets`. It holds the hooks whose arm ends before the cell at that distance
   * (ENDS_BEFORE), leaves an empty cell before it (LEAVES_GAP), or can live with the letter `kind` in it.
   */
  setStart(side: number, distance: number, kind: number): number {
    return ((side * REACH + distance - 1) * SETS + kind) * this.chunks;
  }

  private addWord(word: number, nextHook: Int32Array, level: Level): void {
    const start = this.textStart[word]!;
    const length = this.lengths[word]!;
    for (let offset = 0; offset < length; offset++) {
      const letter = this.text[start + offset]!;
      const hook = nextHook[letter]!++;
      this.hookAt[start + offset] = hook;
      this.hookWord[hook] = word;
      this.hookOffset[hook] = offset;
      this.wordPoints[word]! += level.cellPoints[letter - 1]!;
      this.addArm(hook, 0, start + offset, offset);
      this.addArm(hook, 1, start + offset, length - 1 - offset);
      if (offset === 0) continue;
      const previous = this.text[start + offset - 1]!;
      this.followers[previous]! |= 1 << letter;
      this.leaders[letter]! |= 1 << previous;
    }
  }

  private addArm(hook: number, side: number, at: number, arm: number): void {
    const chunk = hook >> 5;
    for (let distance = 1; distance <= REACH; distance++) {
      const kind = distance > arm ? ENDS_BEFORE : this.text[side === 0 ? at - distance : at + distance]!;
      this.sets[this.setStart(side, distance, kind) + chunk]! |= 1 << hook;
      if (distance > arm + 1) this.sets[this.setStart(side, distance, LEAVES_GAP) + chunk]! |= 1 << hook;
    }
  }

  /** An arm that stops well short of a letter does not mind which it is. */
  private admitShortArms(side: number, distance: number): void {
    const short = this.setStart(side, distance, LEAVES_GAP);
    for (let letter = 1; letter < LETTERS; letter++) {
      const set = this.setStart(side, distance, letter);
      for (let chunk = 0; chunk < this.chunks; chunk++) this.sets[set + chunk]! |= this.sets[short + chunk]!;
    }
  }
}
