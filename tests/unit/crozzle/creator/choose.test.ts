import { expect, test } from 'vitest';
import { choose } from '../../../../src-shared/crozzle/creator/choose';
import { nearestModel } from '../../../../src-shared/crozzle/creator/nearest-model';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';

const puzzleOf = (rules) => ({ rules, rows: 10, columns: 15, words: ['BOOK', 'OPAL'] });
const renamed = (rules) => structuredClone({ ...rules, name: 'EASY' });

test.each([
  ['HARD', {}, 'sweep'],
  ['HARD', { wordPoints: 3 }, 'sweep'],
  ['HARD', { wordsMayTouch: false }, 'anneal'],
  ['HARD', { oneGroup: true }, 'anneal'],
  ['HARD', { maxCrossings: 3 }, 'anneal'],
  ['EXTREME', {}, 'beam'],
  ['EXTREME', { wordPoints: 3 }, 'beam'],
  ['EXTREME', { oneGroup: false }, 'anneal'],
  ['EXTREME', { cellPoints: LEVELS.HARD.cellPoints }, 'anneal'],
])('the rules of %s with %j get %s, whatever their name', (level, change, search) => {
  expect(choose({ puzzle: puzzleOf(renamed({ ...LEVELS[level], ...change })) })).toBe(search);
});

test('only the annealer takes a start, and a blank grid is none', () => {
  const puzzle = puzzleOf(LEVELS.MAGAZINE);
  expect([['BOOK'], ['    ']].map((start) => choose({ puzzle, start }))).toEqual(['anneal', 'beam']);
});

test.each([
  ['MEDIUM', { wordPoints: 10 }],
  ['HARD', { wordPoints: 0 }],
  ['EXTREME', { crossingPoints: LEVELS.EXTREME.crossingPoints.with(25, 50) }],
  ['MAGAZINE', { wordPoints: 12 }],
])('rules near those of %s get its model, also from JSON', (level, change) => {
  const models = JSON.parse(JSON.stringify(Object.values(LEVELS).map((fittedFor) => ({ fittedFor }))));
  expect(nearestModel(renamed({ ...LEVELS[level], ...change }), models).fittedFor.name).toBe(level);
});
