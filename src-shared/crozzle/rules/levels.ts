// The five presets. A level is a rule set with a name that a word list can give, and nothing more.
import { ALPHABET, type LetterPoints, type Rules } from './rules';

export const LEVEL_NAMES = ['EASY', 'MEDIUM', 'HARD', 'EXTREME', 'MAGAZINE'] as const;
export type LevelName = (typeof LEVEL_NAMES)[number];

function pointsByGroup(groups: Record<string, number>): LetterPoints {
  const entries = Object.entries(groups);
  return Array.from(ALPHABET, (letter) => entries.find(([group]) => group.includes(letter))?.[1] ?? 0);
}

const NOTHING = pointsByGroup({});
const PLACE_IN_ALPHABET = Array.from(ALPHABET, (_, index) => index + 1);

const UNRESTRICTED = {
  wordPoints: 0,
  cellPoints: NOTHING,
  crossingPoints: NOTHING,
  maxCrossings: Infinity,
  wordsMayTouch: true,
  oneGroup: false,
};

export const LEVELS: Readonly<Record<LevelName, Rules>> = {
  EASY: {
    ...UNRESTRICTED,
    name: 'EASY',
    cellPoints: pointsByGroup({ [ALPHABET]: 1 }),
    maxCrossings: 2,
    wordsMayTouch: false,
  },
  MEDIUM: { ...UNRESTRICTED, name: 'MEDIUM', cellPoints: PLACE_IN_ALPHABET, maxCrossings: 2 },
  HARD: { ...UNRESTRICTED, name: 'HARD', wordPoints: 10, cellPoints: PLACE_IN_ALPHABET },
  EXTREME: {
    ...UNRESTRICTED,
    name: 'EXTREME',
    wordPoints: 10,
    crossingPoints: pointsByGroup({ AEIOU: 1, BCDFG: 2, HJKLM: 4, NPQR: 8, STV: 16, WXY: 32, Z: 64 }),
    oneGroup: true,
  },
  MAGAZINE: {
    ...UNRESTRICTED,
    name: 'MAGAZINE',
    wordPoints: 10,
    crossingPoints: pointsByGroup({ ABCDEF: 2, GHIJKL: 4, MNOPQR: 8, STUVWX: 16, Y: 32, Z: 64 }),
    oneGroup: true,
  },
};
