import pLimit, { type LimitFunction } from 'p-limit';

const queues = new Map<string, LimitFunction>();

/** Runs a task once the earlier tasks for the same path have ended, whether or not they succeeded. */
export function inTurn(path: string, task: () => Promise<void>): Promise<void> {
  const queue = queues.get(path) ?? pLimit(1);
  queues.set(path, queue);
  return queue(() => task().finally(() => queue.pendingCount === 0 && queues.delete(path)));
}
