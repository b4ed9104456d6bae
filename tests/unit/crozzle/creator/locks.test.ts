// The beam and the sweep, around locked words.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Annealer } from '../../../../src-shared/crozzle/creator/anneal/annealer';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import {
  atLevels,
  BEAM_LEVELS,
  builderOf,
  DENSE,
  expectValid,
  runOf,
  runThrough,
  sampleAt,
  SWEPT_LEVELS,
} from './puzzles';

const across = (text, row, column) => ({ text, row, column, direction: 'across' });

function expectKept(puzzle, found, locked) {
  expectValid(puzzle, found);
  expect(judge(puzzle, found.cells).words).toEqual(expect.arrayContaining(locked));
}

test.each([
  ['beam', BEAM_LEVELS],
  ['sweep', SWEPT_LEVELS],
])('the %s builds around any words of a valid crozzle, and leaves them in place', (_, levels) => {
  let built = 0;
  const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 4 });
  const property = fc.property(atLevels(levels, DENSE), picks, fc.nat(), (puzzle, numbers, seed) => {
    const annealer = new Annealer({ puzzle, seed });
    annealer.advance(200, 1);
    const { words } = judge(puzzle, annealer.best()!.cells);
    const locked = [...new Set(numbers.map((number) => words[number % words.length]))];
    const found = runThrough(builderOf({ puzzle, locked, seed }, 3000), 3000);
    if (!found) return;
    expectKept(puzzle, found, locked);
    built++;
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
  // Where it finds no way, the annealer takes over.
  expect(built).toBeGreaterThan(45);
});

test('the beam covers the open pairs that locked words make', () => {
  const puzzle = { rules: LEVELS.MAGAZINE, rows: 6, columns: 7, words: ['CAT', 'OPAL', 'STOP', 'LAP', 'ACT'] };
  const locked = [across('CAT', 2, 0), across('OPAL', 3, 2)];
  expectKept(puzzle, runThrough(builderOf({ puzzle, locked, seed: 1 }, 500), 500), locked);
});

test.each(['MAGAZINE', 'HARD'])('at %s locked words cost less than they do the annealer', (level) => {
  const task = { puzzle: sampleAt(level), locked: [across('VICTOR', 1, 2), across('MARY', 7, 9)] };
  const found = runOf(task, 100_000).best();
  expectKept(task.puzzle, found, task.locked);
  expect(found!.score).toBeGreaterThan(runOf(task, 100_000, 'anneal').bestScore);
});

test('locked words that the builder cannot join are left to the annealer', () => {
  // Only a word that is too long for the beam reaches both.
  const bridge = `A${'B'.repeat(22)}C`;
  const puzzle = { rules: LEVELS.MAGAZINE, rows: 30, columns: 30, words: ['XA', 'YC', bridge] };
  const locked = [across('XA', 1, 4), across('YC', 24, 4)];
  expectKept(puzzle, runOf({ puzzle, locked, thread: 1 }, 5000).best(), locked);
});
