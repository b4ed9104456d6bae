import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORWARDS } from '../../../../src-shared/crozzle/creator/sweep/course';
import { MOST_COLUMNS_SPLICED } from '../../../../src-shared/crozzle/creator/sweep/layout';
import { Sweeper } from '../../../../src-shared/crozzle/creator/sweep/sweeper';
import { SWEPT_LEVELS } from '../../../../src-shared/crozzle/creator/sweep/tuning';
import { WEIGHT_COUNT } from '../../../../src-shared/crozzle/creator/sweep/valuation';
import { weightsOf } from '../../../../src-shared/crozzle/creator/weights';
import { ALPHABET, LEVELS } from '../../../../src-shared/crozzle/levels';
import type { Cells, Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { atLevels, DENSE, expectPlainKey, expectValid, puzzles } from './puzzles';

const WIDTH = 300;
const numbersFrom = (first: number, end: number) => Array.from({ length: end - first }, (_, k) => first + k);

/** Calls `check` after each splicing that added states, with how many there were before. Returns how many it added. */
function sweepSpliced(puzzle: Puzzle, weights: ArrayLike<number>, check?: (sweeper: Sweeper, before: number) => void) {
  const sweeper = new Sweeper(puzzle, WIDTH, FORWARDS);
  let hybrids = 0;
  sweeper.begin(Float32Array.from(weights), () => 0);
  while (!sweeper.isOver) {
    sweeper.beginCell(WIDTH);
    sweeper.kernel.expandStates(0, sweeper.stateCount);
    sweeper.endCell();
    const before = sweeper.stateCount;
    sweeper.splice();
    hybrids += sweeper.stateCount - before;
    if (sweeper.stateCount > before) check?.(sweeper, before);
  }
  if (sweeper.best()) expectValid(puzzle, sweeper.best());
  return hybrids;
}

/** Every across word that has begun, and the down words of the swept columns, each with its crossings. */
function wordsOf(cells: Cells, sweptColumns: number) {
  const across = cells.flatMap((row) => row.match(/\w{2,}/g) ?? []);
  const down = numbersFrom(0, sweptColumns).flatMap((column) => {
    const line = cells.map((row) => row[column]).join('');
    const isCrossed = (row: string) => /\w/.test((row[column - 1] ?? '') + (row[column + 1] ?? ''));
    return Array.from(line.matchAll(/\w{2,}/g), ({ 0: word, index }) => ({
      word,
      crossings: cells.slice(index, index + word.length).filter(isCrossed).length,
    }));
  });
  return { all: [...across, ...down.map(({ word }) => word)], crossings: down.map(({ crossings }) => crossings) };
}

function expectLawful(puzzle: Puzzle, sweeper: Sweeper, state: number) {
  const { wordPoints, cellPoints, maxCrossings } = LEVELS[puzzle.level];
  const cells = sweeper.cellsOf(state);
  const { all, crossings } = wordsOf(cells, sweeper.cell / puzzle.rows);
  const letters = cells.join('').match(/\w/g) ?? [];
  expect(all.filter((word, k) => !puzzle.words.includes(word) || all.indexOf(word) < k)).toEqual([]);
  expect(crossings.filter((count) => count < 1 || count > maxCrossings)).toEqual([]);
  expect(sweeper.scoreOf(state)).toBe(
    letters.reduce((sum, letter) => sum + cellPoints[ALPHABET.indexOf(letter)], wordPoints * all.length),
  );
}

const lists = atLevels(SWEPT_LEVELS, DENSE).map((puzzle) => ({ ...puzzle, rows: puzzle.rows + 4, columns: 16 }));

test.each([
  ['fitted', weightsOf],
  ['no', () => new Float32Array(WEIGHT_COUNT)],
])('with %s weights, a hybrid obeys the rules so far, and has the score of its grid', (_, weightsFor) => {
  let hybrids = 0;
  fc.assert(
    fc.property(lists, (puzzle) => {
      hybrids += sweepSpliced(puzzle, weightsFor(puzzle.level), (sweeper, before) => {
        for (const state of numbersFrom(before, sweeper.stateCount)) expectLawful(puzzle, sweeper, state);
      });
    }),
    { seed: 1, numRuns: 12 },
  );
  expect(hybrids).toBeGreaterThan(300);
});

test('a hybrid is a new grid, with the top of one state and the bottom of another, and the key of a plain evaluation', () => {
  let hybrids = 0;
  fc.assert(
    fc.property(lists, (puzzle) => {
      hybrids += sweepSpliced(puzzle, weightsOf(puzzle.level), (sweeper, before) => {
        const grids = numbersFrom(0, sweeper.stateCount).map((state) => sweeper.cellsOf(state).join(''));
        const donors = grids.slice(0, before);
        for (const state of numbersFrom(before, sweeper.stateCount)) {
          const isCut = (at: number) =>
            donors.some((grid) => grid.startsWith(grids[state].slice(0, at))) &&
            donors.some((grid) => grid.endsWith(grids[state].slice(at)));
          expect(grids.indexOf(grids[state])).toBe(state);
          expect(numbersFrom(1, puzzle.rows).some((row) => isCut(row * puzzle.columns))).toBe(true);
          expectPlainKey(sweeper, state);
        }
      });
    }),
    { seed: 2, numRuns: 6 },
  );
  expect(hybrids).toBeGreaterThan(200);
});

test('the longest grid whose rows fit the masks is spliced to its end, and a longer one not at all', () => {
  const many = puzzles({ letters: 'AESTZ', longest: 5, side: 8, words: 400 }).filter(({ words }) => words.length > 250);
  const [{ words }] = fc.sample(many, { seed: 3, numRuns: 1 });
  const longest: Puzzle = { level: 'HARD', rows: 6, columns: MOST_COLUMNS_SPLICED, words };
  let lastColumn = 0;
  sweepSpliced(longest, weightsOf('HARD'), (sweeper, before) => {
    lastColumn = sweeper.cell / longest.rows;
    for (const state of numbersFrom(before, sweeper.stateCount)) expectLawful(longest, sweeper, state);
  });
  expect(lastColumn).toBeGreaterThan(MOST_COLUMNS_SPLICED - 5);
  expect(sweepSpliced({ ...longest, columns: MOST_COLUMNS_SPLICED + 1 }, weightsOf('HARD'))).toBe(0);
});
