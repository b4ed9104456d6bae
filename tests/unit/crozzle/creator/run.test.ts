// One thread's whole run: the opening, starts, the polish, and ending early.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSearch } from '../../../../src-shared/crozzle/creator/search';
import { mayStillSettle } from '../../../../src-shared/crozzle/creator/settling';
import { createTeam } from '../../../../src-shared/crozzle/creator/team';
import { LEVEL_NAMES, LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { canCross, DENSE, expectValid, runOf, sampleAt, SPARSE } from './puzzles';

const TINY = { rows: 4, columns: 4, words: 'BOOK OPAL CAT BILL FRED JACK JILL JUDY MARY PAM'.split(' ') };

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

test.each(LEVEL_NAMES)('at %s the best score never falls, and is always that of the best grid', (level) => {
  const puzzle = sampleAt(level);
  const running = createSearch({ puzzle, seed: 1, team: createTeam({ puzzle }, 10_000) });
  const scores = Array.from({ length: 200 }, (_, slice) => {
    running.advance(50, slice / 200);
    expect(running.best()?.score).toBe(running.bestScore);
    return running.bestScore;
  });
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  expect(scores.at(-1)).toBeGreaterThan(scores[3]);
});

test.each(['MAGAZINE', 'HARD'])('at %s a poor start is no burden, and a good one is not lost', (level) => {
  const puzzle = sampleAt(level);
  const fresh = runOf({ puzzle }, 20_000).best()!;
  expect(runOf({ puzzle, start: ['', '  VICTOR'] }, 20_000).bestScore).toBeGreaterThanOrEqual(0.99 * fresh.score);
  expect(runOf({ puzzle, start: fresh.cells }, 1000).bestScore).toBeGreaterThanOrEqual(fresh.score);
});

test.each(LEVEL_NAMES)('at %s a tiny puzzle settles, on the score of a run that does not', (level) => {
  const puzzle = { ...TINY, rules: LEVELS[level] };
  const settled = runOf({ puzzle }, 5_000_000);
  expect([settled.isOver, settled.steps < 300_000]).toEqual([true, true]);
  expectValid(puzzle, settled.best());
  // Only the first thread tries to settle.
  const full = runOf({ puzzle, thread: 1 }, 100_000);
  expect([full.isOver, full.bestScore]).toEqual([false, settled.bestScore]);
});

test('a small grid with a long list does not settle', () => {
  const puzzle = { ...sampleAt('MAGAZINE'), rows: 10, columns: 10 };
  const running = createSearch({ puzzle, seed: 1 });
  for (let done = 0; done < 260_000; done += 1000) running.advance(1000, 0);
  expect(running.isOver).toBe(false);
});

test.each([
  [[9, 9, 8, 8], 9, 0.1, true],
  [[9, 8, 8, 8], 9, 0.1, false],
  [[9, 9, 9, 9], 10, 0.1, false],
  [[9, 9, 9, 9], 9, 0.5, false],
])('trials of %j, with a best of %d at progress %d, may settle: %s', (scores, best, progress, expected) => {
  expect(mayStillSettle(scores, best, progress)).toBe(expected);
});
