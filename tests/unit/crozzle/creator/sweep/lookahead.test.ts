import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORWARDS } from '../../../../../src-shared/crozzle/creator/sweep/schedule';
import { Sweeper } from '../../../../../src-shared/crozzle/creator/sweep/sweeper';
import { TABLES } from '../../../../../src-shared/crozzle/creator/sweep/weights';
import { weightNames } from '../../../../../src-shared/crozzle/creator/weight-tables';
import { atLevels, SWEPT_LEVELS, DENSE } from '../puzzles';
import { sweepCell } from './stepping';

const OPEN = '?';
const isLetter = (cell = ' ') => /\w/.test(cell);

/** Tries every way to put down words into a column, each through a letter. Letters side by side need one. */
function mostCellsFilled(column: string[], words: string[], maxCrossings: number, at = 0): number {
  if (at >= column.length) return 0;
  const isInOpenPair = isLetter(column[at]) && (isLetter(column[at - 1]) || isLetter(column[at + 1]));
  const fitting = words.filter((word) => {
    const cells = column.slice(at, at + word.length);
    const crossings = cells.filter(isLetter).length;
    const agrees = word.split('').every((letter, k) => cells[k] === letter || cells[k] === OPEN);
    const isSpaced = !isLetter(column[at - 1]) && !isLetter(column[at + word.length]);
    return agrees && isSpaced && crossings >= 1 && crossings <= maxCrossings;
  });
  const from = (next: number) => mostCellsFilled(column, words, maxCrossings, next);
  const lengths = [...new Set(fitting.map((word) => word.length))];
  return Math.max(isInOpenPair ? -Infinity : from(at + 1), ...lengths.map((length) => length + from(at + length + 1)));
}

/** One point for each cell that is filled so many columns ahead, and none for anything else. */
function weightsForCells(depth: number) {
  const prefix = `fillCell[${TABLES.fillCell.column[depth]},`;
  return Float32Array.from(weightNames(TABLES), (name) => Number(name.startsWith(prefix)));
}

test.each([1, 2])('the column %d ahead is filled as fully as the free words allow', (depth) => {
  const worths = new Set();
  const lists = DENSE.map((list) => ({ ...list, rows: Math.min(list.rows, 8), columns: 8 }));
  fc.assert(
    fc.property(atLevels(SWEPT_LEVELS, lists), (puzzle) => {
      const sweeper = new Sweeper(puzzle, 200, FORWARDS);
      sweeper.begin(weightsForCells(depth), () => 0);
      while (sweeper.cell < puzzle.rows && !sweeper.isOver) sweepCell(sweeper, 200);
      for (let state = 0; state < sweeper.stateCount; state += 3) {
        const cells = sweeper.cellsOf(state);
        const used = [...cells, cells.map((row) => row[0]).join('')].join(' ').split(' ');
        const free = sweeper.words.filter((word) => !used.includes(word));
        const column = cells.map((row) => (isLetter(row[depth]) || isLetter(row[depth - 1]) ? row[depth] : OPEN));
        const worth = sweeper.evaluationOf(state) - sweeper.scoreOf(state);
        expect(worth).toBe(mostCellsFilled(column, free, puzzle.rules.crossings.down.most));
        worths.add(worth);
      }
    }),
    { seed: 4, numRuns: 20 },
  );
  expect(worths.size).toBeGreaterThan(4);
});
