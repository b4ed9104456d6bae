import { expect, test } from 'vitest';
import { readGrid, writeGrid } from '../../../src-shared/crozzle/formats/2015/grid';
import { checkTexts, GRID, listOf, messages, placed } from './support';

test.each([
  ['a final line end', `${GRID}\n`, []],
  ['mixed line ends', 'BOOK\r\n P  \rCAT \n L  ', []],
  ['lower case', GRID.toLowerCase(), []],
  ['a byte-order mark', `\uFEFF${GRID}`, []],
  ['blanks beyond the grid', `${GRID}    \n\n        \n`, []],
  ['trimmed rows', 'BOOK\n P\nCAT\n L', ['short-row 2:3']],
  ['markers for blanks', 'BOOK\n.P_#\nCAT\u00A0\n.L..', ['blank-marker 2:1']],
  ['an accent', GRID.replace('A', 'á'), ['word-respelled 3:2']],
  ['a decomposed accent', GRID.replace('A', 'A\u0301'), ['word-respelled 3:2']],
  ['a stroked letter', GRID.replace('L', 'Ł'), ['word-respelled 4:2']],
])('%s gives the clean grid', (_, text, warnings) => {
  const report = checkTexts(listOf(), text);
  expect(report).toMatchObject({ score: 125, cells: GRID.split('\n') });
  expect(placed(report)).toEqual(warnings);
});

test.each([
  [GRID.replace('K', '?'), ['bad-character 1:4'], /"\?"/],
  [GRID.replace(' P', '\tP'), ['bad-character 2:1'], /a tab/],
  [GRID.replace('K', 'ß'), ['bad-character 1:4'], /"ß"/],
  [GRID.replace('B', 'В'), ['bad-character 1:1'], /U\+0412/],
  [GRID.replace('B', '\u202E'), ['bad-character 1:1'], /an invisible character \(U\+202E\)/],
  [GRID.replace('BO', '😀7'), ['bad-character 1:1', 'bad-character 1:2'], /"😀"/],
  [GRID.replaceAll('O', '\uFFFD'), ['bad-encoding 1:2'], /UTF-8/],
  ['', ['too-few-rows 1'], /Add 4 rows/],
  ['BOOK\n P  \nCAT \n', ['too-few-rows 4'], /Add 1 row;/],
  [`${GRID}X\nY`, ['outside-grid 4:5', 'outside-grid 5:1'], /4 columns\.$/],
  [`${GRID}${'\n'.repeat(2000)}X`, ['outside-grid 2004:1'], /X lies outside/],
])('%j gives %j', (text, expected, message) => {
  const report = checkTexts(listOf(), text);
  expect(placed(report)).toEqual(expected);
  expect(messages(report)).toMatch(message);
});

test.each([
  'B,O,O,K\r\n,P,,\r\nC,A,T,\r\n,L,,\r\n',
  'sep=;\nB;O;O;K\n ;P; ; \nC;A;T; \n ;L; ; \n\n   \n',
  'B\tO\tO\tK\n\tP\nC\tA\tT\n\tL',
  '"B","O","O","K"\n"","P"," ",\n"C","A","T",\n,"L",,',
])('the spreadsheet %j gets one problem, and is displayed as it was meant', (text) => {
  const report = checkTexts(listOf(), text);
  expect(placed(report)).toEqual(['bad-character 1:1']);
  expect(messages(report)).toMatch(/spreadsheet/);
  expect(report.cells).toEqual(GRID.split('\n'));
});

test('a grid that would fit with rows and columns swapped says so', () => {
  expect(messages(checkTexts(listOf('10,5,4,HARD'), ' BOOK\n  P  \n CAT \n  L  '))).toMatch(/swapped/);
});

test('the display ends at 1000 rows and columns, but the check does not', () => {
  const grid = readGrid(`${'A'.repeat(1001)}${'\n'.repeat(1001)}?`);
  expect([grid.cells.length, grid.cells[0]?.length]).toEqual([1000, 1000]);
  expect(placed(grid)).toEqual(['bad-character 1002:1']);
});

test.each([
  [['AB', 'C'], 'AB \r\nC  \r\n   '],
  [['AB    ', '', '', '  '], 'AB \r\n   \r\n   '],
  [['ABCD', '', '', 'E'], 'ABCD\r\n   \r\n   \r\nE  '],
])('%j is written at full size, and no letter is lost', (cells, text) => {
  expect(writeGrid(cells, { rows: 3, columns: 3 })).toBe(text);
});
