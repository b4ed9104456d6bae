import { availableParallelism } from 'node:os';

/** Each instance of the kernel has a WebAssembly memory, which one thread cannot free for another. */
export const KERNELS_A_THREAD = 6;
/** Electron's V8 keeps all memories in one sandbox, which is full at about this many. Node's has no such bound. */
const MEMORIES_IN_ELECTRON = 120;

const MOST_THREADS = 'electron' in process.versions ? MEMORIES_IN_ELECTRON / KERNELS_A_THREAD : Infinity;

/** How many threads a search gets, where it asks for `wanted`. */
export function threadCount(wanted: number = availableParallelism()): number {
  return Math.min(wanted, MOST_THREADS);
}
