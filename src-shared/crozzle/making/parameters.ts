// One setting for every list of a length. The values were chosen on lists drawn from the magazine's words.
import type { PackingSettings } from '../creator/anneal/packer';

export interface ListLength {
  readonly words: number;
  readonly letters: number;
}

const MEAN_WORD_WORTH = 2600;

function between(least: number, value: number, most: number): number {
  return Math.round(Math.max(least, Math.min(value, most)));
}

/**
 * A short list can try many layouts in the time, so it is stirred hard by its missing words. A long one cannot, and
 * gains more from crossings, which free room all over the board.
 */
export function shrinkingFor({ words, letters }: ListLength): PackingSettings {
  return {
    letterWorth: Math.round((MEAN_WORD_WORTH * words) / letters),
    crossingWorth: between(600, 250 * words ** 0.42, 2400),
    conflict: 5000,
    unit: 1300,
    temperature: 950,
    rise: between(15, 1800 / words, 120),
    fade: 0.045,
    insertShare: 0.8,
    mostOrphans: 5,
  };
}

/** With room for all there is no jam to melt, and warmth would only shake words loose. */
export function growingFor(list: ListLength): PackingSettings {
  return { ...shrinkingFor(list), temperature: 200, rise: 100, insertShare: 0.5 };
}

export function crossingFor(list: ListLength): PackingSettings {
  return { ...shrinkingFor(list), crossingWorth: 2400, temperature: 600, rise: 200 };
}

/** The first board has so many cells for each letter of the list. Finished layouts have about 1.5. */
export const FIRST_ROOM = 2.5;

/** After so many failures in a row, the pieces are taken to be as few as they can be. */
export const JOINING_FAILURES = 12;

/** The parts of the run by which each phase ends, at the latest. */
export const END_OF_PLACING = 0.25;
export const END_OF_JOINING = 0.5;
export const END_OF_SHRINKING = 0.95;

/** A board is at least this part smaller than the best layout. The cut halves after each attempt that was not easy. */
export const FIRST_CUT = 0.06;
export const LEAST_CUT = 0.012;
export const SHAPES_TRIED = 3;

export interface Patience {
  /** The steps for which an attempt goes on without gaining a word. The first two make the first layout. */
  readonly growing: number;
  readonly opening: number;
  readonly joining: number;
  /** The steps for one smaller board, and those within which it counts as easy. */
  readonly attempt: number;
  readonly easyAttempt: number;
  /** After so many steps without a gain, there is evidently none to be had. */
  readonly shrinking: number;
  readonly crossing: number;
}

export function patienceFor(words: number): Patience {
  return {
    growing: 1500,
    opening: 8000 + 10 * words,
    joining: 20_000 + 20 * words,
    attempt: 8000 + 100 * words,
    easyAttempt: 10 * words,
    shrinking: 4000 * words ** 2,
    crossing: 1000 * words ** 2,
  };
}
