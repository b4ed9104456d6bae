import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf } from '../../../../src-shared/crozzle/advice/board';
import type { Fit } from '../../../../src-shared/crozzle/advice/fit';
import { DIRECTIONS } from '../../../../src-shared/crozzle/rules/rules';
import { isInside, keyOf } from '../../../../src-shared/crozzle/advice/lines';
import { placesFor, wordsThrough } from '../../../../src-shared/crozzle/advice/places';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import { cellsOfWord } from '../../../../src-shared/crozzle/judging/layout';
import type { Cells, PlacedWord, Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { puzzles } from '../creator/puzzles';
import { ANY_RULES } from '../rules/any-rules';
import { WORDS } from '../support';

const HARD: Puzzle = { rules: LEVELS.HARD, rows: 6, columns: 6, words: WORDS };
const SMALL = puzzles({ letters: 'AEZ', longest: 4, side: 6, words: 16, rules: ANY_RULES });
const MENDABLE = ['uncrossed-word', 'disconnected'];
const told = (fits: Fit[]) => fits.map(({ word, gain }) => `${keyOf(word)} +${gain}`);

/** Null where the word would overwrite a letter. */
function written(puzzle: Puzzle, cells: Cells, word: PlacedWord) {
  const rows = Array.from({ length: puzzle.rows }, (_, row) => (cells[row] ?? '').padEnd(puzzle.columns).split(''));
  for (const [index, { row, column }] of cellsOfWord(word).entries()) {
    if (![' ', word.text[index]].includes(rows[row]![column])) return null;
    rows[row]![column] = word.text[index]!;
  }
  return rows.map((row) => row.join(''));
}

/** Writes each unused word in each place, and asks the judge. */
function fitsByJudge(puzzle: Puzzle, cells: Cells): Fit[] {
  const before = judge(puzzle, cells);
  const unused = puzzle.words.filter((text) => before.words.every((word) => word.text !== text));
  const starts = Array.from({ length: puzzle.rows * puzzle.columns }, (_, at) => ({
    row: at % puzzle.rows,
    column: Math.floor(at / puzzle.rows),
  }));
  return unused
    .flatMap((text) => DIRECTIONS.flatMap((direction) => starts.map((start) => ({ text, direction, ...start }))))
    .flatMap((word) => {
      const grid = isInside(word, puzzle) && written(puzzle, cells, word);
      if (!grid) return [];
      const { words, problems, points } = judge(puzzle, grid);
      if (!words.map(keyOf).includes(keyOf(word)) || problems.some(({ code }) => !MENDABLE.includes(code))) return [];
      const isAlone = problems.some(
        ({ code, row, column, message }) =>
          code === 'uncrossed-word' &&
          row === word.row + 1 &&
          column === word.column + 1 &&
          message.includes(word.direction),
      );
      return { word, gain: points - before.points, crosses: !isAlone };
    });
}

test('advice agrees with the judge on every place of every word, as a grid grows', () => {
  let compared = 0;
  const sorted = (fits: Fit[]) => fits.map((fit) => `${told([fit])[0]} ${fit.crosses}`).sort();
  fc.assert(
    fc.property(SMALL, fc.array(fc.noBias(fc.nat()), { minLength: 6, maxLength: 6 }), (puzzle, picks) => {
      let cells: Cells = [];
      for (const pick of picks) {
        const expected = fitsByJudge(puzzle, cells);
        if (expected.length === 0) return;
        const board = boardOf(puzzle, cells);
        const cell = { row: pick % puzzle.rows, column: (pick >> 4) % puzzle.columns };
        const through = expected.filter(({ word }) =>
          cellsOfWord(word).some(({ row, column }) => row === cell.row && column === cell.column),
        );
        expect(sorted(wordsThrough(board, cell))).toEqual(sorted(through));

        const joining = expected.filter(
          ({ word, crosses }) => crosses || cellsOfWord(word).some((at) => board.layout.letterAt(at.row, at.column)),
        );
        const offered = cells.length > 0 ? puzzle.words.flatMap((text) => placesFor(board, text)) : [];
        expect(sorted(offered)).toEqual(sorted(joining));
        compared += through.length + joining.length;

        const choice = joining.length > 0 && pick % 5 > 0 ? joining : expected;
        cells = written(puzzle, cells, choice[(pick >> 8) % choice.length]!.word)!;
      }
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(compared).toBeGreaterThan(1000);
}, 30_000);

test('a word has its places and their gains', () => {
  expect(told(placesFor(boardOf(HARD, ['BOOK']), 'OPAL'))).toEqual(['OPAL down 0 1 +39', 'OPAL down 0 2 +39']);
});

test('words that cross come first, and then the greater gain', () => {
  const fits = wordsThrough(boardOf(HARD, ['BOOK']), { row: 2, column: 1 });
  expect(fits[0]).toMatchObject({ word: { text: 'OPAL', row: 0 }, crosses: true });
  const gains = fits.filter(({ crosses }) => !crosses).map(({ gain }) => gain);
  expect(gains[0]).toBeGreaterThan(fits[0]!.gain);
  expect(gains).toEqual(gains.toSorted((a, b) => b - a));
});

test('a half-typed word is finished, and an error elsewhere is no obstacle', () => {
  const board = boardOf(HARD, ['MAR', '', '', '', '', '   QQQ']);
  expect(told(wordsThrough(board, { row: 0, column: 3 }))).toEqual(['MARY across 0 0 +25']);
});

test('on an empty grid a word is offered in the middle, each way that it fits', () => {
  expect(told(placesFor(boardOf({ ...HARD, rows: 4, columns: 4 }, []), 'BOOK'))).toEqual([
    'BOOK across 2 0 +53',
    'BOOK down 0 2 +53',
  ]);
  expect(told(placesFor(boardOf({ ...HARD, rows: 4, words: ['MELON'] }, []), 'MELON'))).toEqual([
    'MELON across 2 1 +69',
  ]);
});

test.each(['BOOK', 'KOALA'])('%s, being used or unlisted, has no place', (text) => {
  expect(placesFor(boardOf(HARD, ['BOOK']), text)).toEqual([]);
});
