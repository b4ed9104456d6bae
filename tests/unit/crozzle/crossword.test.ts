import { expect, test } from 'vitest';
import { cropped, crosswordOf } from '../../../src-shared/crozzle/crossword';

test('words are numbered in reading order, and two that start together share a number', () => {
  const entries = [{ text: 'cat', answer: 'CAT', clue: 'It purrs' }];
  const { words, ...grid } = crosswordOf('Pets', ['', '  CAT', '  O O', '  WEE', ' '], entries);
  expect(grid).toEqual({ title: 'Pets', rows: 3, columns: 3, cells: ['CAT', 'O O', 'WEE'] });
  expect(words.map(({ number, direction, text, clue }) => [number, direction, text, clue])).toEqual([
    [1, 'across', 'cat', 'It purrs'],
    [1, 'down', 'COW', null],
    [2, 'down', 'TOE', null],
    [3, 'across', 'WEE', null],
  ]);
});

test('cropping keeps the blank rows between letters, and leaves nothing of a blank grid', () => {
  expect(cropped([' AB ', '', '  CD'])).toEqual(['AB ', '   ', ' CD']);
  expect(cropped(['  ', ''])).toEqual([]);
});
