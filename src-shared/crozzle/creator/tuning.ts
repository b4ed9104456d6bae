/**
 * One setting for every list. Temperatures, noise and charges are in units, a unit being the typical gain of
 * a move at the level (see prices.ts). Shares are probabilities.
 */
export const TUNING = {
  /** A unit is the mean points of a cell, plus these parts of a mean crossing's points and of a word's. */
  unitOfCrossing: 1.5,
  unitOfWord: 0.35,

  /** Hot enough to rebuild any corner; hotter only wastes time. */
  firstTemperature: 0.75,
  /** Below this a full grid no longer changes. */
  lastTemperature: 0.3,
  /** Where all words have room there is no jam to melt, so the temperature falls as low as this part of itself. */
  roomyTemperature: 0.15,

  /** A new cell takes room from other words. Its rent is these parts of the points of a cell, crossing and word. */
  rentOfCell: 0.65,
  rentOfCrossing: 0.15,
  rentOfWord: 0.23,
  /** An uncrossed letter may yet be crossed, and counts for this part of those points. */
  promise: 0.3,
  /** Enough for refills of the same room to differ, while staying nearly greedy. */
  noise: 0.4,
  /** Most debts prove unpayable, so a word without any is tried first. */
  debtCharge: 0.5,
  /** Putting a word back where it lay wastes the move. */
  returnCharge: 1.5,

  /** The debts that a word may make, and the words that may pay them: enough for a block of 2 x 3 crossings. */
  debts: 2,
  /** After this many failures to pay, an anchor offers only words without debts. */
  debtAttempts: 2,
  /** Paying for a loose pair often just restores the old word, so at other times one of the pair goes. */
  payingShare: 0.4,

  /** Drops begin new groups and shifts free an edge. Both are needed, but seldom accepted. */
  dropShare: 0.02,
  shiftShare: 0.002,
  /** Clearing is accepted most often. The remaining moves hang a word by force, which changes more. */
  rectangleShare: 0.22,
  chainShare: 0.18,
  /** While there are groups too many: how often to try doing without one. */
  shedShare: 0.02,
  /** A move that ejects more words is hardly ever accepted, and its refill costs the most. */
  wordsLost: 5,
  /** Both keep clearings near that number of words. */
  rectangleSide: 3,
  chainLength: 4,
  /** A forced word is the best of this many: more would always force the same ones. */
  hangTries: 9,
  /** What a forced word is expected to cost for each word it ejects, and for each debt. */
  conflictCharge: 0.9,
  neighbourCharge: 0.35,

  /** For an extra group or an uncrossed locked word: low enough to pass through, high enough to come back. */
  flawCharge: 1.1,
  /** The charge grows by itself in this many flawed steps, so that no list can stay flawed for good. */
  flawPatience: 500,
  /** On a grid with a longer side, groups drift too far apart to meet again, so one group never splits. */
  splittingSide: 20,

  /** The index describes this many cells each side of a hook: all of most words, at a bounded cost in memory. */
  reach: 12,
  /** The rest bound the time of one step. They bind only on long lists, long words or roomy grids. */
  shiftedWords: 80,
  placementsListed: 128,
  bids: 256,
  wordsPerRefill: 16,
  settlingRounds: 24,
  effortPerAnchor: 4000,
  effortPerStep: 20_000,
};
