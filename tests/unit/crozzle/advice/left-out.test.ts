import { expect, test } from 'vitest';
import { wordsLeftOut } from '../../../../src-shared/crozzle/advice/left-out';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { bothWays, range } from '../../../../src-shared/crozzle/rules/rules';

test('unplaced words are listed, first those that no crozzle can hold', () => {
  const words = ['BOOK', 'OPAL', 'A', 'FREDERICK', 'ZZZ', 'DID'];
  const placed = [{ text: 'BOOK', direction: 'across', row: 0, column: 0 }] as const;
  expect(wordsLeftOut({ rules: LEVELS.HARD, rows: 4, columns: 6, words }, placed)).toEqual([
    { text: 'A', never: 'one letter' },
    { text: 'FREDERICK', never: 'too long' },
    { text: 'ZZZ', never: 'crosses no word' },
    { text: 'DID', never: 'crosses no word' },
    { text: 'OPAL', never: null },
  ]);
});

test('words that fit only one way cannot cross each other', () => {
  const nevers = (rows: number) =>
    wordsLeftOut({ rules: LEVELS.HARD, rows, columns: 5, words: ['MELON', 'LEMON'] }, []).map(({ never }) => never);
  expect(nevers(4)).toEqual(['crosses no word', 'crosses no word']);
  expect(nevers(5)).toEqual([null, null]);
});

test.each([
  [{}, ['ZZZ crosses no word']],
  [{ crossings: bothWays(range(0)) }, []],
  [{ repeats: range(1, 2) }, []],
  [{ crossings: bothWays(range(3)) }, ['ZZZ barred by the rules', 'ON barred by the rules']],
])('under %j these can never be placed: %j', (change, expected) => {
  const puzzle = { rules: { ...LEVELS.HARD, ...change }, rows: 5, columns: 5, words: ['MELON', 'LEMON', 'ZZZ', 'ON'] };
  const barred = wordsLeftOut(puzzle, []).filter(({ never }) => never !== null);
  expect(barred.map(({ text, never }) => `${text} ${never}`)).toEqual(expected);
});
