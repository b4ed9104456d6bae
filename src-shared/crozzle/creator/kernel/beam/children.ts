// Hands children over to the host, and keeps the best crozzle.
import {
  CHILD_FIELDS,
  CHILD_HASH,
  CHILD_KEY,
  CHILD_MEMO,
  CHILD_MOVES,
  CHILD_NICHE,
  CHILD_PARENT,
  MEMO_PARENT_LEAD,
  MOST_CHILDREN,
  MOST_MOVES,
  MOST_PLACED,
  STAGES_AHEAD,
} from '../../beam/records';
import { lowest, span } from '../bits';
import { board, crossings, owners } from '../board';
import { ACROSS, DOWN, lineOf, positionOf, stride } from '../slots';
import { lengths } from '../word-index';
import { evaluateChild, parentKeyAt } from './evaluation';
import { hasOneWord, filled, hashOfWord, layers, mix, moveOf, now, placed, stage, wordOfMove } from './frame';

const FLOORS = memory.data(STAGES_AHEAD * 4);
const CHILDREN = memory.data(MOST_CHILDREN * CHILD_FIELDS * 4);
const BEST_MOVES = memory.data((MOST_PLACED + MOST_MOVES) * 4);

export let bestScore = 0;
let bestCount = 0;
export let childCount = 0;
export let evaluations = 0;

export let parentDepth = 0;
/** How far the parent lies above the cut of its stage. */
export let lead: f32 = 0;
let parentStage = 0;
let parentNiche: u32 = 0;

/** The key that a child must beat, by how many stages it lies beyond its parent. The host writes them. */
export function floorsAddress(): usize {
  return FLOORS;
}

export function childrenAddress(): usize {
  return CHILDREN;
}

export function bestMovesAddress(): usize {
  return BEST_MOVES;
}

export function bestMoveCount(): i32 {
  return bestCount;
}

export function scoreOfBest(): i32 {
  return bestScore;
}

export function floorAt(childStage: i32): f32 {
  const ahead = childStage - parentStage;
  return ahead < STAGES_AHEAD ? load<f32>(ahead << 2, FLOORS) : Infinity;
}

function nicheOfBoard(): u32 {
  let hash: u32 = 0;
  for (let depth = 1; depth <= placed; depth++) {
    const word = wordOfMove(layers[depth].move);
    hash += select(hashOfWord(word, ACROSS), 0, crossings[word] > 1);
  }
  return hash;
}

/** Just after the parent is evaluated. */
export function beginChildren(): void {
  childCount = 0;
  parentDepth = placed;
  parentStage = stage();
  parentNiche = nicheOfBoard();
  lead = parentKeyAt(parentStage) - load<f32>(FLOORS);
}

export function recordIfBest(): void {
  if (board.score <= bestScore || hasOneWord()) return;
  bestScore = board.score;
  bestCount = placed;
  for (let depth = 0; depth < placed; depth++) store<i32>(depth << 2, layers[depth + 1].move, BEST_MOVES);
}

function twinHash(wordsHash: u32, childStage: i32, width: i32, height: i32, childScore: i32): u32 {
  return mix(wordsHash + (((childStage * 64 + width) * 64 + height) as u32) * 0x9e3779b1 + (childScore as u32));
}

function addChild(key: f32, childStage: i32, hash: u32, niche: u32): usize {
  const child = CHILDREN + childCount++ * CHILD_FIELDS * 4;
  store<f32>(child, key, CHILD_KEY * 4);
  store<i32>(child, childStage, CHILD_PARENT * 4);
  store<u32>(child, hash, CHILD_HASH * 4);
  store<u32>(child, niche, CHILD_NICHE * 4);
  // A lone word's lead says nothing, so its children will try every move.
  store<f32>(child, parentDepth > 1 ? lead : -Infinity, (CHILD_MEMO + MEMO_PARENT_LEAD) * 4);
  return child + CHILD_MOVES * 4;
}

export function hasRoomForChild(): bool {
  return placed < MOST_PLACED - 1 && childCount < MOST_CHILDREN;
}

/** For a child that is on the board. */
export function offerBoard(): void {
  recordIfBest();
  evaluations++;
  const key = evaluateChild(parentDepth);
  if (key > floorAt(stage()) && hasRoomForChild()) addBoard(key);
}

function addBoard(key: f32): void {
  const hash = twinHash(now.hash, stage(), now.size(ACROSS), now.size(DOWN), board.score);
  const moves = addChild(key, stage(), hash, nicheOfBoard());
  for (let k = 0; k < MOST_MOVES; k++) {
    store<i32>(moves + k * 4, parentDepth + k < placed ? layers[parentDepth + k + 1].move : 0);
  }
}

export function nicheAfter(word: i32, slot: i32): u32 {
  const start = positionOf(slot);
  let crossed = span(start, lengths[word]) & filled(slot & 1, lineOf(slot));
  let niche = parentNiche + select(hashOfWord(word, ACROSS), 0, (crossed & (crossed - 1)) !== 0);
  for (; crossed !== 0; crossed &= crossed - 1) {
    const other: i32 = owners[(slot + (lowest(crossed) - start) * stride(slot)) ^ 1];
    niche += select(hashOfWord(other, ACROSS), 0, crossings[other] === 1);
  }
  return niche;
}

/** For a child of one word that is not laid. */
export function addWord(word: i32, slot: i32, key: f32, childStage: i32, childScore: i32, niche: u32): void {
  const direction = slot & 1;
  const length = now.sizeWith(direction, positionOf(slot), positionOf(slot) + lengths[word] - 1);
  const breadth = now.sizeWith(direction ^ 1, lineOf(slot), lineOf(slot));
  const ofWord = hashOfWord(word, direction);
  const width = select(breadth, length, direction);
  const hash = twinHash(now.hash + ofWord, childStage, width, length + breadth - width, childScore);
  const moves = addChild(key, childStage, hash, niche);
  store<i32>(moves, moveOf(word, slot));
  for (let k = 1; k < MOST_MOVES; k++) store<i32>(moves + k * 4, 0);
}
