// Finds the down words that would fill one segment of a column best, by dynamic programming from its last cell up.
// A segment is the cells between two blanks. Unlike the rows' terms, a filling knows how much room there is, and which
// letters one word can take together.
import * as layout from '../../sweep/layout';
import { CellKind, FILL_CROSSINGS, FILL_LENGTHS, FILL_PROFITS, MOST_ROWS, SYMBOLS } from '../../sweep/layout';
import { has } from '../bits';
import { crossingGain, sharedCrossingLimit } from '../rules';
import { lengths } from '../word-index';
import { DEAD_END, gains, valueAt, values } from './context';
import { accepting, nextLonger, NO_WORD, noLongerThan, WordSet } from './word-sets';

/** A word's profit is its gain, less this for each new cell that it fills: about what any cell earns. */
const RENT_OF_CELL = 17;

@unmanaged
class Segment {
  length: i32;
  /** How many columns it lies after the current one. */
  depth: i32;
  /** A bit for each cell that holds a letter. */
  letters: i32;
}

const segment = fixedRecord<Segment>();
const cells = fixedArray<u8>(MOST_ROWS);
const fitting = fixedRecord<WordSet>();

/** Sums over the cells from each one on. */
const profitsFrom = fixedArray<i32>(MOST_ROWS + 1);
const cellValuesFrom = fixedArray<f32>(MOST_ROWS + 1);
/** The value of the best filling from each cell on, and the word with which it begins there. */
const bestFrom = fixedArray<f32>(MOST_ROWS + 2);
const wordAt = fixedArray<i32>(MOST_ROWS);

/** A cell is one byte, and a blank is 0. The kinds of letters come last, so the top bit marks a letter. */
export function encodeCell(kind: CellKind, symbol: i32): i32 {
  assert(kind >= CellKind.OfCrossedWord === (symbol !== layout.UNDECIDED), 'A cell is of the wrong kind');
  return (kind + 1) * SYMBOLS + symbol;
}

function kindAt(at: i32): CellKind {
  return (cells[at] as i32) / SYMBOLS - 1;
}

function symbolAt(at: i32): i32 {
  return cells[at] & (SYMBOLS - 1);
}

/** The value of the best filling with these words. The segment's cells are the first `length` bytes of the vector. */
export function fill(vector: v128, length: i32, depth: i32, words: WordSet): f32 {
  v128.store(changetype<usize>(cells), vector);
  const letters = i8x16.bitmask(vector);
  segment.length = length;
  segment.depth = depth;
  segment.letters = letters;
  profitsFrom[length] = 0;
  cellValuesFrom[length] = bestFrom[length] = bestFrom[length + 1] = 0;
  for (let at = length - 1; at >= 0; at--) {
    const symbol = symbolAt(at);
    const profit = select(-RENT_OF_CELL, crossingGain[symbol % layout.SATURATED], symbol === layout.UNDECIDED);
    profitsFrom[at] = profitsFrom[at + 1] + profit;
    cellValuesFrom[at] = cellValuesFrom[at + 1] + values[indexOfCell(at)];

    // Either no word begins here, which an open pair does not allow…
    const isOpenPair = ((letters >> at) & 0b11) === 0b11;
    wordAt[at] = NO_WORD;
    bestFrom[at] = isOpenPair ? DEAD_END : bestFrom[afterSkipping(at)];
    // …or one does. It needs a letter ahead to cross, and none just before it.
    if (letters >> at !== 0 && !has(letters << 1, at)) tryWordsAt(at, words);
  }
  return max(DEAD_END, bestFrom[0]);
}

/** Where the next word could begin. A letter that no down word takes needs a blank under it. */
function afterSkipping(at: i32): i32 {
  return at + 1 + has(segment.letters, at);
}

/** Of each length it tries only the first word that fits, which has the most points. */
function tryWordsAt(start: i32, words: WordSet): void {
  const letters = segment.letters >> start;
  fitting.copy(words);
  fitting.intersect(noLongerThan(segment.length - start));
  fitting.subtract(noLongerThan(ctz(letters)));
  for (let ahead = letters; ahead !== 0; ahead &= ahead - 1) {
    fitting.intersect(accepting(ctz(ahead), symbolAt(start + ctz(ahead))));
  }
  if (fitting.isEmpty()) return;
  for (let word = fitting.firstFrom(0); word !== NO_WORD; word = fitting.firstFrom(nextLonger[word])) {
    if (crossingsOf(word, start) > sharedCrossingLimit()) return;
    const end = start + lengths[word];
    const ofWord = values[indexOfWord(word, start)] + values[indexOfProfit(word, start)];
    const value = ofWord + cellValuesFrom[start] - cellValuesFrom[end] + bestFrom[end + 1];
    if (value > bestFrom[start]) {
      bestFrom[start] = value;
      wordAt[start] = word;
    }
  }
}

function crossingsOf(word: i32, start: i32): i32 {
  return popcnt((segment.letters >> start) & ((1 << lengths[word]) - 1));
}

// A word of a filling earns a value for each of its cells, one for its length and crossings, and one for its profit.

function indexOfCell(at: i32): i32 {
  return layout.FILL_CELL + segment.depth * layout.CELL_KINDS + kindAt(at);
}

function indexOfWord(word: i32, start: i32): i32 {
  const length = min(FILL_LENGTHS - 1, lengths[word] - 2);
  const crossings = min(FILL_CROSSINGS, crossingsOf(word, start)) - 1;
  assert(crossings >= 0, 'A word of a filling crosses nothing');
  return layout.FILL_WORD + (segment.depth * FILL_LENGTHS + length) * FILL_CROSSINGS + crossings;
}

function indexOfProfit(word: i32, start: i32): i32 {
  const profit = (floor(gains[word]) as i32) + profitsFrom[start] - profitsFrom[start + lengths[word]];
  const step = max(0, min(FILL_PROFITS - 1, (profit - layout.LEAST_PROFIT) >> layout.PROFIT_SHIFT));
  return layout.FILL_PROFIT + segment.depth * FILL_PROFITS + step;
}

/** In the last filling: the first cell from this one on at which a word begins, or one beyond the segment. */
function nextStart(at: i32): i32 {
  while (at < segment.length && wordAt[at] === NO_WORD) at = afterSkipping(at);
  return at;
}

/** Writes a byte for each word of the last filling, and returns how many they are. */
export function listWordsOfFilling(address: usize): i32 {
  let count = 0;
  for (let at = nextStart(0); at < segment.length; at = nextStart(at + lengths[wordAt[at]] + 1)) {
    store<u8>(address + count++, wordAt[at] as u8);
  }
  return count;
}

/** Reads the values that make up the last filling's, for the trace. */
export function traceFilling(): void {
  for (let at = nextStart(0); at < segment.length; at = nextStart(at + 1)) {
    const word = wordAt[at];
    valueAt(indexOfWord(word, at));
    valueAt(indexOfProfit(word, at));
    for (const end = at + lengths[word]; at < end; at++) valueAt(indexOfCell(at));
  }
}
