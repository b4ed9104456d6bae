// The five presets. A level is a rule set with a name that a word list can give, and nothing more.
import { ALPHABET, bothWays, range, type LetterPoints, type Rules } from './rules';

export const LEVEL_NAMES = ['EASY', 'MEDIUM', 'HARD', 'EXTREME', 'MAGAZINE'] as const;
export type LevelName = (typeof LEVEL_NAMES)[number];

function pointsByGroup(groups: Record<string, number>): LetterPoints {
  const entries = Object.entries(groups);
  return Array.from(ALPHABET, (letter) => entries.find(([group]) => group.includes(letter))?.[1] ?? 0);
}

const NOTHING = pointsByGroup({});
const PLACE_IN_ALPHABET = Array.from(ALPHABET, (_, index) => index + 1);
const ONE_EACH = pointsByGroup({ [ALPHABET]: 1 });

/** What the levels have in common, and what a rule set is where its file is silent. It scores nothing. */
export const BASIC_RULES: Rules = {
  name: null,
  wordPoints: 0,
  plainPoints: NOTHING,
  crossingPoints: NOTHING,
  crossings: bothWays(range(1)),
  words: bothWays(range(0)),
  groups: range(1),
  repeats: range(1, 1),
  rows: range(1),
  columns: range(1),
  wordsMayTouch: true,
};

export const LEVELS: Readonly<Record<LevelName, Rules>> = {
  EASY: {
    ...BASIC_RULES,
    name: 'EASY',
    plainPoints: ONE_EACH,
    crossingPoints: ONE_EACH,
    crossings: bothWays(range(1, 2)),
    wordsMayTouch: false,
  },
  MEDIUM: {
    ...BASIC_RULES,
    name: 'MEDIUM',
    plainPoints: PLACE_IN_ALPHABET,
    crossingPoints: PLACE_IN_ALPHABET,
    crossings: bothWays(range(1, 2)),
  },
  HARD: {
    ...BASIC_RULES,
    name: 'HARD',
    wordPoints: 10,
    plainPoints: PLACE_IN_ALPHABET,
    crossingPoints: PLACE_IN_ALPHABET,
  },
  EXTREME: {
    ...BASIC_RULES,
    name: 'EXTREME',
    wordPoints: 10,
    crossingPoints: pointsByGroup({ AEIOU: 1, BCDFG: 2, HJKLM: 4, NPQR: 8, STV: 16, WXY: 32, Z: 64 }),
    groups: range(1, 1),
  },
  MAGAZINE: {
    ...BASIC_RULES,
    name: 'MAGAZINE',
    wordPoints: 10,
    crossingPoints: pointsByGroup({ ABCDEF: 2, GHIJKL: 4, MNOPQR: 8, STUVWX: 16, Y: 32, Z: 64 }),
    groups: range(1, 1),
  },
};
