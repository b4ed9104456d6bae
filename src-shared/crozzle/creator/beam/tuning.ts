import type { LevelName } from '../../levels';

/** One setting for every list. The fitted weights are in weights.json. */
export const BEAM = {
  /** On larger grids the beam is too narrow to beat the annealer. The board's 64-bit lines would allow 28. */
  longestSide: 20,

  /** The first pass only has to give a grid at once, and a first measure of cost. */
  firstWidth: 2,
  /** Each pass is this many times as wide as the last, so the last one gets nine tenths of the time. */
  passGrowth: 10,
  /** No pass is sized, or has its floors set, by one that was narrower than this part of it. */
  mostGrowth: 20,
  roomToWiden: 1.5,
  /** Bounds the shared memory. A run that could afford more repeats its widest pass. */
  mostBytes: 900e6,

  /** How quickly the floors follow this pass's lead over the last: within a few stages, but not every bump. */
  leadRate: 0.25,
  /** About the children that are evaluated for each state of the width, while their stages are still ahead. */
  seenForEachState: 300,
  /** A larger table would miss the cache more often than it saved an evaluation. */
  mostSeenBits: 22,
  /** About a millisecond's work: the lock is then rarely contested, and no thread waits long at a stage's end. */
  statesInBatch: 24,
};

/** What depends on how a level scores. All but the first two are in points. */
export interface Margins {
  /** The beam's part of the run. The annealer has the rest, and gains most where grids are dense. */
  readonly share: number;
  /** The words that may follow one to pay its debts. A third pays where there are two-letter words to do it. */
  readonly debts: number;
  /** A placement is evaluated if its hope comes this near the floor: about half the hope's typical error. */
  readonly hopeMargin: number;
  /** The word that pays a debt brings points too: this many, and this part of the two crossings' own. */
  readonly hopeOfDebt: number;
  readonly hopeOfOwedPoint: number;
  /** For each doubling of the states in a niche. Without it a bucket fills with near copies. */
  readonly nicheCharge: number;
  /** A floor lies this far under the cut that is expected, and a twentieth more for each stage ahead. */
  readonly floorSlack: number;
  /** For the list's densest words. The weights come from greedy play, which makes less of them than a wide beam. */
  readonly richBonus: number;
  /** Enough to break ties. */
  readonly priceNoise: number;
}

/** The levels at which the beam beats the annealer. At the others, many small groups score best. */
export const MARGINS: Partial<Record<LevelName, Margins>> = {
  MAGAZINE: {
    share: 0.98,
    debts: 2,
    hopeMargin: 3,
    hopeOfDebt: 3,
    hopeOfOwedPoint: 0.4,
    nicheCharge: 6,
    floorSlack: 3,
    richBonus: 3,
    priceNoise: 0.3,
  },
  EXTREME: {
    share: 0.88,
    debts: 3,
    hopeMargin: 8,
    hopeOfDebt: 20,
    hopeOfOwedPoint: 0.8,
    nicheCharge: 7,
    floorSlack: 4,
    richBonus: 12,
    priceNoise: 0.3,
  },
  HARD: {
    share: 0.7,
    debts: 3,
    hopeMargin: 20,
    hopeOfDebt: 60,
    hopeOfOwedPoint: 0,
    nicheCharge: 35,
    floorSlack: 9,
    richBonus: 12,
    priceNoise: 0.6,
  },
};
