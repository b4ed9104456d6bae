// Takes the states from one cell to the next, down each column in turn.
import { MOST_LETTERS, MOST_ROWS, STATE_FREE, STATE_HISTORY, STATES_ASKED } from '../../sweep/layout';
import { indexCells } from './cells';
import { beginColumns, traceColumns } from './columns';
import * as cursor from './cursor';
import { Draft } from './draft';
import { evaluateDraft, valueOfUsedWords } from './evaluation';
import { beginFloor } from './floor';
import { tabulateGains } from './gains';
import { createHistory, forgetHistory, pruneHistory } from './history';
import { PASSED } from './rows';
import { settleCell } from './settle';
import {
  addChild,
  beginChildren,
  createStates,
  endChildren,
  keyOfState,
  roomFor,
  STATE_BYTES,
  stateAddress,
  stateCount,
} from './states';
import { addToStock } from './stretches';
import { indexTails, OPEN, OUTSIDE } from './tails';
import { beginTerms, computeTerm } from './terms';
import { beginTrace, endTrace } from './values';
import * as sets from './word-sets';

/** So many parents tell the floor to within a few percent of the width. */
const PARENTS_IN_TRIAL = 1500;
/** A column adds about half as many for each state, and pruning leaves few. */
const NODES_OF_STATE = 16;

const parent = new Draft();

export function createSweep(rows: i32, columns: i32, mostWidth: i32, widthOfScout: i32): void {
  cursor.setExtent(rows, columns);
  indexTails();
  indexCells();
  sets.indexWordSets();
  createStates(mostWidth, widthOfScout);
  createHistory(NODES_OF_STATE * roomFor(mostWidth));
}

/** Leaves one state: the empty grid. */
export function beginSweep(): void {
  for (let row = 0; row < MOST_ROWS; row++) parent.put(row, row < cursor.height ? OPEN : OUTSIDE);
  memory.copy(parent.free, sets.noLongerThan(MOST_LETTERS), sets.SET_BYTES);
  parent.key = 0;
  parent.score = parent.history = parent.move = 0;
  forgetHistory();
  beginChildren(1);
  addChild(parent, 0, 0);
  endChildren();
}

/** Each column has values of its own, so its first cell evaluates the states afresh. */
function loadParent(state: i32): void {
  parent.read(stateAddress(state));
  if (cursor.row > 0) return;
  parent.upperRows = v128.andnot(parent.upperRows, i16x8.splat(PASSED as i16));
  parent.lowerRows = v128.andnot(parent.lowerRows, i16x8.splat(PASSED as i16));
  evaluateDraft(parent);
}

function expand(state: i32, isTrial: bool): void {
  loadParent(state);
  cursor.beginParent(state, isTrial);
  settleCell(parent);
}

/** A state may prove hopeless when a new column comes into view, and its old key then tells more. */
function typicalKey(): f32 {
  loadParent(0);
  return max(parent.key, keyOfState(0));
}

/** A word that none of these states has free is left out of all fillings. */
function takeStock(): void {
  for (let k = 0; k < STATES_ASKED; k++) addToStock(stateAddress((k * stateCount) / STATES_ASKED) + STATE_FREE * 4);
}

/** Cells count down each column. At a column's first, the host has written its values. */
export function beginCell(cell: i32, width: i32): void {
  cursor.moveTo(cell);
  if (cursor.row === 0) {
    beginTerms(cursor.length - 1 - cursor.column);
    beginColumns(cursor.length - 1 - cursor.column);
    tabulateGains();
    takeStock();
    pruneHistory(stateAddress(0) + STATE_HISTORY * 4, STATE_BYTES, stateCount);
  }
  const stride = 1 + stateCount / PARENTS_IN_TRIAL;
  beginFloor(typicalKey(), (width + stride - 1) / stride);
  for (let state = 0; state < stateCount; state += stride) expand(state, true);
  beginChildren(width);
}

/** Returns the best key among the last one's children. */
export function expandStates(first: i32, end: i32): f32 {
  for (let state = first; state < end; state++) expand(state, false);
  return cursor.bestKey;
}

/** Evaluates a child of the cell just ended the plain way, and returns how many values that read. */
export function traceState(state: i32): i32 {
  parent.read(stateAddress(state));
  beginTrace();
  valueOfUsedWords(parent);
  for (let row = 0; row < cursor.height; row++) computeTerm(parent.at(row - 1), parent.at(row), parent.at(row + 1));
  traceColumns(parent);
  return endTrace();
}
