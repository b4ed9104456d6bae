import fc from 'fast-check';
import { BASIC_RULES } from '../../../../src-shared/crozzle/rules/levels';
import { ALPHABET, bothWays, range, type Rules } from '../../../../src-shared/crozzle/rules/rules';

const tableOf = (points: fc.Arbitrary<number>) => fc.array(points, { minLength: 26, maxLength: ALPHABET.length });

const NO_POINTS = tableOf(fc.constant(0));
const SOME_POINTS = fc.oneof(
  tableOf(fc.constant(1)),
  tableOf(fc.nat(64)),
  tableOf(fc.constantFrom(0, 0, 0, 5)),
  tableOf(fc.nat(1000)),
);

const FREE = {
  name: fc.constant('these rules'),
  wordPoints: fc.oneof(fc.constant(0), fc.nat(20), fc.nat(1000)),
  cellPoints: fc.oneof(NO_POINTS, SOME_POINTS),
  crossingPoints: fc.oneof(NO_POINTS, SOME_POINTS),
  maxCrossings: fc.constantFrom(1, 2, 3, 4, 16, Infinity),
  wordsMayTouch: fc.boolean(),
  oneGroup: fc.boolean(),
};

const [YES, NO, UNLIMITED] = [true, false, Infinity].map((value) => fc.constant(value));
const LIKE_BEAM = { cellPoints: NO_POINTS, maxCrossings: UNLIMITED, wordsMayTouch: YES, oneGroup: YES };
const LIKE_SWEEP = {
  cellPoints: fc.oneof(tableOf(fc.nat(32)), tableOf(fc.constantFrom(0, 0, 0, 60))),
  crossingPoints: NO_POINTS,
  maxCrossings: fc.constantFrom(2, Infinity),
  wordsMayTouch: YES,
  oneGroup: NO,
};

/** Rules of that kind, or with one of its conditions left to chance: the edge of what a search serves. */
function near(kind: object): fc.Arbitrary<Rules> {
  const freed = fc.constantFrom(...Object.keys(FREE));
  return freed
    .chain((field) => fc.record({ ...FREE, ...kind, [field]: FREE[field] }))
    .map(({ cellPoints, crossingPoints, maxCrossings, oneGroup, ...rest }) => ({
      ...BASIC_RULES,
      ...rest,
      plainPoints: cellPoints,
      crossingPoints: crossingPoints.map((points, at) => points + cellPoints[at]),
      crossings: bothWays(range(1, maxCrossings)),
      groups: range(1, oneGroup ? 1 : Infinity),
    }));
}

/** Few random rule sets would suit the beam or the sweep, so two thirds are drawn near those that do. */
export const ANY_RULES = fc.noBias(fc.oneof(near({}), near(LIKE_BEAM), near(LIKE_SWEEP)));
