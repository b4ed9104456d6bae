import { expect, test } from 'vitest';
import { createProbe } from './probe';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';

const WORDS = ['CANOE', 'TOWEL', 'CAT', 'NEW', 'EEL', 'FAR'];

const ladder = () =>
  createProbe({ rules: LEVELS.EXTREME, rows: 6, columns: 6, words: WORDS }, [
    'CANOE ',
    'A E E ',
    'TOWEL ',
    '      ',
    '      ',
    '      ',
  ]);

test.each([
  [['CAT', 'NEW'], 1],
  [['CAT', 'NEW', 'EEL'], 2],
  [['CANOE', 'TOWEL'], 3],
  [['CANOE', 'TOWEL', 'CAT', 'NEW', 'EEL'], 0],
])('a ladder without %j is %i groups', (removed, groups) => {
  const board = ladder();
  for (const word of removed) board.remove(WORDS.indexOf(word));
  expect(board.countGroupsAfterChanges()).toBe(groups);
  expect(board.countGroups()).toBe(groups);
});

test('a word far from an untouched group is a second one', () => {
  const board = ladder();
  board.layGiven(WORDS.indexOf('FAR'), 5, 0, 0);
  expect(board.countGroupsAfterChanges()).toBe(2);
});
