import { expect, test } from 'vitest';
import { modelFor } from '../../../../src-shared/crozzle/creator/beam/model';
import { inUnitsOf } from '../../../../src-shared/crozzle/creator/units';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { builderOf, expectValid, runOf, runThrough, sampleAt } from './puzzles';

const NOTHING = LEVELS.MAGAZINE.plainPoints;

function times(puzzle, factor) {
  const { rules } = puzzle;
  const scaled = (points) => points.map((each) => each * factor);
  const [plainPoints, crossingPoints] = [scaled(rules.plainPoints), scaled(rules.crossingPoints)];
  return { ...puzzle, rules: { ...rules, wordPoints: rules.wordPoints * factor, plainPoints, crossingPoints } };
}

test.each(['MEDIUM', 'HARD', 'EXTREME', 'MAGAZINE'])(
  '%s with a hundred times the points gives the same grid',
  (level) => {
    const puzzle = sampleAt(level);
    expect(inUnitsOf(puzzle.rules, puzzle)).toBe(puzzle);
    const [usual, rich] = [puzzle, times(puzzle, 100)].map((one) =>
      runThrough(builderOf({ puzzle: one, seed: 1 }, 2000), 2000),
    );
    expect(rich).toEqual({ cells: usual!.cells, score: 100 * usual!.score });
  },
);

test.each([
  [{ wordPoints: 12 }, 10],
  [{ wordPoints: 1, crossingPoints: NOTHING }, 20],
  [{ wordPoints: 3000, crossingPoints: LEVELS.EASY.crossingPoints }, 20],
  [{ wordPoints: 0, crossingPoints: LEVELS.HARD.crossingPoints }, 10],
])('the beam takes the weights that were fitted for the nearest points (%#)', (change, wordPoints) => {
  const puzzle = { ...sampleAt('MAGAZINE'), rules: { ...LEVELS.MAGAZINE, ...change } };
  expect(modelFor(puzzle).fittedFor.wordPoints).toBe(wordPoints);
});

test.each([
  ['words alone', { wordPoints: 1, crossingPoints: NOTHING }],
  ['crossings alone', { wordPoints: 0, crossingPoints: LEVELS.EASY.crossingPoints }],
  ['crossings, in any number of groups', { groups: LEVELS.HARD.groups }],
])('with points for %s, the chosen search beats the annealer in as many steps', (_, change) => {
  const puzzle = { ...sampleAt('MAGAZINE'), rules: { ...LEVELS.MAGAZINE, ...change } };
  const found = runOf({ puzzle }, 30_000).best();
  expectValid(puzzle, found);
  expect(found.score).toBeGreaterThan(runOf({ puzzle }, 30_000, 'anneal').bestScore);
});

test('rules under which nothing scores still get a crozzle', () => {
  const puzzle = { ...sampleAt('MAGAZINE'), rules: { ...LEVELS.MAGAZINE, wordPoints: 0, crossingPoints: NOTHING } };
  expectValid(puzzle, runOf({ puzzle }, 2000).best());
});
