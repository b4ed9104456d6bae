// The states before the cell in hand, and their children. Of children with equal rows only the best is kept.
import { STATE_FIELDS, STATE_KEY } from '../../sweep/layout';
import { Draft } from './draft';
import { hasRoomForNode } from './history';

export const STATE_BYTES = STATE_FIELDS * 4;

export let stateCount = 0;
let parents: usize = 0;
let children: usize = 0;
let childCount = 0;
let capacity = 0;
/** Open addressing. An entry is the upper half of a hash, and a child's number plus one. */
let twins: usize = 0;
let twinBits = 0;

function bitsForTwins(count: i32): i32 {
  return 32 - clz(count + (count >> 2));
}

export function createStates(mostStates: i32): void {
  parents = heap.alloc(mostStates * STATE_BYTES);
  children = heap.alloc(mostStates * STATE_BYTES);
  twins = heap.alloc(sizeof<u64>() << bitsForTwins(mostStates));
}

export function stateAddress(state: i32): usize {
  return parents + state * STATE_BYTES;
}

export function beginChildren(mostChildren: i32): void {
  childCount = 0;
  capacity = mostChildren;
  twinBits = bitsForTwins(capacity);
  memory.fill(twins, 0, sizeof<u64>() << twinBits);
}

export function addChild(child: Draft, parent: i32, cell: i32): void {
  if (!hasRoomForNode()) return;
  const tag = (child.hash() >> 32) as u32;
  const last = (1 << twinBits) - 1;
  let place = (tag >> (32 - twinBits)) as i32;
  while (load<i32>(twins + (place << 3), 4) !== 0 && load<u32>(twins + (place << 3)) !== tag)
    place = (place + 1) & last;
  const entry = twins + (place << 3);
  const twin = load<i32>(entry, 4) - 1;
  if (twin >= 0) {
    const state = children + twin * STATE_BYTES;
    if (child.key > load<f32>(state, STATE_KEY * 4)) child.write(state, parent, cell);
  } else if (childCount < capacity) {
    child.write(children + childCount++ * STATE_BYTES, parent, cell);
    store<u32>(entry, tag);
    store<i32>(entry, childCount, 4);
  }
}

/** The children become the states. */
export function endChildren(): i32 {
  const spare = parents;
  parents = children;
  children = spare;
  stateCount = childCount;
  return stateCount;
}
