// A state's evaluation estimates the score in which it will end, up to a constant that all states at one cell share:
//
//     its score so far
//   + a value for each word used, which is mostly negative
//   + a term for each row, which sees its two neighbours too (this file)
//   + what down words could earn in the nearest columns (lookahead.ts)
//
// It is worked out in full at the top of each column, and from there only the changes are added.
//
// Two letters of neighbouring across words, one above the other, are an open pair: a down word has to cover them.
import * as layout from '../../sweep/layout';
import { BLANK, EDGE_DISTANCES, Pattern, SATURATED, SHAPES, STATUSES, SYMBOLS, Urgency } from '../../sweep/layout';
import { sharedCrossingLimit } from '../rules';
import { cursor, DEAD_END, trace, valueAt } from './context';
import { ALL_COLUMNS, traceLookahead, updateLookahead } from './lookahead';
import * as rows from './rows';
import { crossingsOf, firstSymbol, isLetter, lettersLeft, restOf, Row, shapeOf, statusOf, Tail } from './rows';
import { Draft } from './state';
import { allWords, covering, NO_WORD, WordSet } from './word-sets';

const usedWords = fixedRecord<WordSet>();

/** A beam holds few different threes of rows, so terms are cached. An entry is the upper two rows, and a term. */
const TERM_CACHE_BYTES = 8 * rows.ROW_LIMIT;
const TERM_CACHE = memory.data(TERM_CACHE_BYTES, 16);
const HASH_MULTIPLIER = 0x61c88647;

export function evaluate(draft: Draft): void {
  draft.evaluation = (draft.score as f32) + valueOfUsedWords(draft) + termsOf(draft, 0, cursor.rowCount - 1);
  draft.lookahead = f32x4.splat(0);
  updateLookahead(draft, ALL_COLUMNS);
}

/** Evaluates without the caches, so that `tracedValues` lists every value in the sum. Returns how many they are. */
export function traceEvaluation(draft: Draft): i32 {
  trace.isOn = true;
  trace.length = 0;
  valueOfUsedWords(draft);
  for (let at = 0; at < cursor.rowCount; at++) computeTerm(draft.row(at - 1), draft.row(at), draft.row(at + 1));
  traceLookahead(draft);
  trace.isOn = false;
  return trace.length;
}

function valueOfUsedWords(draft: Draft): f32 {
  usedWords.copy(allWords());
  usedWords.subtract(draft.free);
  let value: f32 = 0;
  for (let word = usedWords.firstFrom(0); word !== NO_WORD; word = usedWords.firstFrom(word + 1)) {
    value += valueAt(layout.WORD_VALUES + word);
  }
  return value;
}

/** What the terms gain from one draft to another, which differs from the cursor's row down to `last`. */
export function changeOfTerms(from: Draft, to: Draft, last: i32): f32 {
  return termsOf(to, cursor.row - 1, last + 1) - termsOf(from, cursor.row - 1, last + 1);
}

/** The three terms that see the cursor's row, if that were `row`. */
export function termsWith(draft: Draft, row: Row): f32 {
  const twoAbove = draft.row(cursor.row - 2);
  const above = draft.row(cursor.row - 1);
  const below = draft.row(cursor.row + 1);
  const twoBelow = draft.row(cursor.row + 2);
  return (
    inline.always(termOf(twoAbove, above, row)) +
    inline.always(termOf(above, row, below)) +
    inline.always(termOf(row, below, twoBelow))
  );
}

/** Most of the time goes here, and the compiler would not inline a term by itself. */
function termsOf(draft: Draft, first: i32, last: i32): f32 {
  let sum: f32 = 0;
  for (let at = first, above = draft.row(at - 1), row = draft.row(at); at <= last; at++) {
    const below = draft.row(at + 1);
    sum += inline.always(termOf(above, row, below));
    above = row;
    row = below;
  }
  return sum;
}

/** After the host has written new values. No row has all its flags set, so no entry then matches. */
export function clearTermCache(): void {
  memory.fill(TERM_CACHE, 0xff, TERM_CACHE_BYTES);
}

function termOf(above: Row, row: Row, below: Row): f32 {
  const upperTwo = (above << 16) | row;
  // Given the upper two, each row below has an entry of its own, so the entry need not hold it.
  const entry = TERM_CACHE + ((((upperTwo * HASH_MULTIPLIER) >>> 16) ^ below) << 3);
  if (load<i32>(entry) !== upperTwo) {
    store<i32>(entry, upperTwo);
    store<f32>(entry, computeTerm(above, row, below), 4);
  }
  return load<f32>(entry, 4);
}

function computeTerm(above: Row, row: Row, below: Row): f32 {
  if (row === rows.OUTSIDE) return 0;
  if (cursor.columnsAfter === 0) return valueOfThisColumn(above, row, below);
  const tailAbove = rows.tailInNextColumn(above);
  const tail = rows.tailInNextColumn(row);
  const tailBelow = rows.tailInNextColumn(below);
  return (
    valueOfThisColumn(above, row, below) +
    valueOfShapes(above, row, below) +
    valueOfAcrossWord(row, tailAbove, tail, tailBelow) +
    valueOfLaterCells(row, tailAbove, tail, tailBelow)
  );
}

