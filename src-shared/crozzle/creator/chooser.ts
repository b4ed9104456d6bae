import { type Board, NONE } from './board';
import { Placements } from './placements';
import type { Prices } from './prices';
import type { Random } from './random';
import { TUNING } from './tuning';

/** Picks one placement through an anchor: the best by merit, after noise. */
export class Chooser {
  readonly placements: Placements;
  /** The latest choice. */
  word = NONE;
  slot = NONE;
  debts = 0;
  merit = NaN;
  private readonly noiseScale: number;
  private readonly debtCharge: number;
  private readonly returnCharge: number;
  /** Where each word lay before this step. */
  readonly homes: Int32Array;

  constructor(
    board: Board,
    prices: Prices,
    private readonly random: Random,
  ) {
    this.placements = new Placements(board, prices);
    this.noiseScale = TUNING.noise * prices.unit;
    this.debtCharge = TUNING.debtCharge * prices.unit;
    this.returnCharge = TUNING.returnCharge * prices.unit;
    this.homes = board.slots.slice();
  }

  choose(anchor: number, maxDebts: number): boolean {
    const { placements, homes } = this;
    placements.list(anchor, maxDebts);
    const { count, words, slots, debts, merits } = placements;
    if (count === 0) return false;
    const { noise } = this.random;
    const firstSample = this.random.below(noise.length - count);
    let best = 0;
    let bestMerit = -Infinity;
    for (let k = 0; k < count; k++) {
      let merit = merits[k]! + this.noiseScale * noise[firstSample + k]! - this.debtCharge * debts[k]!;
      if (homes[words[k]!] === slots[k]) merit -= this.returnCharge;
      if (merit <= bestMerit) continue;
      best = k;
      bestMerit = merit;
    }
    this.word = words[best]!;
    this.slot = slots[best]!;
    this.debts = debts[best]!;
    this.merit = bestMerit;
    return true;
  }
}
