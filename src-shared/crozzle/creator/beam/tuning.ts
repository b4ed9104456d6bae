import type { LevelName } from '../../rules/levels';

/** One setting for every list. The fitted weights are in ../weights.json. */
export const BEAM = {
  /** A longer word would lead further than the stages ahead reach. */
  longestWord: 22,
  /** The annealer fills what lies outside the window. In a grid of more windows than this, that is most of the work. */
  mostWindows: 2,

  /** The first pass only has to give floors to the next. */
  firstWidth: 4,
  /** In a grid with more stages than this it is narrower, so that a short run sees its end. */
  stagesAtFirstWidth: 600,
  /** A narrower pass says little of what a wide one costs: the code is still being compiled, and threads mostly wait. */
  measuringWidth: 100,
  /** Passes between that one and the last widen by this factor, so the last gets nine tenths of the time. */
  passGrowth: 10,
  /** No pass is sized, or has its floors set, by one that was narrower than this part of it. */
  mostGrowth: 50,
  /** The same after the measuring pass, where demand is heeded: that pass tells too little of it. */
  mostGrowthForDemand: 15,
  /** In a larger grid, heeding the demand loses points. */
  mostCellsForDemand: 200,
  /** A pass much narrower than the last would not beat it, so the annealer gets the time. */
  leastGrowth: 0.4,
  /** The measuring pass runs partly cold, and so overstates costs by up to this factor. */
  roomToWiden: 6,
  /** States of a few words cost much and need little width. So it rises over the first stages, fewer in a small grid. */
  ramp: { stages: 48, mostOfAll: 0.24, stagesToDouble: 12 },
  /** Bounds the shared memory. A run that could afford more repeats its widest pass. */
  mostBytes: 900e6,

  /** How quickly the floors follow this pass's lead over the last: within a few stages, but not every bump. */
  leadRate: 0.25,
  /** About a millisecond's work: the lock is then rarely contested, and no thread waits long at a stage's end. */
  statesInBatch: 24,
  /** Choosing a stage takes as long as this part of its states takes one thread. */
  overlapOfThread: 0.12,
  /** Latecomers escape the charges for near copies, so they must stay few. */
  mostOverlap: 0.4,
};

/** What depends on how a level scores. Amounts are in points, unless they are called parts. */
export interface Margins {
  /** The part of the run after which the annealer takes over. */
  readonly passesEnd: number;
  /** The stages' widths in proportion, from an empty grid to a full one. */
  readonly profile: readonly number[];
  /** Whether a pass prices words by their demand in the one before. */
  readonly heedsDemand: boolean;
  /** The part of its cooling that the annealer goes through. It gains most where grids are dense. */
  readonly polishWarmth: number;
  /** How many words may follow one to pay its debts. */
  readonly debts: number;
  /** A state tries the older words too if a second step like its last would leave it this far above the cut. */
  readonly orderLead: number;
  /** No key lies further above a full bucket's cut. A parent that does was in a stage with few rivals. */
  readonly deepestLead: number;
  /** The letters of a new word count for this part more in a child's key. */
  readonly freshBonus: number;
  /** A placement's letters are looked at closely if its rough hope, with this added, is above the floor. */
  readonly hopeMargin: number;
  /** The word that pays a debt brings points too: this many, and this part of the two crossings' own. */
  readonly hopeOfDebt: number;
  readonly hopeOfOwedPoint: number;
  /** For what a payer promises, less what the hope so far overstates. */
  readonly hopeOfPayer: number;
  /** For each doubling of the states in a niche. Without it a bucket fills with near copies. */
  readonly nicheCharge: number;
  /** How widely keys spread, in points. Fitting scales its noise and its steps by it. */
  readonly spread: number;
  /** A floor lies this far under the cut that is expected, and a twentieth more for each stage ahead. */
  readonly floorSlack: number;
  /** Enough to break ties. */
  readonly priceNoise: number;
}

/** The levels that have a beam: crossings score, any number of them, and all words form one group. */
export const MARGINS: Partial<Record<LevelName, Margins>> = {
  MAGAZINE: {
    passesEnd: 0.96,
    profile: [0.25, 0.55, 0.95, 1, 0.9, 0.28],
    heedsDemand: false,
    polishWarmth: 0.2,
    debts: 3,
    orderLead: 12,
    deepestLead: 40,
    freshBonus: 0.4,
    hopeMargin: -2,
    hopeOfDebt: 5,
    hopeOfOwedPoint: 0.4,
    hopeOfPayer: -4,
    nicheCharge: 6,
    spread: 7,
    floorSlack: 1,
    priceNoise: 0.3,
  },
  EXTREME: {
    passesEnd: 0.9,
    profile: [0.25, 0.41, 0.67, 0.9, 1, 0.4],
    heedsDemand: true,
    polishWarmth: 0.4,
    debts: 6,
    orderLead: 40,
    deepestLead: 110,
    freshBonus: 0.3,
    hopeMargin: 3,
    hopeOfDebt: 20,
    hopeOfOwedPoint: 0.6,
    hopeOfPayer: 10,
    nicheCharge: 18,
    spread: 14,
    floorSlack: 8,
    priceNoise: 0.3,
  },
};

/** Here passes are narrow and leave holes, and a polish has few steps for each word. */
export const LARGE_GRID = {
  /** Either makes a grid large. In a long one, a pass may wall itself in at one end. */
  leastCells: 500,
  leastSide: 30,
  /** Whose weights and margins serve both levels. EXTREME's own score about 3% less on such grids. */
  modelledOn: 'MAGAZINE',
  passesEnd: 0.65,
  polishWarmth: 0.1,
} as const;
