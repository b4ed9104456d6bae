// The host's table of values, and a trace of those that an evaluation reads, from which weights are learnt.
import { VALUE_COUNT } from '../../sweep/layout';

const MOST_TRACED = 4096;

const VALUES = memory.data(VALUE_COUNT * sizeof<f32>(), 16);
const TRACE = memory.data(MOST_TRACED * sizeof<i32>(), 16);
let isTracing = false;
let traced = 0;

export function valuesAddress(): usize {
  return VALUES;
}

export function valuesReadAddress(): usize {
  return TRACE;
}

/** For a value that may not end up in the key. */
export function untracedValueAt(index: i32): f32 {
  return load<f32>(index << 2, VALUES);
}

export function valueAt(index: i32): f32 {
  if (isTracing) store<i32>(traced++ << 2, index, TRACE);
  return untracedValueAt(index);
}

export function beginTrace(): void {
  isTracing = true;
  traced = 0;
}

/** Returns how many values were read. */
export function endTrace(): i32 {
  isTracing = false;
  return traced;
}
