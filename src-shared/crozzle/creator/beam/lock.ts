import { SIGNAL } from './commons';

const [FREE, HELD, CONTESTED] = [0, 1, 2];
/** No wait is longer, so a thread still hears of a stop, or of the death of the thread that it waits for. */
const WAIT_MILLISECONDS = 2;

export function isOver(signals: Int32Array): boolean {
  return Atomics.load(signals, SIGNAL.isOver) === 1;
}

export function declareOver(signals: Int32Array): void {
  Atomics.store(signals, SIGNAL.isOver, 1);
}

/** False, without the lock, once the beam is over. */
export function lock(signals: Int32Array): boolean {
  if (Atomics.compareExchange(signals, SIGNAL.lock, FREE, HELD) === FREE) return true;
  while (Atomics.exchange(signals, SIGNAL.lock, CONTESTED) !== FREE) {
    if (isOver(signals)) return false;
    Atomics.wait(signals, SIGNAL.lock, CONTESTED, WAIT_MILLISECONDS);
  }
  return true;
}

export function unlock(signals: Int32Array): void {
  if (Atomics.exchange(signals, SIGNAL.lock, FREE) === CONTESTED) Atomics.notify(signals, SIGNAL.lock, 1);
}

export function announceStage(signals: Int32Array): void {
  Atomics.add(signals, SIGNAL.stagesOpened, 1);
  Atomics.notify(signals, SIGNAL.stagesOpened);
}

/** Whether a stage was opened since the count was `stagesOpened`. */
export function awaitStage(signals: Int32Array, stagesOpened: number): boolean {
  return Atomics.wait(signals, SIGNAL.stagesOpened, stagesOpened, WAIT_MILLISECONDS) !== 'timed-out';
}
