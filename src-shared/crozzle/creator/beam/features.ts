// The terms of the evaluation. Each is a table of features, one for every choice of a label from each of its axes.
// A term with no axes, `{}`, is one feature. A feature has four weights, one for each phase: how full the grid is.
//
// To add a term:
// 1. Name it here, in the group where it belongs. `node scripts/kernel.mjs` then gives the kernel a function of that
//    name, in the generated ../kernel/beam/features.ts. It takes the index of a label for each axis, which must not
//    lie past the last, and returns the feature's number.
// 2. Compute it:
//    - a word's own term in `traitsOf`, in prices.ts, with `featureOf`;
//    - an uncrossed letter's in `potentialOf`, in ../kernel/beam/potential.ts;
//    - the bounding box's in `valueOfBox`, and any other in `valueOfState`, both in ../kernel/beam/evaluation.ts.
//    In the kernel, add it with `plus`, `plusIf` or `plusCount`, so that fitting sees it.
//    Most children are only estimated, and the estimate reads the first three places. A term in `valueOfState` counts
//    only once the child is expanded, unless ../kernel/beam/estimate.ts works out how a word changes it.
// 3. Give it weights, in points, under "evaluation" in each file of weights/. The phase is one more axis there: copy
//    the form of "boxArea" for a term with no axes, or of "boxSlack" for one with some. A word's own term also needs
//    weights under "usualDemand", where the last axis is the third.
// 4. With zeros, `npx vitest run --project unit pinned` must still pass. `npm run fit` goes on from there, one file at
//    a time: see docs/search.md.
//
// The build reads this file, so it may import only layout.ts.
import { FIT_LENGTH_CAP, LONGEST_GAP, RUNS, SLACK_CAP } from './layout';

function numbers(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, at) => String(first + at));
}

function numbersUpTo(first: number, last: number): string[] {
  return [...numbers(first, last - 1), `${last}+`];
}

/** What a crossing of the letter earns, as a part of 64 points. */
export const LETTER_CLASSES = ['1/64', '1/32', '1/16', '1/8', '1/4', '1/2', '1'];
/** Of the way from an empty grid to a full one. Demand is measured for each: see prices.ts. */
export const THIRDS = ['first third', 'second third', 'last third'];
const ROOM = ['0', '1', '2', '3', '4-5', '6+'];
/** A word's rank among the list's words, in ever wider classes. */
const RANKS = ['1-2', '3-7', '8-16', '17-28', '29-44', '45-64', '65-87', '88+'];

/** For each uncrossed letter. A fit is a free word, one not yet laid, that could cross it there. */
export const LETTER_FEATURES = {
  letterByFits: { letterClass: LETTER_CLASSES, fits: ['1', '2', '3-4', '5-8', '9+'] },
  /** The cells that a word could take on either side of it. */
  letterByRoom: { before: ROOM, after: ROOM },
  letterByShortestFit: { letterClass: ['poor', 'rich'], letters: numbersUpTo(2, FIT_LENGTH_CAP) },
  /** Some fit holds a letter of the two richest classes too. */
  letterWithRichFit: { letterClass: LETTER_CLASSES },
  /** How many fits are in demand, or whether some are in slight demand. */
  letterByDemand: { letterClass: LETTER_CLASSES, inDemand: ['none', 'slight', '1', '2', '3+'] },
  /** Its only fit is another letter's only fit too. */
  sharedOnlyFit: { letterClass: LETTER_CLASSES },
  /** The poorer of two neighbours in a word that both have fits. Both are seldom crossed. */
  adjacentLetters: { letterClass: LETTER_CLASSES },
  /** A word could pass it on one side only by making an open pair. */
  letterBesideParallel: { letterClass: LETTER_CLASSES },
};

/** For two uncrossed letters of one line, with only empty cells between them. A bridge is a word through both. */
export const GAP_FEATURES = {
  gapByBridges: { cells: numbers(1, LONGEST_GAP), bridges: ['0', '1', '2+'] },
  /** Each of the two letters, where there is a bridge. */
  bridgeEnd: { letterClass: LETTER_CLASSES, hasFits: ['no fits', 'fits'] },
};

/** For each run of at least so many free cells, one line thick and two. */
export const RUN_FEATURES = {
  thinRuns: { cells: numbers(1, RUNS) },
  thickRuns: { cells: numbers(1, RUNS) },
};

/** For the bounding box. */
export const BOX_FEATURES = {
  /** The cells by which it may still grow, along each side of the grid. */
  boxSlack: { side: ['long', 'short'], cells: numbersUpTo(0, SLACK_CAP) },
  /** Its width plus its height. */
  boxSides: {},
  /** In fours of cells. */
  boxArea: {},
};

/** A word's traits. They sum to its price: what it costs to lay it now, and so not have it later. */
export const WORD_FEATURES = {
  wordByLength: { letters: numbersUpTo(2, 13) },
  wordLetter: { letterClass: LETTER_CLASSES },
  /** A letter of the two richest classes that few words of the list have. */
  wordRareLetter: { letterClass: LETTER_CLASSES.slice(-2), words: ['1', '2', '3-4', '5-8'] },
  /** Its first letter, and its last. */
  wordEnd: { letterClass: LETTER_CLASSES },
  /** The most that its crossings could score if no two were neighbours. */
  wordSpacedPoints: {},
  /** Its points for each cell, beside the list's mean. */
  wordDensity: {},
  /** How many words of the list share its letters. */
  wordCommonness: {},
  wordByDensityRank: { rank: RANKS },
  wordByShortnessRank: { rank: RANKS },
};

export const FEATURES = {
  ...LETTER_FEATURES,
  ...GAP_FEATURES,
  ...RUN_FEATURES,
  ...BOX_FEATURES,
  ...WORD_FEATURES,
  /** For each word: how far its demand exceeds what is usual for its traits. */
  excessDemand: { third: THIRDS },
  /** The first word, while it is the only one. */
  loneWord: {},
};

export type FeatureName = keyof typeof FEATURES;

/** Features are numbered table by table, and each table by rows. */
interface Table {
  readonly first: number;
  readonly end: number;
  /** The number of labels on each axis. */
  readonly sizes: readonly number[];
}

function numberTables(): Record<FeatureName, Table> {
  let end = 0;
  const entries = Object.entries<Record<string, string[]>>(FEATURES).map(([name, axes]) => {
    const sizes = Object.values(axes).map(({ length }) => length);
    const first = end;
    end += sizes.reduce((product, size) => product * size, 1);
    return [name, { first, end, sizes }];
  });
  return Object.fromEntries(entries) as Record<FeatureName, Table>;
}

export const TABLES = numberTables();

/** Takes the index of a label for each axis. One that lies past the end of its axis counts as the last. */
export function featureOf(name: FeatureName, ...labels: number[]): number {
  const { first, sizes } = TABLES[name];
  return first + sizes.reduce((row, size, axis) => row * size + Math.min(size - 1, labels[axis] ?? 0), 0);
}

/** The numbers of a group's features. */
export function rangeOf(group: Partial<Record<FeatureName, unknown>>): { first: number; end: number } {
  const tables = Object.keys(group).map((name) => TABLES[name as FeatureName]);
  return { first: Math.min(...tables.map(({ first }) => first)), end: Math.max(...tables.map(({ end }) => end)) };
}
