/** Seconds on a clock that all threads share and that never jumps. Only differences mean anything. */
export function now(): number {
  return Number(process.hrtime.bigint()) / 1e9;
}
