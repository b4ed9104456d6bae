import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Packer } from '../../../../src-shared/crozzle/creator/anneal/packer';
import { findCrossing } from '../../../../src-shared/crozzle/creator/feasibility';
import { cropped } from '../../../../src-shared/crozzle/crossword';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import { familiesOf } from '../../../../src-shared/crozzle/making/families';
import { madeOf, MAKER_RULES } from '../../../../src-shared/crozzle/making/made';
import { growingFor } from '../../../../src-shared/crozzle/making/parameters';
import { LayoutSearch, type LayoutRequest } from '../../../../src-shared/crozzle/making/search';
import { shifted } from '../../../../src-shared/crozzle/making/shapes';
import { extentOf, standingFrom, standingOf } from '../../../../src-shared/crozzle/making/standing';
import type { Cells } from '../../../../src-shared/crozzle/puzzle';
import { sampleAt } from '../creator/puzzles';

const NAMES = sampleAt('HARD').words;
const SLICES = 50;

const isValid = (words: readonly string[], cells: Cells) =>
  judge({ ...extentOf(cells), rules: MAKER_RULES, words }, cells).valid;

function make(list: string | readonly string[], steps: number, request: Partial<LayoutRequest> = {}) {
  const answers = typeof list === 'string' ? list.split(' ') : list;
  const search = new LayoutSearch({ answers, seed: 1, ...request });
  for (let slice = 0; slice < SLICES; slice++) search.advance(steps / SLICES, slice / SLICES);
  const { cells } = search.best();
  expect(isValid(answers, cells)).toBe(true);
  expect(cropped(cells)).toEqual(cells);
  expect(standingFrom(search.bestScore)).toEqual(standingOf(cells, request.unlike));
  return { ...standingOf(cells), ...madeOf(answers, cells), ...extentOf(cells), isOver: search.isOver };
}

function randomWords(letters: string, count: number, minLength: number, maxLength: number) {
  const word = fc.noBias(fc.string({ unit: fc.constantFrom(...letters.split('')), minLength, maxLength }));
  return fc.uniqueArray(word, { minLength: count, maxLength: count });
}

/** The plain reference: write the word at every place in and around the grid, and ask the judge. */
function hasPlace(word: string, answers: readonly string[], cells: Cells): boolean {
  const { rows, columns } = extentOf(cells);
  const margin = word.length;
  const fits = (top: number, left: number, down: number) => {
    const grid = Array.from({ length: rows + 3 * margin }, (_, row) =>
      Array.from({ length: columns + 3 * margin }, (__, column) => cells[row - margin]?.[column - margin] ?? ' '),
    );
    for (let k = 0; k < word.length; k++) grid[top + k * down]![left + k * (1 - down)] = word[k]!;
    const after = grid.map((row) => row.join(''));
    return isValid(answers, after) && standingOf(after).words > standingOf(cells).words;
  };
  const upTo = (end: number) => Array.from({ length: end + margin }, (_, at) => at);
  return upTo(rows).some((top) => upTo(columns).some((left) => fits(top, left, 0) || fits(top, left, 1)));
}

test('the first layout of 1,000 words is whole and in one piece, and a long grid stands upright', () => {
  const [words] = fc.sample(randomWords('AABCDEEEFGHIIKLMNOOPRSTTU', 1000, 3, 10), { seed: 1, numRuns: 1 });
  const made = make(words!, 0);
  expect(made).toMatchObject({ words: 1000, pieces: 1, leftOut: [] });
  expect(made.rows).toBeGreaterThanOrEqual(made.columns);
});

test('a layout tightens to under 1.7 cells a letter, and lies wide', () => {
  const words = NAMES.slice(0, 40);
  const made = make(words, 40_000);
  expect(made).toMatchObject({ words: 40, pieces: 1 });
  expect(made.size).toBeLessThan(Math.min(make(words, 0).size, 1.7 * words.join('').length));
  expect(made.columns).toBeGreaterThanOrEqual(made.rows);
});

