// Which search a grid's size gets, and how the beam and the sweep fare beyond the size of a contest.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BeamSearch } from '../../../../src-shared/crozzle/creator/beam/search';
import { memoryForRun } from '../../../../src-shared/crozzle/creator/beam/shared-memory';
import { modelFor } from '../../../../src-shared/crozzle/creator/beam/model';
import { MOST_SIDE } from '../../../../src-shared/crozzle/creator/beam/layout';
import { BEAM } from '../../../../src-shared/crozzle/creator/beam/parameters';
import { MOST_WORDS } from '../../../../src-shared/crozzle/creator/sweep/layout';
import { describeWord, shortlistOf } from '../../../../src-shared/crozzle/creator/sweep/supply';
import { createTeam } from '../../../../src-shared/crozzle/creator/team';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import type { Cells, Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { atLevels, BEAM_LEVELS, expectValid, puzzles, search } from './puzzles';

function wordsLike(pattern: RegExp, count: number) {
  return [...new Set(fc.sample(fc.stringMatching(pattern), { seed: 1, numRuns: 2 * count }))].slice(0, count);
}

const WORDS = wordsLike(/^[A-Z]{2}[AEIOT]{1,6}$/, 1000);

function beamAlone(puzzle: Puzzle, steps: number) {
  return new BeamSearch({ puzzle, seed: 1 }, modelFor(puzzle)!, memoryForRun(puzzle, steps));
}

function extentOf(cells: Cells) {
  const used = cells.filter((row) => row.trim() !== '');
  const left = Math.min(...used.map((row) => row.search(/\S/)));
  return [used.length, Math.max(...used.map((row) => row.trimEnd().length)) - left];
}

test.each([
  ['EXTREME', 55, 55, 1000, 'beam'],
  ['MAGAZINE', 75, 75, 1000, 'beam'],
  ['MAGAZINE', 400, 400, 200, 'beam'],
  ['EXTREME', 400, 400, 1000, 'annealer'],
  ['EXTREME', 4, 400, 200, 'annealer'],
  ['HARD', 100, 15, 1000, 'sweep'],
  ['HARD', 4, 300, 1000, 'annealer'],
  ['MEDIUM', 16, 100, 1000, 'annealer'],
  ['MEDIUM', 17, 17, 100, 'annealer'],
  ['EASY', 10, 15, 100, 'annealer'],
])('%s on %d x %d with %d words gets the %s', (level, rows, columns, count, expected) => {
  const team = createTeam({ puzzle: { rules: LEVELS[level], rows, columns, words: WORDS.slice(0, count) } }, 100);
  expect(team?.search ?? 'annealer').toBe(expected);
});

test('a word too long for the beam leaves the list to the annealer, unless no crozzle could hold it', () => {
  const words = [...WORDS.slice(0, 20), 'A'.repeat(BEAM.longestWord + 1)];
  expect(createTeam({ puzzle: { rules: LEVELS.EXTREME, rows: 30, columns: 30, words } }, 100)).toBeUndefined();
  expect(createTeam({ puzzle: { rules: LEVELS.EXTREME, rows: 20, columns: 20, words } }, 100)).toBeDefined();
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
  const running = beamAlone(puzzle, 4000);
  running.advance(4000, 0);
  const found = running.best();
  expectValid(puzzle, found);
  const [height, width] = extentOf(found.cells);
  expect(Math.max(height, width)).toBeLessThanOrEqual(MOST_SIDE);
  expect(height * width).toBeGreaterThan(0.75 * Math.min(rows, MOST_SIDE) * MOST_SIDE);
});

test('the annealer finishes a first iteration that outlasts its time', () => {
  const puzzle: Puzzle = { rules: LEVELS.EXTREME, rows: 55, columns: 55, words: WORDS };
  const running = beamAlone(puzzle, 1000);
  running.advance(100, 0);
  const begun = running.bestScore;
  running.advance(300, 0.9);
  expectValid(puzzle, running.best());
  expect(running.bestScore).toBeGreaterThan(8 * begun);
});

test.each([
  ['MAGAZINE', 30, 30],
  ['HARD', 8, 50],
])('at %s on %d x %d, the chosen search beats the annealer in as many steps', (level, rows, columns) => {
  const puzzle = { rules: LEVELS[level], rows, columns, words: WORDS.slice(0, 300) };
  const found = search({ puzzle, seed: 1, team: createTeam({ puzzle }, 20_000) }, 20_000);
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
  const kept = shortlistOf(words, 150).map(({ text }) => text);
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([MOST_WORDS, 'ZZZZZZ', 'AB']);
});
