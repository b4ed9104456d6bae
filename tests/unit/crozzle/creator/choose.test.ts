import { expect, test } from 'vitest';
import { choose } from '../../../../src-shared/crozzle/creator/choose';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { bothWays, range } from '../../../../src-shared/crozzle/rules/rules';

const puzzleOf = (rules) => ({ rules, rows: 10, columns: 15, words: ['BOOK', 'OPAL', 'CAT', 'MAP'] });
const renamed = (rules) => structuredClone({ ...rules, name: 'EASY' });

test.each([
  ['HARD', {}, 'sweep'],
  ['HARD', { wordPoints: 3 }, 'sweep'],
  ['HARD', { wordsMayTouch: false }, 'anneal'],
  ['HARD', { groups: range(1, 1) }, 'beam'],
  ['HARD', { wordPoints: 100 }, 'beam'],
  ['MEDIUM', { wordPoints: 100 }, 'sweep'],
  ['HARD', { crossings: bothWays(range(1, 3)) }, 'anneal'],
  ['HARD', { crossings: bothWays(range(1, 100)), words: bothWays(range(1, 200)), groups: range(0, 1000) }, 'sweep'],
  ['HARD', { words: bothWays(range(2)) }, 'anneal'],
  ['EXTREME', { crossings: bothWays(range(1, 500)), words: bothWays(range(1, 200)), wordPoints: 'own' }, 'beam'],
  ['EXTREME', { repeats: range(1, 2) }, 'beam'],
  ['EXTREME', { repeats: range(3, 3) }, 'anneal'],
  ['EXTREME', { words: bothWays(range(0, 3)) }, 'anneal'],
  ['EXTREME', {}, 'beam'],
  ['EXTREME', { wordPoints: 3 }, 'beam'],
  ['EXTREME', { groups: range(1) }, 'beam'],
  ['EXTREME', { groups: range(2) }, 'anneal'],
  ['EXTREME', { plainPoints: LEVELS.HARD.plainPoints }, 'beam'],
])('the rules of %s with %j get %s, whatever their name', (level, change, search) => {
  expect(choose({ puzzle: puzzleOf(renamed({ ...LEVELS[level], ...change })) })).toBe(search);
});

const BOOK = { text: 'BOOK', row: 0, column: 0, direction: 'across' };
const CAT = { text: 'CAT', row: 5, column: 5, direction: 'down' };

test.each([
  ['MAGAZINE', {}, [BOOK, CAT], 'beam'],
  ['HARD', {}, [BOOK, CAT], 'sweep'],
  ['MAGAZINE', { groups: range(1) }, [BOOK], 'beam'],
  ['MAGAZINE', { groups: range(1) }, [BOOK, CAT], 'anneal'],
])('a start under the rules of %s with %j and the locks %j gets %s', (level, change, locked, search) => {
  expect(choose({ puzzle: puzzleOf({ ...LEVELS[level], ...change }), start: ['BOOK'], locked })).toBe(search);
});

test('letters beyond A to Z are left to the annealer', () => {
  expect(choose({ puzzle: { ...puzzleOf(LEVELS.MAGAZINE), words: ['AÑO', 'NIÑO', 'CASA'] } })).toBe('anneal');
});
