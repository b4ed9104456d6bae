// The sweep's kernel, as the host calls it. Read creator/sweep/search.ts first: it drives these steps.
// Then read rows.ts, children.ts and evaluation.ts. The names that are exported are shared with the other searches.
import { NO_LIMIT } from '../../capacity';
import { MOST_CELLS, MOST_ROWS, MOST_WORDS } from '../../sweep/layout';
import { rules, sharedCrossingLimit } from '../rules';
import { offerChildren } from './children';
import { cursor, moveCursor, parameters, tabulateGains } from './context';
import { clearTermCache, evaluate, traceEvaluation } from './evaluation';
import * as selection from './frontier';
import { expansion, frontier, Purpose, stateAt } from './frontier';
import { clearHistory, collectGarbage, drawHistory } from './history';
import { clearFillingCache, indexCells, stock } from './lookahead';
import { prepareLocks } from './locks';
import { indexTails, limitsCrossings, OPEN, OUTSIDE, SETTLED } from './rows';
import { Draft } from './state';
import { allWords, indexWordSets, NO_WORD } from './word-sets';

export { parameters as sweepParameters, tracedValues as sweepTrace, values as sweepValues } from './context';
export { beginRollout as beginSweepRollout, endRollout as endSweepRollout } from './frontier';
export { endChildren as endCell, keepPart as keepSweepPart } from './frontier';
export { drawnLetters as sweepLetters } from './history';
export { lockWord as lockSweepWord, makeWayForLocks } from './locks';

/** For each word, how many states of the last sample had it free. */
export const freeWordCounts = fixedArray<i32>(MOST_WORDS);

const parent = new Draft();

export function createSweep(rowCount: i32, columnCount: i32, mostWidth: i32, mostRolloutWidth: i32): void {
  assert(rules.wordsMayTouch && rules.mostGroups === NO_LIMIT, 'The sweep would ignore a rule');
  assert(limitsCrossings() || sharedCrossingLimit() >= max(rowCount, columnCount), 'The sweep cannot count so far');
  assert(rowCount <= MOST_ROWS && rowCount * columnCount <= MOST_CELLS, 'The grid is too large to sweep');
  cursor.rowCount = rowCount;
  cursor.columnCount = columnCount;
  indexTails();
  indexCells();
  indexWordSets();
  prepareLocks();
  selection.createFrontier(mostWidth, mostRolloutWidth);
}

/** Leaves one state: the empty grid. */
export function beginSweep(): void {
  for (let at = 0; at < MOST_ROWS; at++) parent.setRow(at, at < cursor.rowCount ? OPEN : OUTSIDE);
  parent.free.copy(allWords());
  parent.evaluation = 0;
  parent.score = parent.history = 0;
  parent.downWord = parent.acrossWord = NO_WORD;
  clearHistory();
  selection.beginChildren(1);
  selection.addChild(parent);
  selection.endChildren();
}

/** Before a column: finds which words are left, for the host's values and for the stock. Returns the sample's size. */
export function sampleFreeWords(): i32 {
  const size = min(parameters.freeWordSample, frontier.count);
  freeWordCounts.fill(0);
  stock.clear();
  for (let k = 0; k < size; k++) {
    const free = stateAt((k * frontier.count) / size).free;
    for (let word = free.firstFrom(0); word !== NO_WORD; word = free.firstFrom(word + 1)) {
      freeWordCounts[word]++;
      stock.add(word);
    }
  }
  return size;
}

/** Finds the pruning threshold for about `width` children. Before a column's first cell, the host writes its values. */
export function beginCell(cell: i32, width: i32): void {
  moveCursor(cell);
  if (cursor.row === 0) {
    tabulateGains();
    clearTermCache();
    clearFillingCache();
    collectGarbage(frontier.states, frontier.count);
  }
  // The first state may prove a dead end when a new column comes into view. Its old evaluation is then more typical.
  loadParent(0);
  const typical = max(parent.evaluation, stateAt(0).evaluation);
  const stride = 1 + frontier.count / parameters.thresholdSample;
  selection.beginThreshold(typical, (width + stride - 1) / stride);
  for (let state = 0; state < frontier.count; state += stride) expand(state, Purpose.Sample);
  selection.beginChildren(width);
}

/** Returns the evaluation of the last state's best child: even of one below the threshold, with `findsBest`. */
export function expandAtCell(first: i32, end: i32, findsBest: bool): f32 {
  for (let state = first; state < end; state++) expand(state, findsBest ? Purpose.FindBest : Purpose.Keep);
  return expansion.bestChild;
}

function expand(state: i32, purpose: Purpose): void {
  loadParent(state);
  selection.beginExpansion(state, purpose);
  offerChildren(parent);
}

/** At the top of a column no row is settled, and the values are new, so the state is evaluated afresh. */
function loadParent(state: i32): void {
  parent.load(stateAt(state));
  if (cursor.row > 0) {
    assert(parent.row(cursor.row - 1) & SETTLED, 'The cell above was not settled');
    return;
  }
  parent.upperRows = v128.andnot(parent.upperRows, i16x8.splat(SETTLED as i16));
  parent.lowerRows = v128.andnot(parent.lowerRows, i16x8.splat(SETTLED as i16));
  evaluate(parent);
}

export function sweepScoreOf(state: i32): i32 {
  return stateAt(state).score;
}

export function sweepEvaluationOf(state: i32): f32 {
  return stateAt(state).evaluation;
}

export function sweepParentOf(state: i32): i32 {
  return stateAt(state).parent;
}

/** Writes `sweepLetters`. */
export function drawSweepState(state: i32): void {
  drawHistory(stateAt(state).history);
}

/** For a child of the cell just ended. Writes `sweepTrace`, and returns its length. */
export function traceSweepState(state: i32): i32 {
  parent.load(stateAt(state));
  return traceEvaluation(parent);
}
