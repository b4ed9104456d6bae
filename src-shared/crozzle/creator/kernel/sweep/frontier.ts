// The states before the current cell, and the choice of the children that go on.
//
// Children are never sorted. A sample of the parents is expanded first, and a histogram of its children gives the
// pruning threshold that about `width` of all children will beat. Then every child above it is kept.
import { createHistory, isHistoryFull, recordMove, returnToCheckpoint, setCheckpoint } from './history';
import { Draft, State, STATE_BYTES, stateIn } from './state';

@unmanaged
class Frontier {
  states: usize;
  count: i32;
  children: usize;
  childCount: i32;
  /** The most children at this cell, and the most that were allocated. */
  childLimit: i32;
  capacity: i32;
}

@unmanaged
class Threshold {
  value: f32;
  /** The evaluation at which the histogram begins, and the bin at which the threshold stands. */
  origin: f32;
  bin: i32;
  /** How many more of the counted children lie above the threshold than are wanted. */
  surplus: i32;
}

/** What becomes of a parent's children. */
export enum Purpose {
  /** They only raise the threshold. */
  Sample,
  /** Those above the threshold are kept. */
  Keep,
  /** As Keep, and the best is found even if it lies below the threshold. Fitting needs that. */
  FindBest,
}

/** Of one parent. */
@unmanaged
class Expansion {
  parent: i32;
  purpose: Purpose;
  /** A child that does not beat this is of no interest. */
  cutoff: f32;
  bestChild: f32;
}

export const frontier = fixedRecord<Frontier>();
/** The rollout's frontier while the iteration goes on, and the iteration's during a rollout. */
const parked = fixedRecord<Frontier>();
const threshold = fixedRecord<Threshold>();
export const expansion = fixedRecord<Expansion>();

const BINS = 4096;
const POINTS_IN_BIN: f32 = 0.2;
const histogram = fixedArray<i32>(BINS);

/**
 * A transposition table of recent children. An entry is part of a hash, and a child's number plus one. Duplicates
 * nearly always have related parents and so come close together, and a table of all would not stay in the cache.
 */
const RECENT_BITS = 13;
const recentChildren = fixedArray<u32>(2 << RECENT_BITS);

/** A column adds about half as many nodes for each state, and few outlive a collection. */
const NODES_OF_STATE = 16;

const scratch = new Draft();

/** More than the width, since the threshold is an estimate and equal evaluations beat it together. */
function roomFor(width: i32): i32 {
  return width + (width >> 2) + 256;
}

function allocate(target: Frontier, width: i32): void {
  target.capacity = roomFor(width);
  target.states = heap.alloc(target.capacity * STATE_BYTES);
  target.children = heap.alloc(target.capacity * STATE_BYTES);
}

export function createFrontier(mostWidth: i32, mostRolloutWidth: i32): void {
  allocate(frontier, mostWidth);
  allocate(parked, mostRolloutWidth);
  createHistory(NODES_OF_STATE * frontier.capacity);
}

export function stateAt(number: i32): State {
  assert(number >= 0 && number < frontier.count, 'There is no such state');
  return stateIn(frontier.states, number);
}

/** The evaluations that are counted must lie within some hundreds of points of `typical`. */
export function beginThreshold(typical: f32, wanted: i32): void {
  assert(wanted > 0, 'A threshold must let something through');
  histogram.fill(0);
  threshold.value = threshold.origin = typical - ((BINS / 2) as f32) * POINTS_IN_BIN;
  threshold.bin = 0;
  threshold.surplus = -wanted;
}

/** Counts an evaluation above the threshold, and raises that as far as it can without leaving too few. */
function raiseThreshold(evaluation: f32): void {
  histogram[max(threshold.bin, min(BINS - 1, ((evaluation - threshold.origin) / POINTS_IN_BIN) as i32))]++;
  threshold.surplus++;
  while (threshold.surplus >= histogram[threshold.bin]) threshold.surplus -= histogram[threshold.bin++];
  threshold.value = threshold.origin + (threshold.bin as f32) * POINTS_IN_BIN;
}

