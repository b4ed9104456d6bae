// What an expansion hands to the host: children, in the records of ../../beam/layout.ts, and the best crozzle.
import {
  BUCKETS_AHEAD,
  CHILD_EVALUATION,
  CHILD_FIELDS,
  CHILD_HASH,
  CHILD_MOVES,
  CHILD_PARENT_MARGIN,
  CHILD_SKELETON,
  MOST_CHILDREN,
  MOST_MOVES,
  MOST_PLACED,
} from '../../beam/layout';
import { lowest, span } from '../bits';
import { board, crossings, owners } from '../board';
import { ACROSS, DOWN, lineOf, positionOf, stride } from '../slots';
import { lengths } from '../word-index';
import {
  bucketOfState,
  filled,
  hashOfMove,
  hashOfWord,
  hasOneWord,
  layers,
  mix,
  moveOf,
  stack,
  wordOfMove,
} from './state';

/** The evaluation that a child must beat, by how many buckets it lies beyond its parent. The host writes them. */
export const thresholds = fixedArray<f32>(BUCKETS_AHEAD);
export const children = fixedArray<i32>(MOST_CHILDREN * CHILD_FIELDS);
export const childBuckets = fixedArray<i32>(MOST_CHILDREN);
export const bestMoves = fixedArray<i32>(MOST_PLACED + MOST_MOVES);

/** The state that is being expanded. */
@unmanaged
class Parent {
  depth: i32;
  bucket: i32;
  /** How far it lies above the cutoff of its bucket. */
  margin: f32;
  skeleton: u32;
  childCount: i32;
}

export const parent = fixedRecord<Parent>();

/** The crozzle with the highest score that this kernel has come across. */
@unmanaged
class Best {
  score: i32;
  moveCount: i32;
}

export const best = fixedRecord<Best>();

export function scoreOfBest(): i32 {
  return best.score;
}

export function bestMoveCount(): i32 {
  return best.moveCount;
}

export function recordIfBest(): void {
  if (board.score <= best.score || hasOneWord() || stack.top.extraGroups > 0) return;
  best.score = board.score;
  best.moveCount = stack.depth;
  for (let depth = 0; depth < stack.depth; depth++) bestMoves[depth] = layers[depth + 1].move;
}

/** Makes the state on the board the parent. */
export function beginChildren(margin: f32): void {
  parent.depth = stack.depth;
  parent.bucket = bucketOfState();
  parent.margin = margin;
  parent.skeleton = skeletonOfState();
  parent.childCount = 0;
}

export function thresholdOf(bucket: i32): f32 {
  const ahead = bucket - parent.bucket;
  assert(ahead > 0, 'A child is in no later bucket than its parent');
  return ahead < BUCKETS_AHEAD ? thresholds[ahead] : Infinity;
}

/** Hands over the state on the board. */
export function addLaidChild(evaluation: f32): void {
  if (!hasRoomForChild()) return;
  assert(stack.depth - parent.depth <= MOST_MOVES, 'A child has more words than its record holds');
  const top = stack.top;
  const hash = hashOfChild(top.hash, bucketOfState(), top.size(ACROSS), top.size(DOWN), board.score);
  const moves = addChild(evaluation, bucketOfState(), hash, skeletonOfState());
  for (let k = 0; k < MOST_MOVES; k++) {
    children[moves + k] = parent.depth + k < stack.depth ? layers[parent.depth + k + 1].move : 0;
  }
}

/** Hands over the state on the board with one more word, which is not laid. */
export function addUnlaidChild(word: i32, slot: i32, estimate: f32, bucket: i32, score: i32): void {
  if (!hasRoomForChild()) return;
  const direction = slot & 1;
  const length = stack.top.sizeWith(direction, positionOf(slot), positionOf(slot) + lengths[word] - 1);
  const breadth = stack.top.sizeWith(direction ^ 1, lineOf(slot), lineOf(slot));
  const width = select(breadth, length, direction);
  const hash = hashOfChild(stack.top.hash + hashOfMove(word, slot), bucket, width, length + breadth - width, score);
  const moves = addChild(estimate, bucket, hash, skeletonWith(word, slot));
  children[moves] = moveOf(word, slot);
  for (let k = 1; k < MOST_MOVES; k++) children[moves + k] = 0;
}

function hasRoomForChild(): bool {
  return stack.depth < MOST_PLACED - 1 && parent.childCount < MOST_CHILDREN;
}

/** Returns where the child's moves go. */
function addChild(evaluation: f32, bucket: i32, hash: u32, skeleton: u32): i32 {
  const child = parent.childCount * CHILD_FIELDS;
  childBuckets[parent.childCount++] = bucket;
  children[child + CHILD_EVALUATION] = reinterpret<i32>(evaluation);
  children[child + CHILD_HASH] = hash;
  children[child + CHILD_SKELETON] = skeleton;
  // The margin of the root or of a lone word says nothing, so their children will try every move.
  const hasRivals = parent.depth > max(1, stack.rootDepth);
  children[child + CHILD_PARENT_MARGIN] = reinterpret<i32>(select<f32>(parent.margin, -Infinity, hasRivals));
  return child + CHILD_MOVES;
}

function hashOfChild(hashOfWords: u32, bucket: i32, width: i32, height: i32, score: i32): u32 {
  return mix(hashOfWords + (((bucket * 64 + width) * 64 + height) as u32) * 0x9e3779b1 + (score as u32));
}

/** A hash of the words that have two crossings or more. */
function skeletonOfState(): u32 {
  let hash: u32 = 0;
  for (let depth = 1; depth <= stack.depth; depth++) {
    const word = wordOfMove(layers[depth].move);
    hash += select(hashOfWord(word), 0, crossings[word] > 1);
  }
  return hash;
}

/** The same for the parent with one more word. */
function skeletonWith(word: i32, slot: i32): u32 {
  const start = positionOf(slot);
  let crossed = span(start, lengths[word]) & filled(slot & 1, lineOf(slot));
  let hash = parent.skeleton + select(hashOfWord(word), 0, (crossed & (crossed - 1)) !== 0);
  for (; crossed !== 0; crossed &= crossed - 1) {
    const other: i32 = owners[(slot + (lowest(crossed) - start) * stride(slot)) ^ 1];
    hash += select(hashOfWord(other), 0, crossings[other] === 1);
  }
  return hash;
}
