import { parse, parseIpuz } from '@xwordly/xword-parser';
import { expect, test } from 'vitest';
import { crosswordOf } from '../../../../src-shared/crozzle/crossword';
import { writeIpuz } from '../../../../src-shared/crozzle/formats/ipuz/write';
import { entriesOf } from '../../../support/sheets';

// КОТ and КИТ could change places.
const CELLS = ['КОТ', '  Е', '  С', 'КИТ'];
const crosswordWith = (clues) =>
  crosswordOf('Q&A <b>', CELLS, entriesOf({ кот: null, кит: null, тест: null, ...clues }));
const givensIn = (text: string) =>
  parseIpuz(text)
    .puzzle.flat()
    .flatMap(({ value }) => value ?? []);

test('an independent reader finds the letters, the numbers and the clues, with markup escaped', () => {
  const text = writeIpuz(crosswordWith({ кот: '1 < 2 && <i>мяу</i>', кит: 'Он больше всех', тест: 'Проверка' }));
  const { title, grid, clues } = parse(text);
  expect(title).toBe('Q&amp;A &lt;b&gt;');
  expect(grid.cells.map((row) => row.map(({ solution = ' ' }) => solution).join(''))).toEqual(CELLS);
  expect(grid.cells.flat().flatMap(({ number }, at) => (number ? [[at, number]] : []))).toEqual([
    [0, 1],
    [2, 2],
    [9, 3],
  ]);
  expect(clues).toMatchObject({
    across: [
      { number: 1, text: '1 &lt; 2 &amp;&amp; &lt;i&gt;мяу&lt;/i&gt;' },
      { number: 3, text: 'Он больше всех' },
    ],
    down: [{ number: 2, text: 'Проверка' }],
  });
  expect(givensIn(text)).toEqual([]);
  expect(parseIpuz(text).intro).toBeUndefined();
});

test('words without a clue are listed, and a letter is given where they could swap', () => {
  const text = writeIpuz(crosswordWith({ тест: 'Проверка' }));
  expect(parseIpuz(text).intro).toBe('Word list: кит, кот');
  expect(givensIn(text)).toEqual([expect.stringMatching(/^[ОИ]$/)]);
});

test('a fill-in has no clue', () => {
  const text = writeIpuz(crosswordWith({ кот: 'Мяу', кит: 'Он больше всех', тест: 'Проверка' }), 'fill-in');
  expect(parseIpuz(text).intro).toBe('Word list: кит, кот, тест');
  expect(text).not.toContain('Мяу');
  expect(givensIn(text)).toHaveLength(1);
});

test('an answer of several words has its lengths', () => {
  const text = writeIpuz(crosswordOf('', ['SEALION'], entriesOf({ 'sea lion': 'It barks' })));
  expect(parse(text).clues.across).toMatchObject([{ number: 1, text: 'It barks' }]);
  expect(JSON.parse(text).clues.Across[0].enumeration).toBe('3,4');
});
