// The states before the cell in hand, and their children. Twins have equal rows, and the better one is kept.
import { STATE_FIELDS, STATE_KEY } from '../../sweep/layout';
import { Draft } from './draft';
import { hasRoomForNodes } from './history';

export const STATE_BYTES = STATE_FIELDS * 4;

/** Twins are nearly always kin, and so come close together. A table of all children would not stay in the cache. */
const RECENT_BITS = 13;
/** An entry is part of a hash, and a child's number plus one. */
const RECENT = memory.data(sizeof<u64>() << RECENT_BITS, 16);

const examined = new Draft();

export let stateCount = 0;
let parents: usize = 0;
let children: usize = 0;
let childCount = 0;
let capacity = 0;
/** The scout's while the pass goes on, and the pass's while the scout does. */
let idleParents: usize = 0;
let idleChildren: usize = 0;
let idleCount = 0;

/** The floor is an estimate, and equal keys pass it together. */
export function roomFor(width: i32): i32 {
  return width + (width >> 2) + 256;
}

export function createStates(widthOfPass: i32, widthOfScout: i32): void {
  parents = heap.alloc(roomFor(widthOfPass) * STATE_BYTES);
  children = heap.alloc(roomFor(widthOfPass) * STATE_BYTES);
  idleParents = heap.alloc(roomFor(widthOfScout) * STATE_BYTES);
  idleChildren = heap.alloc(roomFor(widthOfScout) * STATE_BYTES);
}

/** From the pass's to the scout's, or back. */
export function switchStates(): void {
  const formerParents = parents;
  const formerChildren = children;
  const formerCount = stateCount;
  parents = idleParents;
  children = idleChildren;
  stateCount = idleCount;
  idleParents = formerParents;
  idleChildren = formerChildren;
  idleCount = formerCount;
}

export function stateAddress(state: i32): usize {
  return parents + state * STATE_BYTES;
}

export function keyAt(address: usize): f32 {
  return load<f32>(address, STATE_KEY * 4);
}

export function keyOfState(state: i32): f32 {
  return keyAt(stateAddress(state));
}

export function beginChildren(width: i32): void {
  childCount = 0;
  capacity = roomFor(width);
  memory.fill(RECENT, 0, sizeof<u64>() << RECENT_BITS);
}

export function addChild(child: Draft, parent: i32, place: i32): void {
  if (!hasRoomForNodes(1)) return;
  const hash = child.hash();
  const entry = RECENT + (((hash >> (64 - RECENT_BITS)) as usize) << 3);
  const tag = (hash >> (32 - RECENT_BITS)) as u32;
  const twin = load<i32>(entry, 4) - 1;
  if (load<u32>(entry) === tag && twin >= 0) {
    const state = children + twin * STATE_BYTES;
    if (child.key > keyAt(state)) child.write(state, parent, place);
  } else if (childCount < capacity) {
    child.write(children + childCount++ * STATE_BYTES, parent, place);
    store<u32>(entry, tag);
    store<i32>(entry, childCount, 4);
  }
}

function partOf(state: i32, parts: u32): i32 {
  examined.read(stateAddress(state));
  return (((examined.hash() >> 32) as u32) % parts) as i32;
}

/** Rows decide a state's part, so all threads agree on it. Where the part has no state, all stay. Returns how many do. */
export function keepPart(part: i32, parts: i32): i32 {
  let kept = 0;
  for (let state = 0; state < stateCount; state++) {
    if (partOf(state, parts) === part) memory.copy(stateAddress(kept++), stateAddress(state), STATE_BYTES);
  }
  if (kept > 0) stateCount = kept;
  return stateCount;
}

/** The children become the states. */
export function endChildren(): i32 {
  const spare = parents;
  parents = children;
  children = spare;
  stateCount = childCount;
  return stateCount;
}
