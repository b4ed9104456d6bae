import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { OpenedSearch, OPENING_STEPS } from '../../../../src-shared/crozzle/creator/opening';
import { createSearch } from '../../../../src-shared/crozzle/creator/search';
import { createTeam } from '../../../../src-shared/crozzle/creator/team';
import type { Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { canCross, DENSE, expectValid, SPARSE } from './puzzles';

const PUZZLE: Puzzle = { rules: LEVELS.MAGAZINE, rows: 6, columns: 6, words: ['BOOK', 'OPAL', 'CAT'] };

test('one step gives a grid, whichever search the list has', () => {
  fc.assert(
    fc.property(fc.oneof(SPARSE, DENSE).filter(canCross), fc.nat(), (puzzle, seed) => {
      const running = createSearch({ puzzle, seed, team: createTeam({ puzzle }, 1) });
      running.advance(1, 0);
      expectValid(puzzle, running.best());
    }),
    { seed: 3, numRuns: 50 },
  );
});

test('the main search is set up after the opening, whose grid stands until it is beaten', () => {
  const main = { advance: vi.fn(), steps: 7, bestScore: 1, best: () => ({ cells: [], score: main.bestScore }) };
  const createMain = vi.fn(() => main);
  const running = new OpenedSearch({ puzzle: PUZZLE, seed: 1 }, createMain);
  running.advance(OPENING_STEPS, 0);
  const opened = running.best();
  expectValid(PUZZLE, opened);
  expect(createMain).not.toHaveBeenCalled();

  running.advance(10, 0.1);
  running.advance(10, 0.2);
  expect(main.advance.mock.calls).toEqual([[10, 0.2]]);
  expect([running.best(), running.steps]).toEqual([opened, OPENING_STEPS + 7]);

  main.bestScore = opened.score + 1;
  expect([running.bestScore, running.best()]).toEqual([main.bestScore, main.best()]);
});