function valueOfThisColumn(above: Row, row: Row, below: Row): f32 {
  const statuses = (statusOf(above) * STATUSES + statusOf(row)) * STATUSES + statusOf(below);
  const value = valueAt(layout.THREE_STATUSES + statuses);
  const tail = rows.tailOf(row);
  if (rows.isUnreached(row)) {
    const urgency = urgencyOf(0, row, tail);
    return value + valueOfCell(urgency, rows.symbolHere(above), rows.symbolHere(row), rows.symbolHere(below));
  }
  const mayStartWord = (row & rows.PENDING) !== 0 && cursor.columnsAfter > 0;
  return mayStartWord ? value + valueOfPattern(Urgency.ThisColumn, Pattern.AcrossStart, firstSymbol[tail]) : value;
}

/** How the three rows' words end, and so how ragged an edge they leave to the words that come later. */
function valueOfShapes(above: Row, row: Row, below: Row): f32 {
  const shape = shapeOf(row);
  return (
    valueAt(layout.THREE_SHAPES + (shapeOf(above) * SHAPES + shape) * SHAPES + shapeOf(below)) +
    valueAt(layout.STATUS_AND_SHAPE + statusOf(row) * SHAPES + shape) +
    valueAt(layout.SHAPE_NEAR_EDGE + min(EDGE_DISTANCES - 1, cursor.columnsAfter - 1) * SHAPES + shape)
  );
}

/** The crossings that the row's word has or must get, and the room that it leaves before the edge. */
function valueOfAcrossWord(row: Row, above: Tail, tail: Tail, below: Tail): f32 {
  const letters: i32 = lettersLeft[tail];
  if (letters === 0) return 0;
  const openPairs = min<i32>(letters, max(lettersLeft[above], lettersLeft[below]));
  if (crossingsOf(row) + openPairs > sharedCrossingLimit()) return DEAD_END;
  const first = layout.OPEN_PAIRS + (shapeOf(row) * 2 + crossingsOf(row)) * layout.OPEN_PAIR_COUNTS;
  return (
    valueAt(first + min(layout.OPEN_PAIR_COUNTS - 1, openPairs)) +
    valueAt(layout.ROOM_AFTER_WORD + min(EDGE_DISTANCES - 1, cursor.columnsAfter - letters))
  );
}

/** The row's cell in each later column that any of the three tails reaches. */
function valueOfLaterCells(row: Row, above: Tail, tail: Tail, below: Tail): f32 {
  let value: f32 = 0;
  for (let on = 1; on <= cursor.columnsAfter && !(isEmpty(above) && isEmpty(tail) && isEmpty(below)); on++) {
    value += valueOfCell(urgencyOf(on, row, tail), firstSymbol[above], firstSymbol[tail], firstSymbol[below]);
    above = restOf[above];
    tail = restOf[tail];
    below = restOf[below];
  }
  return value;
}

function isEmpty(tail: Tail): bool {
  return tail === rows.OPEN || tail === rows.OUTSIDE;
}

function urgencyOf(columnsOn: i32, row: Row, tail: Tail): Urgency {
  return crossingsOf(row) === 0 && lettersLeft[tail] === 1 ? Urgency.LastChance : min(Urgency.Later, columnsOn);
}

/** Adds up the patterns that a down word through this cell would have to match. */
function valueOfCell(urgency: Urgency, above: i32, symbol: i32, below: i32): f32 {
  if (symbol === layout.UNDECIDED) return valueOfGap(urgency, above, below);
  if (symbol === BLANK || (isStop(above) && isStop(below))) return valueOfPattern(urgency, Pattern.Uncrossable, symbol);
  let value = valueOfPattern(urgency, Pattern.Anywhere, symbol);
  if (isStop(above)) value += valueOfPattern(urgency, Pattern.First, symbol);
  if (isStop(below)) value += valueOfPattern(urgency, Pattern.Last, symbol);
  if (isLetter(above) && isStop(below)) return value + valueOfPattern(urgency, Pattern.LastTwo, above, symbol);
  if (!isLetter(below)) return value;
  // This letter and the one below are an open pair.
  if (symbol === SATURATED || below === SATURATED) return DEAD_END;
  if (isLetter(above) && !mayCoverThree(above, symbol, below)) return DEAD_END;
  if (isStop(above)) value += valueOfPattern(urgency, Pattern.FirstTwo, symbol, below);
  return value + valueOfPattern(urgency, Pattern.SideBySide, symbol, below);
}

function valueOfGap(urgency: Urgency, above: i32, below: i32): f32 {
  if (isLetter(above) && isLetter(below)) return valueOfPattern(urgency, Pattern.OneApart, above, below);
  if (isLetter(above) && isStop(below)) return valueOfPattern(urgency, Pattern.Late, above);
  return isStop(above) && isLetter(below) ? valueOfPattern(urgency, Pattern.Early, below) : 0;
}

function valueOfPattern(urgency: Urgency, pattern: Pattern, first: i32, second: i32 = BLANK): f32 {
  return valueAt(layout.PATTERN_VALUES + ((urgency * layout.PATTERNS + pattern) * SYMBOLS + first) * SYMBOLS + second);
}

/** No down word can go through it. */
function isStop(symbol: i32): bool {
  return symbol === BLANK || symbol === layout.WALL;
}

function mayCoverThree(first: i32, second: i32, third: i32): bool {
  return sharedCrossingLimit() >= 3 && covering(first, second).overlaps(covering(second, third));
}
