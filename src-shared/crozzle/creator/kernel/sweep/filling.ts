// Finds the down words that would fill a stretch of a column best, from its last cell up. A stretch lies between
// blanks. Unlike the terms, this knows how much room there is, and which letters one word can take together.
import * as layout from '../../sweep/layout';
import { FILLER_CROSSINGS, FILLER_LENGTHS, MOST_ROWS, PROFITS } from '../../sweep/layout';
import { has } from '../bits';
import { crossingGain, rules } from '../rules';
import { lengths } from '../word-index';
import { kindOfCell, signOfCell } from './cells';
import { nextLonger, wholeGains } from './gains';
import { HOPELESS } from './terms';
import { untracedValueAt, valueAt } from './values';
import * as sets from './word-sets';

/** A word's profit is its gain, less about what a cell earns for each that it fills. The weights do the rest. */
const RENT_OF_CELL = 17;
const LEAST_PROFIT = -44;
/** Profits are told apart in steps of four points. */
const PROFIT_SHIFT = 2;

const CELLS = memory.data(MOST_ROWS, 16);
const FITTING = memory.data(sets.SET_BYTES, 16);

/** Sums over the cells from each one on. */
const profitsFrom = fixedArray<i32>(MOST_ROWS + 1);
const cellValuesFrom = fixedArray<f32>(MOST_ROWS + 1);
/** Of the best filling from each cell on, and the word that begins there. */
const bestFrom = fixedArray<f32>(MOST_ROWS + 2);
const wordAt = fixedArray<i32>(MOST_ROWS);

let cellCount = 0;
/** A bit for each cell that holds one. */
let letters = 0;
let firstValue = 0;

function signAt(at: i32): i32 {
  return signOfCell(load<u8>(at, CELLS));
}

function crossingsOf(word: i32, start: i32): i32 {
  return popcnt((letters >> start) & ((1 << lengths[word]) - 1));
}

function indexOfCell(at: i32): i32 {
  return firstValue + layout.FILLER_CELL + kindOfCell(load<u8>(at, CELLS));
}

function indexOfShape(word: i32, start: i32): i32 {
  const length = min(FILLER_LENGTHS - 1, lengths[word] - 2);
  const crossings = min(FILLER_CROSSINGS, crossingsOf(word, start)) - 1;
  return firstValue + layout.FILLER_LENGTH_AND_CROSSINGS + length * FILLER_CROSSINGS + crossings;
}

function indexOfProfit(word: i32, start: i32): i32 {
  const profit = wholeGains[word] + profitsFrom[start] - profitsFrom[start + lengths[word]];
  return firstValue + layout.FILLER_PROFIT + max(0, min(PROFITS - 1, (profit - LEAST_PROFIT) >> PROFIT_SHIFT));
}

function addUpCell(at: i32): void {
  const sign = signAt(at);
  profitsFrom[at] = profitsFrom[at + 1] + select(-RENT_OF_CELL, crossingGain[sign % layout.SPENT], sign > layout.SPENT);
  cellValuesFrom[at] = cellValuesFrom[at + 1] + untracedValueAt(indexOfCell(at));
}

/** Where no word begins. A letter that none takes needs a blank under it. */
function nextAfterSkipping(at: i32): i32 {
  return at + 1 + has(letters, at);
}

/** The words that fit from this cell on, and reach a letter. */
function listFitting(words: usize, start: i32): void {
  sets.intersect(FITTING, words, sets.noLongerThan(cellCount - start));
  sets.subtract(FITTING, FITTING, sets.noLongerThan(ctz(letters >> start)));
  for (let ahead = letters >> start; ahead !== 0; ahead &= ahead - 1) {
    sets.intersect(FITTING, FITTING, sets.accepting(ctz(ahead), signAt(start + ctz(ahead))));
  }
}

/** Of each length it tries only the first word, which has the most points. */
function tryWordsAt(words: usize, start: i32): void {
  listFitting(words, start);
  if (sets.isEmpty(FITTING)) return;
  let word = sets.firstWordFrom(FITTING, 0);
  while (word !== sets.NO_WORD && crossingsOf(word, start) <= rules.maxCrossings) {
    const end = start + lengths[word];
    const ofWord = untracedValueAt(indexOfShape(word, start)) + untracedValueAt(indexOfProfit(word, start));
    const value = ofWord + cellValuesFrom[start] - cellValuesFrom[end] + bestFrom[end + 1];
    if (value > bestFrom[start]) {
      bestFrom[start] = value;
      wordAt[start] = word;
    }
    word = sets.firstWordFrom(FITTING, nextLonger[word]);
  }
}

/** The stretch has a cell in each of its first `count` bytes, and lies so many columns ahead. Returns its worth. */
export function fill(stretch: v128, count: i32, depth: i32, words: usize): f32 {
  v128.store(CELLS, stretch);
  cellCount = count;
  letters = i8x16.bitmask(stretch);
  firstValue = layout.FILLER_VALUES + depth * layout.VALUES_OF_COLUMN;
  profitsFrom[count] = 0;
  cellValuesFrom[count] = bestFrom[count] = bestFrom[count + 1] = 0;
  for (let at = count - 1; at >= 0; at--) {
    addUpCell(at);
    wordAt[at] = sets.NO_WORD;
    bestFrom[at] = ((letters >> at) & 0b11) === 0b11 ? HOPELESS : bestFrom[nextAfterSkipping(at)];
    if (letters >> at !== 0 && !has(letters << 1, at)) tryWordsAt(words, at);
  }
  return max(HOPELESS, bestFrom[0]);
}

/** In the last filling: the first cell from this one on at which a word begins, or one past the stretch. */
function nextStart(at: i32): i32 {
  while (at < cellCount && wordAt[at] === sets.NO_WORD) at = nextAfterSkipping(at);
  return at;
}

/** Writes a byte for each word of the last filling, and returns how many they are. */
export function listWordsOfFilling(list: usize): i32 {
  let count = 0;
  for (let at = nextStart(0); at < cellCount; at = nextStart(at + lengths[wordAt[at]] + 1)) {
    store<u8>(list + count++, wordAt[at] as u8);
  }
  return count;
}

/** Reads the values that make up the last filling's worth. */
export function traceFilling(): void {
  for (let at = nextStart(0); at < cellCount; at = nextStart(at + 1)) {
    const word = wordAt[at];
    valueAt(indexOfShape(word, at));
    valueAt(indexOfProfit(word, at));
    for (const end = at + lengths[word]; at < end; at++) valueAt(indexOfCell(at));
  }
}
