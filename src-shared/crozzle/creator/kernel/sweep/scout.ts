// Puts the pass aside between two columns, so that its best states can be swept to the end by themselves.
import { Draft } from './draft';
import { beginFloor, countKey, floorKey } from './floor';
import { pinHistory, returnToPin } from './history';
import {
  addChild,
  beginChildren,
  endChildren,
  keyAt,
  STATE_BYTES,
  stateAddress,
  stateCount,
  switchStates,
} from './states';

const chosen = new Draft();

/** Returns how many states the scout has. */
export function beginScout(width: i32): i32 {
  const first = stateAddress(0);
  const end = stateAddress(stateCount);
  beginFloor(keyAt(first), width);
  for (let state = first; state < end; state += STATE_BYTES) if (keyAt(state) > floorKey) countKey(keyAt(state));
  switchStates();
  pinHistory();
  beginChildren(width);
  for (let state = first; state < end; state += STATE_BYTES) {
    if (keyAt(state) < floorKey) continue;
    chosen.read(state);
    addChild(chosen, 0, 0);
  }
  return endChildren();
}

/** Returns how many states the pass has. */
export function endScout(): i32 {
  switchStates();
  returnToPin();
  return stateCount;
}
