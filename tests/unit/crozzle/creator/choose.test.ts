import { expect, test } from 'vitest';
import { choose } from '../../../../src-shared/crozzle/creator/choose';
import { nearestModel } from '../../../../src-shared/crozzle/creator/nearest-model';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { bothWays, range } from '../../../../src-shared/crozzle/rules/rules';

const puzzleOf = (rules) => ({ rules, rows: 10, columns: 15, words: ['BOOK', 'OPAL', 'CAT', 'MAP'] });
const renamed = (rules) => structuredClone({ ...rules, name: 'EASY' });

test.each([
  ['HARD', {}, 'sweep'],
  ['HARD', { wordPoints: 3 }, 'sweep'],
  ['HARD', { wordsMayTouch: false }, 'anneal'],
  ['HARD', { groups: range(1, 1) }, 'anneal'],
  ['HARD', { crossings: bothWays(range(1, 3)) }, 'anneal'],
  ['HARD', { crossings: bothWays(range(1, 100)), words: bothWays(range(1, 200)), groups: range(0, 1000) }, 'sweep'],
  ['HARD', { words: bothWays(range(2)) }, 'anneal'],
  ['EXTREME', { crossings: bothWays(range(1, 500)), words: bothWays(range(1, 200)), wordPoints: 'own' }, 'beam'],
  ['EXTREME', { repeats: range(1, 2) }, 'beam'],
  ['EXTREME', { repeats: range(3, 3) }, 'anneal'],
  ['EXTREME', { words: bothWays(range(0, 3)) }, 'anneal'],
  ['EXTREME', {}, 'beam'],
  ['EXTREME', { wordPoints: 3 }, 'beam'],
  ['EXTREME', { groups: range(1) }, 'anneal'],
  ['EXTREME', { plainPoints: LEVELS.HARD.plainPoints }, 'anneal'],
])('the rules of %s with %j get %s, whatever their name', (level, change, search) => {
  expect(choose({ puzzle: puzzleOf(renamed({ ...LEVELS[level], ...change })) })).toBe(search);
});

test('only the annealer takes a start, and a blank grid is none', () => {
  const puzzle = puzzleOf(LEVELS.MAGAZINE);
  expect([['BOOK'], ['    ']].map((start) => choose({ puzzle, start }))).toEqual(['anneal', 'beam']);
});

test.each(['HARD', 'MAGAZINE'])('only the annealer takes letters beyond A to Z at %s', (level) => {
  expect(choose({ puzzle: { ...puzzleOf(LEVELS[level]), words: ['AÑO', 'OPAL'] } })).toBe('anneal');
});

test.each([
  ['MEDIUM', { wordPoints: 10 }],
  ['HARD', { wordPoints: 0 }],
  ['EXTREME', { crossingPoints: LEVELS.EXTREME.crossingPoints.with(25, 50) }],
  ['MAGAZINE', { wordPoints: 12 }],
])('rules near those of %s get its model', (level, change) => {
  const models = Object.values(LEVELS).map((fittedFor) => ({ fittedFor }));
  expect(nearestModel(renamed({ ...LEVELS[level], ...change }), models).fittedFor.name).toBe(level);
});
