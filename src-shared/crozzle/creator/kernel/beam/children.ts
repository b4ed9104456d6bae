// What becomes of a child once it is on the board: it is evaluated, and handed to the host if it is good enough.
import {
  CHILD_FIELDS,
  CHILD_HASH,
  CHILD_KEY,
  CHILD_MOVES,
  CHILD_NICHE,
  CHILD_PARENT,
  MOST_CHILDREN,
  MOST_MOVES,
  MOST_PLACED,
  STAGES_AHEAD,
} from '../../beam/records';
import { crossings, score } from '../board';
import { ACROSS, DOWN } from '../slots';
import { evaluateChild, parentDepth } from './evaluation';
import { endsInLoneWord, layers, mix, now, placed, stage, wordOfMove } from './frame';

/** Asks the host, whose memory all threads share. The hash comes in two parts small enough not to be boxed. */
declare function isNewChild(high: i32, low: i32): bool;

const FLOORS = memory.data(STAGES_AHEAD * 4);
const CHILDREN = memory.data(MOST_CHILDREN * CHILD_FIELDS * 4);
const BEST_MOVES = memory.data((MOST_PLACED + MOST_MOVES) * 4);

export let bestScore = 0;
let bestCount = 0;
let parentStage = 0;
export let childCount = 0;
export let evaluations = 0;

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

export function beginChildren(): void {
  childCount = 0;
  parentStage = stage();
}

export function floorAt(childStage: i32): f32 {
  const ahead = childStage - parentStage;
  return ahead < STAGES_AHEAD ? load<f32>(ahead << 2, FLOORS) : Infinity;
}

function recordBest(): void {
  bestScore = score;
  bestCount = placed;
  for (let depth = 0; depth < placed; depth++) store<i32>(depth << 2, layers[depth + 1].move, BEST_MOVES);
}

function nicheHash(): u32 {
  let hash: u32 = 0;
  for (let depth = 1; depth <= placed; depth++) {
    const word = wordOfMove(layers[depth].move);
    hash += select(mix(word + 1), 0, crossings[word] > 1);
  }
  return hash;
}

function handOver(key: f32, hash: u32): void {
  const child = CHILDREN + childCount++ * CHILD_FIELDS * 4;
  store<f32>(child, key, CHILD_KEY * 4);
  store<i32>(child, stage(), CHILD_PARENT * 4);
  store<u32>(child, hash, CHILD_HASH * 4);
  store<u32>(child, nicheHash(), CHILD_NICHE * 4);
  for (let k = 0; k < MOST_MOVES; k++) {
    store<i32>(child + k * 4, parentDepth + k < placed ? layers[parentDepth + k + 1].move : 0, CHILD_MOVES * 4);
  }
}

export function offerChild(): void {
  if (score > bestScore && !endsInLoneWord()) recordBest();
  if (placed >= MOST_PLACED || childCount === MOST_CHILDREN) return;
  const hash = mix(
    now.hash + (((now.area * 32 + now.size(ACROSS)) * 32 + now.size(DOWN)) as u32) * 0x9e3779b1 + (score as u32),
  );
  // The same child is reached from several parents, and evaluated once.
  if (!isNewChild(hash >> 10, hash & 0x3fffffff)) return;
  evaluations++;
  const key = evaluateChild();
  if (key > floorAt(stage())) handOver(key, hash);
}
