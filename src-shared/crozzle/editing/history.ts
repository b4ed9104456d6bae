/** Values that can be undone and redone. They are immutable and share most of their parts, so all are kept. */
export interface History<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
}

export function begin<Value>(present: Value): History<Value> {
  return { past: [], present, future: [] };
}

export function record<Value>(history: History<Value>, present: Value): History<Value> {
  return present === history.present ? history : { past: [...history.past, history.present], present, future: [] };
}

/** Changes every value alike, as though it had always been so. */
export function rewrite<Value>(
  { past, present, future }: History<Value>,
  change: (value: Value) => Value,
): History<Value> {
  return { past: past.map(change), present: change(present), future: future.map(change) };
}

export function undo<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous === undefined
    ? history
    : { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

export function redo<Value>(history: History<Value>): History<Value> {
  const [next, ...future] = history.future;
  return next === undefined ? history : { past: [...history.past, history.present], present: next, future };
}
