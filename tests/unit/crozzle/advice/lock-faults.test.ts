import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explainLockFaults, lockFaults } from '../../../../src-shared/crozzle/advice/lock-faults';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import type { PlacedWord, Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { LEVELS, type LevelName } from '../../../../src-shared/crozzle/rules/levels';
import { bothWays, range } from '../../../../src-shared/crozzle/rules/rules';
import { DENSE, search } from '../creator/puzzles';
import { WORDS } from '../support';

const puzzleOf = (level: LevelName): Puzzle => ({
  rules: LEVELS[level],
  rows: 8,
  columns: 8,
  words: [...WORDS, 'ZZZ', 'KIT'],
});
const across = (text: string, row: number, column: number): PlacedWord => ({ text, row, column, direction: 'across' });

function faultsOf(level: LevelName, rows: string[]) {
  return lockFaults(puzzleOf(level), judge(puzzleOf(level), rows).words).join('\n');
}

test.each([
  ['HARD', ['KOOB'], 'KOOB (across) at row 1, column 1 is not on the word list.'],
  ['HARD', ['CAT', '', 'CAT'], 'CAT (across) at row 3, column 1 already appears at row 1, column 1.'],
  ['HARD', ['      CAT'], 'CAT (across) at row 1, column 7 leaves the grid.'],
  ['HARD', ['ZZZ'], 'ZZZ (across) at row 1, column 1 must cross a word, but no other word can cross it there.'],
  ['EASY', ['CAT', '   MAP'], 'CAT (across) touches MAP (across)'],
] as const)('%s %j: %s', (level, rows, fault) => {
  expect(faultsOf(level, [...rows])).toContain(fault);
});

test('a word may be crossed too often', () => {
  const puzzle: Puzzle = { ...puzzleOf('MEDIUM'), words: ['ABCDE', 'AX', 'CX', 'EX'] };
  const { words } = judge(puzzle, ['ABCDE', 'X X X']);
  expect(lockFaults(puzzle, words)).toEqual(['ABCDE (across) crosses 3 words, but MEDIUM allows 2 at most.']);
  expect(lockFaults({ ...puzzle, rules: LEVELS.HARD }, words)).toEqual([]);
});

test('words side by side need a word that holds their letters', () => {
  expect(lockFaults(puzzleOf('HARD'), [across('JILL', 0, 0), across('FRED', 1, 3)])).toEqual([
    'JILL and FRED lie side by side and spell LF (down) at row 1, column 4, which no other word can hold there.',
  ]);
  // They spell AC, which JACK can hold unless the edge leaves no room for its J.
  const pairAt = (row: number) =>
    lockFaults({ ...puzzleOf('HARD'), words: ['NORA', 'CAT', 'JACK'] }, [
      across('NORA', row, 0),
      across('CAT', row + 1, 3),
    ]);
  expect(pairAt(1)).toEqual([]);
  expect(pairAt(0)).toEqual([expect.stringContaining('spell AC')]);
});

test('words end to end spoil each other', () => {
  expect(lockFaults(puzzleOf('HARD'), [across('CAT', 0, 0), across('MAP', 0, 3)])[0]).toMatch(/^CAT.*runs into/);
});

test('a long explanation is cut short', () => {
  const locks = Array.from({ length: 8 }, (_, row) => across('QQ', row, 0));
  expect(explainLockFaults(puzzleOf('HARD'), locks)).toMatch(/row 5, column 1 is not on the word list\. And 3 more\.$/);
});

test('no part of a valid crozzle is called hopeless', () => {
  fc.assert(
    fc.property(DENSE, fc.infiniteStream(fc.boolean()), (puzzle, coins) => {
      const { words } = judge(puzzle, search({ puzzle, seed: 1 }, 200)?.cells ?? []);
      const locks = words.filter(() => coins.next().value);
      expect(lockFaults(puzzle, locks)).toEqual([]);
    }),
    { seed: 1, numRuns: 80 },
  );
});

test.each([
  [{ repeats: range(1, 2) }, ['MAP', '', 'MAP'], []],
  [
    { repeats: range(1, 2) },
    ['CAT', '', 'CAT', '', 'CAT'],
    ['CAT (across) at row 5, column 1 already appears 2 times, which is the most.'],
  ],
  [{ repeats: range(1, 2) }, ['ZZZ'], []],
  [{ crossings: bothWays(range(0)) }, ['ZZZ'], []],
  [
    { crossings: bothWays(range(4)) },
    ['', '', '', 'CAT'],
    ['CAT (across) at row 4, column 1 must cross 4 words, but 3 at most can cross it there.'],
  ],
  [
    { words: bothWays(range(0, 1)) },
    ['BOOK', '', 'MAP'],
    ['The grid has 2 words across, but the rules allow 1 at most.'],
  ],
  [{ words: bothWays(range(5)), groups: range(3) }, ['BOOK'], []],
])('under %j the locks %j have the faults %j', (change, rows, faults) => {
  const puzzle = { ...puzzleOf('HARD'), rules: { ...LEVELS.HARD, name: null, ...change } };
  expect(lockFaults(puzzle, judge(puzzle, rows).words)).toEqual(faults);
});
