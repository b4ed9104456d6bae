// Deals a stage's states among the threads. Neighbouring states are kin, which cost less to load and crowd the same
// niches, so each thread works through one stretch of them. When that runs out, it takes half of the longest.
import { SIGNAL, type Commons } from './commons';
import { announceDeal, lock, unlock } from './lock';
import { BEAM } from './tuning';

/** What is left of a stretch makes at least this many batches, so that the threads end a stage together. */
const LEAST_BATCHES = 4;

export type Batch = readonly [first: number, end: number];
const NOTHING: Batch = [0, 0];

type Dealt = Pick<Commons, 'signals' | 'shareStarts' | 'shareEnds'>;

/** Shares that no thread owns: for a stage, its latecomers and the next stage, so that `deal` finds an empty one. */
const SPARE_SHARES = 3;

export function deal({ signals, shareStarts, shareEnds }: Dealt, first: number, end: number): void {
  if (!lock(signals, SIGNAL.sharesLock)) return;
  const empty = shareEnds.findIndex((endOfShare, share) => endOfShare === shareStarts[share]);
  shareStarts[empty] = first;
  shareEnds[empty] = end;
  unlock(signals, SIGNAL.sharesLock);
  announceDeal(signals);
}

export class Share {
  readonly #dealt: Dealt;
  readonly #own: number;

  /** Threads beyond the number of shares work through one together. */
  constructor(dealt: Dealt) {
    this.#dealt = dealt;
    this.#own = Atomics.add(dealt.signals, SIGNAL.threads, 1) % (dealt.shareStarts.length - SPARE_SHARES);
  }

  /** Places in the frontier, all of one stage. Empty once every state is taken. */
  takeBatch(): Batch {
    const { signals, shareStarts, shareEnds } = this.#dealt;
    if (!lock(signals, SIGNAL.sharesLock)) return NOTHING;
    if (this.#leftIn(this.#own) === 0) this.#takeHalfOfLongest();
    const first = shareStarts[this.#own]!;
    const end = first + Math.min(BEAM.statesInBatch, Math.ceil((shareEnds[this.#own]! - first) / LEAST_BATCHES));
    shareStarts[this.#own] = end;
    unlock(signals, SIGNAL.sharesLock);
    return [first, end];
  }

  #leftIn(share: number): number {
    return this.#dealt.shareEnds[share]! - this.#dealt.shareStarts[share]!;
  }

  #takeHalfOfLongest(): void {
    const { shareStarts, shareEnds } = this.#dealt;
    let longest = 0;
    for (let share = 1; share < shareEnds.length; share++) {
      if (this.#leftIn(share) > this.#leftIn(longest)) longest = share;
    }
    const end = shareEnds[longest]!;
    const middle = end - Math.ceil(this.#leftIn(longest) / 2);
    shareEnds[longest] = shareStarts[this.#own] = middle;
    shareEnds[this.#own] = end;
  }
}