export function beginChildren(width: i32): void {
  assert(roomFor(width) <= frontier.capacity, 'The beam is wider than its memory');
  frontier.childCount = 0;
  frontier.childLimit = roomFor(width);
  memory.fill(changetype<usize>(recentChildren), 0, sizeof<u64>() << RECENT_BITS);
}

function storeChild(child: Draft, number: i32): void {
  const state = stateIn(frontier.children, number);
  child.store(state);
  state.history = recordMove(child);
  state.parent = expansion.parent;
}

/** Of children with equal rows only the best stays, even if their free words differ. */
export function addChild(child: Draft): void {
  if (isHistoryFull()) return;
  const hash = child.hash();
  const entry = 2 * ((hash >> (64 - RECENT_BITS)) as i32);
  const tag = (hash >> (32 - RECENT_BITS)) as u32;
  const duplicate = (recentChildren[entry + 1] as i32) - 1;
  if (recentChildren[entry] === tag && duplicate >= 0) {
    if (child.evaluation > stateIn(frontier.children, duplicate).evaluation) storeChild(child, duplicate);
  } else if (frontier.childCount < frontier.childLimit) {
    storeChild(child, frontier.childCount++);
    recentChildren[entry] = tag;
    recentChildren[entry + 1] = frontier.childCount;
  }
}

/** The children become the states. Returns how many they are. */
export function endChildren(): i32 {
  const spare = frontier.states;
  frontier.states = frontier.children;
  frontier.children = spare;
  frontier.count = frontier.childCount;
  return frontier.count;
}

function updateCutoff(): void {
  expansion.cutoff =
    expansion.purpose === Purpose.FindBest ? min(threshold.value, expansion.bestChild) : threshold.value;
}

export function beginExpansion(parent: i32, purpose: Purpose): void {
  expansion.parent = parent;
  expansion.purpose = purpose;
  expansion.bestChild = -Infinity;
  updateCutoff();
}

/** Every child that was evaluated in full comes here. */
export function offer(child: Draft): void {
  assert(isFinite(child.evaluation), 'An evaluation is not a number');
  if (child.evaluation <= expansion.cutoff) return;
  expansion.bestChild = max(expansion.bestChild, child.evaluation);
  if (expansion.purpose === Purpose.Sample) raiseThreshold(child.evaluation);
  else if (child.evaluation > threshold.value) addChild(child);
  updateCutoff();
}

/** Keeps the states whose rows hash to this part, or all if none does. Returns how many stay. */
export function keepPart(part: i32, parts: i32): i32 {
  let kept = 0;
  for (let number = 0; number < frontier.count; number++) {
    scratch.load(stateAt(number));
    if (((scratch.hash() >> 32) as u32) % (parts as u32) !== (part as u32)) continue;
    memory.copy(changetype<usize>(stateAt(kept++)), changetype<usize>(stateAt(number)), STATE_BYTES);
  }
  if (kept > 0) frontier.count = kept;
  return frontier.count;
}

function swapWithParked(): void {
  const bytes = offsetof<Frontier>();
  const spare = memory.data(offsetof<Frontier>());
  memory.copy(spare, changetype<usize>(frontier), bytes);
  memory.copy(changetype<usize>(frontier), changetype<usize>(parked), bytes);
  memory.copy(changetype<usize>(parked), spare, bytes);
}

/** Parks the iteration, and goes on with copies of about so many of its best states. Returns how many those are. */
export function beginRollout(width: i32): i32 {
  beginThreshold(stateAt(0).evaluation, width);
  for (let number = 0; number < frontier.count; number++) {
    if (stateAt(number).evaluation > threshold.value) raiseThreshold(stateAt(number).evaluation);
  }
  swapWithParked();
  setCheckpoint();
  beginChildren(width);
  for (let number = 0; number < parked.count; number++) {
    const state = stateIn(parked.states, number);
    if (state.evaluation < threshold.value) continue;
    scratch.load(state);
    addChild(scratch);
  }
  return endChildren();
}

/** Brings the iteration back as it was. Returns how many states it has. */
export function endRollout(): i32 {
  swapWithParked();
  returnToCheckpoint();
  return frontier.count;
}
