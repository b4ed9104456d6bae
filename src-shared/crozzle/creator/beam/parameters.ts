// The beam's constants. There is one setting for all lists. The fitted weights are in weights/.

/** These hold under any rules. */
export const BEAM = {
  /** A longer word would lead further than the buckets ahead reach. */
  longestWord: 22,
  /** Each copy of a word that may be repeated makes states that only seem to differ. With more, the annealer does as well. */
  mostCopies: 3,
  /** In a larger grid, heeding the demand loses points: half a percent on 20 x 20. */
  mostCellsForDemand: 200,
  /** Bounds the shared memory. A run that could afford more repeats its widest iteration. */
  mostBytes: 900e6,

  /** The first iteration only has to give thresholds to the next. */
  firstWidth: 4,
  /** In a grid with more buckets than this it is narrower, so that a short run sees its end. */
  bucketsAtFirstWidth: 600,
  /** A narrower iteration says little of what a wide one costs: the code is still being compiled, and threads wait. */
  measuringWidth: 100,
  /** Iterations between that one and the last widen by this factor, so the last gets nine tenths of the time. */
  growth: 10,
  /** No iteration is sized, or has its thresholds set, by one that was more than this many times narrower. */
  mostGrowth: 50,
  /** The same after the measuring iteration, where demand is heeded: that one tells too little of it. */
  mostGrowthForDemand: 15,
  /** An iteration much narrower than the last would not beat it, so the polish gets the time. */
  leastGrowth: 0.4,
  /** The measuring iteration runs partly on cold code, and so overstates costs by up to this factor. */
  roomToWiden: 6,
  /**
   * States of a few words cost much and need little width, so it rises over the first buckets, fewer in a small grid.
   * That saves about a tenth of the time. Over 72 buckets it loses points.
   */
  ramp: { buckets: 48, mostOfAll: 0.24, bucketsToDouble: 12 },

  /** About a millisecond's work: the lock is then rarely contested, and no thread waits long at a bucket's end. */
  statesInBatch: 24,
  /** Selecting a bucket's states takes as long as one thread needs to expand this part of them. */
  overlapOfThread: 0.12,
  /** Late children escape the diversity penalty, so they must stay few. */
  mostOverlap: 0.4,
};

/** These depend on how the rules score. Amounts are in points, unless they are called parts. */
export interface Parameters {
  /** The part of the run after which the polish takes over. */
  readonly iterationsEnd: number;
  /** The part of its cooling that the polish goes through. It gains most where grids are dense. */
  readonly polishWarmth: number;
  /** The part of the time for iterations that each rollout takes. */
  readonly rolloutTime: number;
  /** The buckets' widths in proportion, from an empty grid to a full one. */
  readonly widthProfile: readonly number[];
  /** Whether an iteration prices words by their demand in the one before. */
  readonly heedsDemand: boolean;
  /** Enough to break ties. */
  readonly priceNoise: number;
  /** A threshold lies this far under the cutoff that is expected, and a twentieth more for each bucket ahead. */
  readonly thresholdSlack: number;
  /** For each doubling of the states with one skeleton (see layout.ts). Without it a bucket fills with near copies. */
  readonly diversityPenalty: number;
  /** No evaluation lies further above a full bucket's cutoff. A parent that does had few rivals. */
  readonly mostMargin: number;
  /** How widely the evaluations of rival states spread. Fitting scales its noise and its steps by it. */
  readonly spread: number;

  // The kernel reads the rest.
  /** A state crosses its older words too if a second step like its last would leave it this far above the cutoff. */
  readonly orderMargin: number;
  /** The letters of a child's new words count for this part more. */
  readonly freshnessBonus: number;
  /** A child's estimate is finished only if its rough one, with this added, is above the threshold. */
  readonly lazyMargin: number;
  /** How many words may follow one, to cover its open pairs. Less than MOST_MOVES. */
  readonly mostCoveringWords: number;
  /** What covering an open pair may bring: this much, and this part of the points of its two crossings. */
  readonly openPairAllowance: number;
  readonly pairPointsAllowance: number;
  /** For the potential of a covering word, less what the estimate so far overstates. */
  readonly coveringWordAllowance: number;
  /** For each group too many, which locked words make: in an empty grid, and in a full one. More joins too early. */
  readonly firstGroupPenalty: number;
  readonly lastGroupPenalty: number;
}

/** For crossing points that rise through the alphabet, as at MAGAZINE. They serve where words earn most, too. */
export const ALPHABETIC_POINTS: Parameters = {
  iterationsEnd: 0.96,
  polishWarmth: 0.2,
  rolloutTime: 0.004,
  widthProfile: [0.25, 0.55, 0.95, 1, 0.9, 0.28],
  heedsDemand: false,
  priceNoise: 0.3,
  thresholdSlack: 1,
  diversityPenalty: 6,
  mostMargin: 40,
  spread: 7,
  orderMargin: 12,
  freshnessBonus: 0.25,
  lazyMargin: -2,
  mostCoveringWords: 3,
  openPairAllowance: 5,
  pairPointsAllowance: 0.4,
  coveringWordAllowance: -4,
  firstGroupPenalty: 10,
  lastGroupPenalty: 25,
};

/** For vowels that score next to nothing, as at EXTREME. The best grids are denser, and good ones lie further apart. */
export const CHEAP_VOWELS: Parameters = {
  iterationsEnd: 0.9,
  polishWarmth: 0.4,
  rolloutTime: 0.004,
  widthProfile: [0.25, 0.41, 0.67, 0.9, 1, 0.4],
  heedsDemand: true,
  priceNoise: 0.3,
  thresholdSlack: 8,
  diversityPenalty: 18,
  mostMargin: 110,
  spread: 14,
  orderMargin: 40,
  freshnessBonus: 0.3,
  lazyMargin: 3,
  mostCoveringWords: 6,
  openPairAllowance: 20,
  pairPointsAllowance: 0.6,
  coveringWordAllowance: 10,
  firstGroupPenalty: 20,
  lastGroupPenalty: 50,
};

/** Here iterations are narrow and leave holes, and the polish has few steps for each word. */
export const LARGE_GRID = {
  /** Either makes a grid large. In a long one, an iteration may wall itself in at one end. */
  leastCells: 500,
  leastSide: 30,
  iterationsEnd: 0.65,
  polishWarmth: 0.1,
  /** Width gains much here, so an earlier iteration is a poor stand-in for a run that is stopped. */
  rolloutTime: 0.01,
};
