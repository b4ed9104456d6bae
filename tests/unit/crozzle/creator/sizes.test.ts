// The part of a large task that the beam or the sweep gets, and how they fare beyond the size of a contest.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_SIDE } from '../../../../src-shared/crozzle/creator/beam/layout';
import { BEAM } from '../../../../src-shared/crozzle/creator/beam/parameters';
import { MOST_WORDS } from '../../../../src-shared/crozzle/creator/sweep/layout';
import { describeWord, shortlistOf } from '../../../../src-shared/crozzle/creator/sweep/supply';
import { createTeam } from '../../../../src-shared/crozzle/creator/team';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import type { Cells, Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { atLevels, BEAM_LEVELS, builderOf, expectValid, puzzles, runOf, runThrough, search } from './puzzles';

function wordsLike(pattern: RegExp, count: number) {
  return [...new Set(fc.sample(fc.stringMatching(pattern), { seed: 1, numRuns: 2 * count }))].slice(0, count);
}

const WORDS = wordsLike(/^[A-Z]{2}[AEIOT]{1,6}$/, 1000);

function beamAlone(puzzle: Puzzle, steps: number) {
  return builderOf({ puzzle, seed: 1 }, steps, 'beam');
}

function extentOf(cells: Cells) {
  const used = cells.filter((row) => row.trim() !== '');
  const left = Math.min(...used.map((row) => row.search(/\S/)));
  return [used.length, Math.max(...used.map((row) => row.trimEnd().length)) - left];
}

test.each([
  ['EXTREME', 55, 55, 'beam', [55, 55, 0, 0]],
  ['MAGAZINE', 78, 78, 'beam', [55, 55, 11, 11]],
  ['EXTREME', 400, 400, 'beam', [55, 55, 172, 172]],
  ['EXTREME', 4, 400, 'beam', [4, 55, 0, 172]],
  ['HARD', 100, 15, 'sweep', [100, 15, 0, 0]],
  ['HARD', 7, 201, 'sweep', [7, 200, 0, 0]],
  ['MEDIUM', 16, 94, 'sweep', [16, 93, 0, 0]],
  ['MEDIUM', 17, 17, 'sweep', [16, 17, 0, 0]],
])('%s on %d x %d gets the %s, on the window %j', (level, rows, columns, expected, window) => {
  const team = createTeam({ puzzle: { rules: LEVELS[level], rows, columns, words: WORDS } }, 100)!;
  const { puzzle, corner } = team.part;
  expect([team.search, puzzle.rows, puzzle.columns, corner.row, corner.column]).toEqual([expected, ...window]);
});

test('the window moves to the locked words, and those that it cannot hold together are annealed', () => {
  const puzzle = { rules: LEVELS.MAGAZINE, rows: 20, columns: 200, words: WORDS };
  const [far, near] = [190, 3].map((column, at) => ({ text: WORDS[at], row: 2, column, direction: 'down' }));
  const found = runThrough(builderOf({ puzzle, locked: [far], seed: 1 }, 200), 200);
  expectValid(puzzle, found);
  expect(judge(puzzle, found.cells).words).toContainEqual(far);
  expect(createTeam({ puzzle, locked: [far, near] }, 100)).toBeUndefined();
});

test('a word too long for the beam is left to the polish, which lays it', () => {
  const long = 'Z'.repeat(BEAM.longestWord + 1);
  const puzzle = { rules: LEVELS.EXTREME, rows: 60, columns: 60, words: ['ZOO', 'OOZE', 'EEL', long] };
  expect(createTeam({ puzzle }, 100)!.part.puzzle.words).toEqual(['ZOO', 'OOZE', 'EEL']);
  expect(judge(puzzle, runOf({ puzzle, thread: 1 }, 10_000).best()!.cells).words).toHaveLength(4);
});

test('the beam knows the richest words of a list that is too long for it', () => {
  const words = [...wordsLike(/^[A-E]{7}$/, 1500), 'ZZZ'];
  const held = createTeam({ puzzle: { rules: LEVELS.EXTREME, rows: 20, columns: 20, words } }, 100)!.part.puzzle.words;
  expect([held.length, held.at(-1)]).toEqual([1023, 'ZZZ']);
});

test.each([
  ['HARD', 20, 20],
  ['EXTREME', 8, 70],
])('at %s on %d x %d, the polish fills what lies outside the window', (level, rows, columns) => {
  const puzzle = { rules: LEVELS[level], rows, columns, words: WORDS.slice(0, 300) };
  const found = runOf({ puzzle }, 20_000).best();
  expectValid(puzzle, found);
  expect(extentOf(found.cells)).toEqual([rows, columns]);
  expect(found.score).toBeGreaterThan(runOf({ puzzle }, 20_000, 'anneal').bestScore);
});

test('on grids of any size, the beam gives a valid grid with the stated score', () => {
  const lists = puzzles({ letters: 'AESTZ', longest: BEAM.longestWord, side: 90, words: 60 });
  const property = fc.property(atLevels(BEAM_LEVELS, lists), (puzzle) => {
    const running = beamAlone(puzzle, 1500);
    running.advance(1500, 0);
    expectValid(puzzle, running.best());
  });
  fc.assert(property, { seed: 4, numRuns: 20 });
});

test.each([
  [60, 55],
  [20, 100],
])('on %d x %d the beam spreads over its window, and no further', (rows, columns) => {
  const puzzle: Puzzle = { rules: LEVELS.MAGAZINE, rows, columns, words: WORDS };
  // Enough for a second iteration: the first is so narrow that it may wall itself in.
  const found = runThrough(beamAlone(puzzle, 15_000), 15_000);
  expectValid(puzzle, found);
  const [height, width] = extentOf(found.cells);
  expect(Math.max(height, width)).toBeLessThanOrEqual(MOST_SIDE);
  expect(height * width).toBeGreaterThan(0.75 * Math.min(rows, MOST_SIDE) * MOST_SIDE);
});

test('a first iteration that outlasts its time gives way to the annealer', () => {
  const running = beamAlone({ rules: LEVELS.EXTREME, rows: 55, columns: 55, words: WORDS }, 1000);
  running.advance(100, 0);
  expect(running.isOver).toBe(false);
  running.advance(100, 0.9);
  expect(running.isOver).toBe(true);
});

test.each([
  ['MAGAZINE', 30, 30],
  ['HARD', 8, 50],
])('at %s on %d x %d, the chosen search beats the annealer in as many steps', (level, rows, columns) => {
  const puzzle = { rules: LEVELS[level], rows, columns, words: WORDS.slice(0, 300) };
  const found = runOf({ puzzle }, 20_000).best();
  expectValid(puzzle, found);
  expect(found.score).toBeGreaterThan(search({ puzzle, seed: 1 }, 20_000)!.score);
});

test('a strip whose words are all too long for the sweep is annealed', () => {
  const words = [...wordsLike(/^[AEZ]{21,24}$/, 10), 'AZE'];
  const puzzle: Puzzle = { rules: LEVELS.HARD, rows: 6, columns: 50, words };
  expectValid(puzzle, search({ puzzle, seed: 1, team: createTeam({ puzzle }, 4000) }, 4000));
});

test("the sweep's shortlist of a long list has its richest word, and short ones though they are poor", () => {
  const texts = [...wordsLike(/^[K-T]{9}$/, 400), 'ZZZZZZ', 'AB'];
  const words = texts.map((text) => describeWord(text, LEVELS.HARD));
  const kept = shortlistOf(words, 150, new Set()).map(({ text }) => text);
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([MOST_WORDS, 'ZZZZZZ', 'AB']);
});

test('a builder gets time for the words that it holds, and none where it holds no word', () => {
  const long = wordsLike(/^[AEZ]{30}$/, 9);
  const teamOf = (words) => createTeam({ puzzle: { rules: LEVELS.EXTREME, rows: 50, columns: 50, words } }, 100);
  expect(teamOf(long)).toBeUndefined();
  expect(teamOf([...long, 'AZ'.repeat(7), 'ZE'.repeat(8)])!.part.share).toBeCloseTo(0.1);
});

test('more locked words than a shortlist has room for are annealed', () => {
  const puzzle = { rules: LEVELS.MEDIUM, rows: 16, columns: 93, words: wordsLike(/^[A-Z]{3}$/, 400) };
  const locked = puzzle.words
    .slice(0, 150)
    .map((text, at) => ({ text, row: 2 * (at % 8), column: 4 * (at >> 3), direction: 'across' }));
  expect([locked.slice(0, 100), locked].map((some) => createTeam({ puzzle, locked: some }, 100)?.search)).toEqual([
    'sweep',
    undefined,
  ]);
});
