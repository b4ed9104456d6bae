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

type Lock = typeof SIGNAL.bucketsLock | typeof SIGNAL.sharesLock;

export function tryLock(signals: Int32Array, which: Lock): boolean {
  return Atomics.compareExchange(signals, which, FREE, HELD) === FREE;
}

/** False, without the lock, once the beam is over. */
export function lock(signals: Int32Array, which: Lock): boolean {
  if (tryLock(signals, which)) return true;
  while (Atomics.exchange(signals, which, CONTESTED) !== FREE) {
    if (isOver(signals)) return false;
    Atomics.wait(signals, which, CONTESTED, WAIT_MILLISECONDS);
  }
  return true;
}

export function unlock(signals: Int32Array, which: Lock): void {
  if (Atomics.exchange(signals, which, FREE) === CONTESTED) Atomics.notify(signals, which, 1);
}

export function announceDeal(signals: Int32Array): void {
  Atomics.add(signals, SIGNAL.deals, 1);
  Atomics.notify(signals, SIGNAL.deals);
}

/** Whether states were dealt since the count was `deals`. */
export function awaitDeal(signals: Int32Array, deals: number): boolean {
  return Atomics.wait(signals, SIGNAL.deals, deals, WAIT_MILLISECONDS) !== 'timed-out';
}
