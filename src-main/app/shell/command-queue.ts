import type { BrowserWindow } from 'electron';
import pLimit from 'p-limit';
import { isOpen } from './is-open';

/** Gives undefined, without running the task, once the window has been closed. */
export type InTurn = <Result>(task: () => Result | Promise<Result>) => Promise<Result | undefined>;

/** Runs a form's commands one at a time, so that none starts while another waits on a dialog or a disk. */
export function commandQueue(window: BrowserWindow): InTurn {
  const queue = pLimit(1);
  return (task) => queue(() => (isOpen(window) ? task() : undefined));
}
