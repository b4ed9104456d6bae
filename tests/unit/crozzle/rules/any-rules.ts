import fc from 'fast-check';
import { ALPHABET, bothWays, range, type Rules } from '../../../../src-shared/crozzle/rules/rules';
import { MAX_POINTS } from '../../../../src-shared/crozzle/rules/schema';
import type { Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { puzzles } from '../creator/puzzles';

const tableOf = (points: fc.Arbitrary<number>) => fc.array(points, { minLength: 26, maxLength: ALPHABET.length });

const NO_POINTS = tableOf(fc.constant(0));
const SOME_POINTS = fc.oneof(
  tableOf(fc.constant(1)),
  tableOf(fc.nat(64)),
  tableOf(fc.constantFrom(0, 0, 0, 5)),
  tableOf(fc.nat(MAX_POINTS)),
);
const ANY_POINTS = fc.oneof(NO_POINTS, SOME_POINTS);

const rangeOf = (leasts: number[], spans: number[]) =>
  fc.tuple(fc.constantFrom(...leasts), fc.constantFrom(...spans)).map(([least, span]) => range(least, least + span));
const byDirection = (ranges) => fc.oneof(ranges.map(bothWays), fc.record({ across: ranges, down: ranges }));

const FREE = {
  name: fc.constant(null),
  wordPoints: fc.oneof(fc.constant(0), fc.constant('own'), fc.nat(20), fc.nat(MAX_POINTS)),
  letters: fc.record({ plainPoints: ANY_POINTS, crossingPoints: ANY_POINTS }),
  crossings: byDirection(rangeOf([0, 0, 1, 1, 1, 1, 2], [0, 1, 1, 2, 3, 15, 100, Infinity])),
  words: byDirection(rangeOf([0, 0, 1, 1, 2, 4], [0, 2, 5, 200, Infinity, Infinity])),
  groups: rangeOf([0, 1, 1, 1, 2, 3], [0, 1, 1000, Infinity]),
  repeats: rangeOf([0, 1, 1, 2, 3], [0, 0, 1, Infinity]),
  rows: fc.constant(range(1)),
  columns: fc.constant(range(1)),
  wordsMayTouch: fc.boolean(),
};

const UNCOUNTED = {
  words: fc.constantFrom(range(0), range(1, 200)).map(bothWays),
  repeats: fc.constantFrom(range(0, 0), range(1, 1)),
  wordsMayTouch: fc.constant(true),
};
const LIKE_BEAM = {
  ...UNCOUNTED,
  letters: fc.record({ plainPoints: NO_POINTS, crossingPoints: SOME_POINTS }),
  crossings: fc.constantFrom(range(1), range(1, 100)).map(bothWays),
  groups: fc.constant(range(1, 1)),
};
const LIKE_SWEEP = {
  ...UNCOUNTED,
  letters: fc
    .oneof(tableOf(fc.nat(32)), tableOf(fc.constantFrom(0, 0, 0, 60)))
    .map((points) => ({ plainPoints: points, crossingPoints: points })),
  crossings: fc.constantFrom(range(1, 2), range(1)).map(bothWays),
  groups: fc.constantFrom(range(1), range(1, 1000)),
};

/** Rules of that kind, or with one of its conditions left to chance: the edge of what a search serves. */
function near(kind: object): fc.Arbitrary<Rules> {
  const freed = fc.constantFrom(...Object.keys(FREE));
  return freed
    .chain((field) => fc.record({ ...FREE, ...kind, [field]: FREE[field] }))
    .map(({ letters, ...others }) => ({ ...letters, ...others }));
}

/** Few random rule sets would suit the beam or the sweep, so half are drawn near those that do. */
const ANY_RULES = fc.noBias(fc.oneof(near({}), near({}), near(LIKE_BEAM), near(LIKE_SWEEP)));

/** Every word has points of its own, whether or not the rules use them. */
export function underAnyRules(shape: Omit<Parameters<typeof puzzles>[0], 'rules'>): fc.Arbitrary<Puzzle> {
  const points = fc.array(fc.oneof(fc.nat(30), fc.nat(MAX_POINTS)), { minLength: shape.words, maxLength: shape.words });
  return fc.tuple(puzzles({ ...shape, rules: ANY_RULES }), points).map(([puzzle, own]) => ({
    ...puzzle,
    ownPoints: Object.fromEntries(puzzle.words.map((word, at) => [word, own[at]])),
  }));
}
