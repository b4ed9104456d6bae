import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Annealer } from '../../../../src-shared/crozzle/creator/anneal/annealer';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import { LEVEL_NAMES, LEVELS, type LevelName } from '../../../../src-shared/crozzle/rules/levels';
import type { Cells, PlacedWord, Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { ALPHABET } from '../../../../src-shared/crozzle/rules/rules';
import { canCross, DENSE, expectValid, LONG, puzzles, search, SPARSE } from './puzzles';

const WORDS = 'BOOK OPAL CAT BILL FRED JACK JILL JUDY MARY PAM AT TO ON NO TON NOT ANT TAN LOT KIT'.split(' ');
const HAN = String.fromCharCode(...Array.from({ length: 400 }, (_, at) => 0x4e00 + at));
const puzzleOf = (level: LevelName): Puzzle => ({ rules: LEVELS[level], rows: 8, columns: 9, words: WORDS });
const across = (text: string, row: number, column: number): PlacedWord => ({ text, row, column, direction: 'across' });

function wordsOf(puzzle: Puzzle, cells: Cells): PlacedWord[] {
  return judge(puzzle, cells).words.map(({ text, row, column, direction }) => ({ text, row, column, direction }));
}

function randomWords(count: number, shortest: number, longest: number): string[] {
  const word = fc.string({ unit: fc.constantFrom(...ALPHABET.split('')), minLength: shortest, maxLength: longest });
  const words = fc.uniqueArray(fc.noBias(word), { minLength: count, maxLength: count });
  return fc.sample(words, { seed: 1, numRuns: 1 }).flat();
}

test.each([
  ['dense', DENSE],
  ['long', LONG],
  ['sparse', SPARSE],
  ['mixed', puzzles({ letters: 'AEZÑЖ7', longest: 6, side: 12, words: 60 })],
  ['Chinese', puzzles({ letters: HAN, longest: 4, side: 12, words: 300 })],
])('%s lists give a valid grid with the stated score whenever two words can cross', (_, lists) => {
  fc.assert(
    fc.property(lists, fc.nat(), fc.constantFrom(0, 20, 150), (puzzle, seed, steps) => {
      const found = search({ puzzle, seed }, steps);
      expect(found !== null).toBe(canCross(puzzle));
      if (found) expectValid(puzzle, found);
    }),
    { seed: 1, numRuns: 80 },
  );
});

test('the seed and the steps decide the grid', () => {
  const create = (seed: number) => search({ puzzle: puzzleOf('HARD'), seed }, 500);
  expect(create(7)).toEqual(create(7));
  expect(create(7)).not.toEqual(create(8));
});

test.each(LEVEL_NAMES)('%s places 1,000 words on the largest grid', (level) => {
  const puzzle = { rules: LEVELS[level], rows: 400, columns: 400, words: randomWords(1000, 4, 10) };
  const found = search({ puzzle, seed: 1 }, 2000);
  expectValid(puzzle, found);
  expect(wordsOf(puzzle, found.cells).length).toBe(1000);
});

test.each([
  { rows: 4, columns: 400, words: randomWords(300, 2, 12), steps: 5000, atLeast: 60 },
  { rows: 400, columns: 4, words: randomWords(300, 2, 12), steps: 5000, atLeast: 60 },
  { rows: 400, columns: 400, words: randomWords(30, 390, 400), steps: 1000, atLeast: 10 },
])('one group spreads over $rows x $columns', ({ steps, atLeast, ...rest }) => {
  const puzzle: Puzzle = { rules: LEVELS.EXTREME, ...rest };
  // With words nearly as long as the grid, single seeds range from 9 words to all 30.
  const counts = [1, 2, 3].map((seed) => {
    const found = search({ puzzle, seed }, steps);
    expectValid(puzzle, found);
    return wordsOf(puzzle, found.cells).length;
  });
  expect(counts.toSorted((a, b) => a - b)[1]).toBeGreaterThanOrEqual(atLeast);
});

test('a valid start never ends lower, and its locked words stay', () => {
  fc.assert(
    fc.property(
      DENSE,
      fc.nat(),
      fc.constantFrom(0, 200),
      fc.integer({ min: 1, max: 9 }),
      (puzzle, seed, steps, nth) => {
        const first = search({ puzzle, seed }, 200);
        if (!first) return;
        const locked = wordsOf(puzzle, first.cells).filter((_, k) => (k + 1) % nth === 0);
        const found = search({ puzzle, seed: seed + 1, start: first.cells, locked }, steps);
        expectValid(puzzle, found);
        expect(found.score).toBeGreaterThanOrEqual(first.score);
        expect(wordsOf(puzzle, found.cells)).toEqual(expect.arrayContaining(locked));
      },
    ),
    { seed: 2, numRuns: 60 },
  );
});

test('any scribble will do as a start', () => {
  const scribbles = fc.array(fc.string({ unit: fc.constantFrom('A', 'E', 'S', ' ', '?'), size: 'medium' }));
  fc.assert(
    fc.property(DENSE.filter(canCross), scribbles, (puzzle, start) => {
      expectValid(puzzle, search({ puzzle, seed: 1, start }, 300));
    }),
    { seed: 3, numRuns: 60 },
  );
});

test.each(LEVEL_NAMES)('%s crosses and joins locked words that lie apart', (level) => {
  const puzzle = puzzleOf(level);
  const locked = [across('BOOK', 0, 0), across('MARY', 5, 4)];
  const found = search({ puzzle, seed: 1, start: ['BOOK', '', '', '', '', '    MARY'], locked }, 20_000);
  expectValid(puzzle, found);
  expect(wordsOf(puzzle, found.cells)).toEqual(expect.arrayContaining(locked));
});

test.each([
  { rows: 20, columns: 20, count: 40 },
  { rows: 60, columns: 60, count: 150 },
  { rows: 8, columns: 200, count: 300 },
  { rows: 400, columns: 400, count: 1000 },
])('one group joins locked words in the corners of $rows x $columns', ({ rows, columns, count }) => {
  const puzzle: Puzzle = { rules: LEVELS.EXTREME, rows, columns, words: [...WORDS, ...randomWords(count, 5, 10)] };
  const locked = [across('BOOK', 0, 0), across('MARY', rows - 1, columns - 4), across('FRED', 0, columns - 4)];
  for (const seed of [1, 2]) {
    const found = search({ puzzle, seed, locked }, 20_000);
    expectValid(puzzle, found);
    expect(wordsOf(puzzle, found.cells)).toEqual(expect.arrayContaining(locked));
  }
});

test('locked words side by side get the words that join them', () => {
  const puzzle = puzzleOf('HARD');
  const locked = [across('CAT', 2, 0), across('OPAL', 3, 2)];
  const found = search({ puzzle, seed: 1, start: ['', '', 'CAT', '  OPAL'], locked }, 2000);
  expectValid(puzzle, found);
  expect(wordsOf(puzzle, found.cells)).toEqual(expect.arrayContaining(locked));
});

test.each([
  ['is not listed', [across('ZEBRA', 0, 0)]],
  ['leaves the grid', [across('BOOK', 0, 7)]],
  ['is there twice', [across('BOOK', 0, 0), across('BOOK', 4, 0)]],
  ['can never be joined to its neighbour', [across('JILL', 0, 0), across('JUDY', 1, 0)]],
])('nothing is found where a locked word %s', (_, locked) => {
  expect(search({ puzzle: puzzleOf('HARD'), seed: 1, locked }, 500)).toBeNull();
});

test.each(LEVEL_NAMES)('at %s a restarted annealer forgets its best, takes a start and keeps its locks', (level) => {
  const puzzle = puzzleOf(level);
  const locked = [across('BOOK', 2, 1)];
  const annealer = new Annealer({ puzzle, seed: 1, locked });
  annealer.advance(20, 1);
  const early = annealer.best()!;
  annealer.advance(2000, 0.8);
  annealer.restart(2, early.cells);
  expect(annealer.best()).toEqual(early);
  annealer.restart(3);
  expect(annealer.best()).toBeNull();
  annealer.advance(500, 0.5);
  expectValid(puzzle, annealer.best());
  expect(wordsOf(puzzle, annealer.best()!.cells)).toContainEqual(locked[0]);
});
