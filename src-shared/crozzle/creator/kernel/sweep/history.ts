// How the states came about: a tree with a node for each cell at which words begin. States share their common past,
// and a grid is drawn by following its node back to the root, node 0.
import { MOST_CELLS } from '../../sweep/layout';
import { lengths, letterOf } from '../word-index';
import { cursor } from './context';
import { Draft, stateIn } from './state';
import { NO_WORD } from './word-sets';

@unmanaged
class Node {
  earlier: i32;
  /** Its cell, its across word and its down word, from the high bits to the low. */
  move: i32;
  /** While garbage is collected: 0 if no state descends from it, and at last its new number. */
  forward: i32;
}

@unmanaged
class History {
  nodes: usize;
  count: i32;
  capacity: i32;
  /** During a rollout, how many nodes there were before it. Or else 0. */
  checkpoint: i32;
}

const WORD_BITS = 9;
const WORD_MASK = (1 << WORD_BITS) - 1;

const history = fixedRecord<History>();
/** The letters of the grid that was drawn last, by cell. */
export const drawnLetters = fixedArray<u8>(MOST_CELLS);

function nodeAt(number: i32): Node {
  assert(number >= 0 && number < history.capacity, 'There is no such node');
  return changetype<Node>(history.nodes + number * offsetof<Node>());
}

/** The memory is left untouched, so it costs nothing until it is used. */
export function createHistory(capacity: i32): void {
  history.nodes = heap.alloc(capacity * offsetof<Node>());
  history.capacity = capacity;
}

export function clearHistory(): void {
  history.count = 1;
}

export function isHistoryFull(): bool {
  return history.count === history.capacity;
}

function addNode(earlier: i32, move: i32): i32 {
  assert(earlier < history.count, 'A node must come after its ancestors');
  const node = nodeAt(history.count);
  node.earlier = earlier;
  node.move = move;
  return history.count++;
}

/** The draft's node, which is a new one if words begin at the current cell. */
export function recordMove(draft: Draft): i32 {
  if (draft.downWord === NO_WORD && draft.acrossWord === NO_WORD) return draft.history;
  return addNode(draft.history, (((cursor.cell << WORD_BITS) | draft.acrossWord) << WORD_BITS) | draft.downWord);
}

export function setCheckpoint(): void {
  assert(history.checkpoint === 0, 'Rollouts do not nest');
  history.checkpoint = history.count;
}

export function returnToCheckpoint(): void {
  assert(history.checkpoint > 0, 'No rollout is under way');
  history.count = history.checkpoint;
  history.checkpoint = 0;
}

/** Mark and compact: keeps the nodes that lead to these states. Not in a rollout, whose parked states need theirs. */
export function collectGarbage(states: usize, stateCount: i32): void {
  if (history.checkpoint > 0) return;
  const count = history.count;
  for (let node = 0; node < count; node++) nodeAt(node).forward = 0;
  for (let state = 0; state < stateCount; state++) nodeAt(stateIn(states, state).history).forward = 1;
  for (let node = count - 1; node > 0; node--) if (nodeAt(node).forward !== 0) nodeAt(nodeAt(node).earlier).forward = 1;
  nodeAt(0).forward = 0;
  clearHistory();
  for (let number = 1; number < count; number++) {
    const node = nodeAt(number);
    if (node.forward !== 0) node.forward = addNode(nodeAt(node.earlier).forward, node.move);
  }
  for (let number = 0; number < stateCount; number++) {
    const state = stateIn(states, number);
    state.history = nodeAt(state.history).forward;
  }
}

function drawWord(word: i32, first: i32, step: i32): void {
  if (word === NO_WORD) return;
  for (let offset = 0; offset < lengths[word]; offset++) {
    const cell = first + offset * step;
    assert(drawnLetters[cell] === 0 || drawnLetters[cell] === letterOf(word, offset), 'Two words disagree on a cell');
    drawnLetters[cell] = letterOf(word, offset) as u8;
  }
}

export function drawHistory(last: i32): void {
  drawnLetters.fill(0);
  for (let node = last; node !== 0; node = nodeAt(node).earlier) {
    const move = nodeAt(node).move;
    const cell = move >> (2 * WORD_BITS);
    drawWord(move & WORD_MASK, cell, 1);
    drawWord((move >> WORD_BITS) & WORD_MASK, cell, cursor.rowCount);
  }
}
