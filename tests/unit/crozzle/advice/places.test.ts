import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf } from '../../../../src-shared/crozzle/advice/board';
import type { Fit } from '../../../../src-shared/crozzle/advice/fit';
import { bothWays, DIRECTIONS, range } from '../../../../src-shared/crozzle/rules/rules';
import { isInside, keyOf } from '../../../../src-shared/crozzle/advice/lines';
import { placesFor, wordsThrough } from '../../../../src-shared/crozzle/advice/places';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import { cellsOfWord, isCrossing, layOut } from '../../../../src-shared/crozzle/judging/layout';
import type { Cells, PlacedWord, Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { underAnyRules } from '../rules/any-rules';
import { WORDS } from '../support';

const HARD: Puzzle = { rules: LEVELS.HARD, rows: 6, columns: 6, words: WORDS };
const SMALL = underAnyRules({ letters: 'AEZ', longest: 4, side: 6, words: 16 });
const MENDABLE = [
  'uncrossed-word',
  'too-few-crossings',
  'too-few-repeats',
  'too-few-words',
  'too-few-groups',
  'disconnected',
];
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

/** Writes each word that may stand once more in each new place, and asks the judge. */
function fitsByJudge(puzzle: Puzzle, cells: Cells): Fit[] {
  const before = judge(puzzle, cells);
  const starts = Array.from({ length: puzzle.rows * puzzle.columns }, (_, at) => ({
    row: at % puzzle.rows,
    column: Math.floor(at / puzzle.rows),
  }));
  const standings = (text: string) => before.words.filter((word) => word.text === text).length;
  return puzzle.words
    .filter((text) => standings(text) < Math.max(1, puzzle.rules.repeats.most))
    .flatMap((text) => DIRECTIONS.flatMap((direction) => starts.map((start) => ({ text, direction, ...start }))))
    .flatMap((word) => {
      const grid =
        isInside(word, puzzle) && !before.words.map(keyOf).includes(keyOf(word)) && written(puzzle, cells, word);
      if (!grid) return [];
      const { words, problems, points } = judge(puzzle, grid);
      if (!words.map(keyOf).includes(keyOf(word)) || problems.some(({ code }) => !MENDABLE.includes(code))) return [];
      const run = layOut(grid).runs.find((each) => keyOf(each.word) === keyOf(word))!;
      return { word, gain: points - before.points, crosses: run.letters.some(isCrossing) };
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
        const alone = offered.filter((fit) => !sorted(joining).includes(sorted([fit])[0]));
        expect(sorted(offered)).toEqual(sorted([...joining, ...alone]));
        expect(sorted(expected)).toEqual(expect.arrayContaining(sorted(alone)));
        expect(alone.filter(({ word }) => puzzle.rules.crossings[word.direction].least > 0)).toEqual([]);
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

test('a word that may be repeated is suggested again, but not on top of itself', () => {
  const twice = { ...HARD, rules: { ...LEVELS.HARD, repeats: range(1, 2) } };
  expect(told(placesFor(boardOf(twice, ['CAT']), 'CAT'))).toEqual(['CAT down 0 0 +31']);
  expect(placesFor(boardOf(twice, ['CAT', 'A', 'T']), 'CAT')).toEqual([]);
});

test('a word that need not cross is also offered a place of its own each way', () => {
  const loose = { ...HARD, rules: { ...LEVELS.HARD, crossings: bothWays(range(0)) } };
  expect(told(placesFor(boardOf(loose, ['BOOK']), 'CAT'))).toEqual(['CAT across 2 0 +34', 'CAT down 0 5 +34']);
});