test('a board that follows one wider than a mask is read at its own cells', () => {
  const words = NAMES.slice(0, 20);
  const packer = new Packer(words, 1);
  const settings = growingFor({ words: words.length, letters: words.join('').length });
  // Just beyond the first window, so that a stale one would be a few cells off, and not wholly outside the board.
  for (const side of [62, 26, 62, 26, 62, 26]) {
    const start = findCrossing({ rows: 26, columns: 26, words, rules: MAKER_RULES })!;
    packer.begin({
      rows: side,
      columns: side,
      mostGroups: 1,
      start: shifted(start, (side - 26) / 1.5, (side - 26) / 1.5),
      settings,
    });
    packer.advance(500, words.length);
    expect(packer.best.words).toBe(words.length);
    expect(isValid(words, packer.drawBest())).toBe(true);
  }
});

test.each([
  ['two words', 'CAT COW', { words: 2, pieces: 1, size: 9 }],
  ['a word within another', 'ANT PLANT', { words: 2, pieces: 1, rows: 3, columns: 5 }],
  ['a ring', 'CAT COW TEN WIN', { size: 9, crossings: 4 }],
  ['three alphabets', 'CAT COW ДОМ МИР 123 345', { words: 6, pieces: 3 }],
  ['a hub with too few letters', 'AB AC AD AE', { words: 4, pieces: 2 }],
  ['rhymes', 'LIGHT NIGHT MIGHT RIGHT SIGHT TIGHT', { words: 6, pieces: 1 }],
])('%s', (_, list, expected) => {
  expect(make(list, 100_000)).toMatchObject(expected);
});

test('words that cross only end to end are joined', () => {
  const letter = (at: number) => String.fromCharCode(0x4e00 + at);
  const chain = Array.from({ length: 20 }, (_, at) => letter(2 * at) + letter(2 * at + 1) + letter(2 * at + 2));
  expect(make(chain, 300_000)).toMatchObject({ words: 20, pieces: 1 });
});

test('each word that is left out has its reason', () => {
  expect(make('AB I AC AD XYZZY', 5000).leftOut).toEqual([
    { answer: 'I', reason: 'is only one letter long' },
    { answer: expect.stringMatching(/^A/), reason: 'shares only letters that other words have taken or blocked' },
    { answer: 'XYZZY', reason: 'shares no letter with any other word' },
  ]);
});

test('even the first layout leaves out no word that has a place, or a partner among the others left out', () => {
  let leftOutInAll = 0;
  const lists = randomWords('AAAAAAABCDEFGHÑЖ', 7, 2, 3).filter((words) => familiesOf(words).length > 0);
  fc.assert(
    fc.property(lists, fc.nat(), (answers, seed) => {
      const { cells, leftOut } = make(answers, 0, { seed });
      const missing = leftOut.map(({ answer }) => answer);
      expect(familiesOf(missing)).toEqual([]);
      expect(missing.filter((word) => hasPlace(word, answers, cells))).toEqual([]);
      leftOutInAll += missing.length;
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(leftOutInAll).toBeGreaterThan(5);
});

test('a short list ends early, and a long one does not', () => {
  expect([make('CAT COW TEN', 100_000).isOver, make(NAMES.slice(0, 30), 5000).isOver]).toEqual([true, false]);
});

test('the seed and the steps decide the layout', () => {
  const cellsFor = (seed: number) => make(NAMES.slice(0, 20), 2000, { seed }).cells;
  expect(cellsFor(7)).toEqual(cellsFor(7));
  expect(cellsFor(7)).not.toEqual(cellsFor(8));
});

test('a layout that was seen comes again only when the words allow no other', () => {
  const unlike: Cells[] = [];
  for (let round = 0; round < 3; round++) unlike.push(make('CAT COW', 50_000, { unlike }).cells);
  expect(new Set(unlike.map(String))).toEqual(new Set(['CAT,O  ,W  ', 'COW,A  ,T  ']));
  expect(unlike[1]).not.toEqual(unlike[0]);
});

test('a thread goes only for sizes below the best of the others', () => {
  const words = NAMES.slice(0, 20);
  const leadingScore = new BigInt64Array(1);
  const leader = make(words, 30_000, { leadingScore });
  const { size } = make(words, 3000, { leadingScore, seed: 2 });
  expect(size < leader.size || size === make(words, 0, { seed: 2 }).size).toBe(true);
  expect(standingFrom(Number(leadingScore[0])).size).toBe(Math.min(size, leader.size));
});
