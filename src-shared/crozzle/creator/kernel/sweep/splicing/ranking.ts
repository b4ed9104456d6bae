// Lists the states from the best key down, by a counting sort.
import { reserve } from '../reserve';
import { keyOfState, stateCount } from '../states';

const BINS = 1024;
const POINTS_IN_BIN: f32 = 0.25;

const firstOfBin = changetype<StaticArray<i32>>(memory.data((BINS + 1) * sizeof<i32>(), 16));
export let ranked = new StaticArray<i32>(0);

export function createRanking(mostStates: i32): void {
  ranked = reserve(mostStates);
}

function binOf(state: i32, bestKey: f32): i32 {
  return min(BINS - 1, ((bestKey - keyOfState(state)) / POINTS_IN_BIN) as i32);
}

export function rankStates(): void {
  let bestKey: f32 = -Infinity;
  for (let state = 0; state < stateCount; state++) bestKey = max(bestKey, keyOfState(state));
  memory.fill(changetype<usize>(firstOfBin), 0, (BINS + 1) * sizeof<i32>());
  for (let state = 0; state < stateCount; state++) firstOfBin[binOf(state, bestKey) + 1]++;
  for (let bin = 1; bin < BINS; bin++) firstOfBin[bin] += firstOfBin[bin - 1];
  for (let state = 0; state < stateCount; state++) {
    const bin = binOf(state, bestKey);
    ranked[firstOfBin[bin]] = state;
    firstOfBin[bin]++;
  }
}
