import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BeamSearch } from '../../../../src-shared/crozzle/creator/beam/beam-search';
import { memoryForRun } from '../../../../src-shared/crozzle/creator/beam/commons';
import { modelOf } from '../../../../src-shared/crozzle/creator/beam/model';
import { choosePart } from '../../../../src-shared/crozzle/creator/beam/parts';
import { MARGINS } from '../../../../src-shared/crozzle/creator/beam/tuning';
import { canCross } from '../../../../src-shared/crozzle/creator/feasibility';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import { layOut } from '../../../../src-shared/crozzle/judging/layout';
import { DENSE, expectValid, search } from './puzzles';

const BEAM_LISTS = DENSE.filter((puzzle) => puzzle.level in MARGINS && canCross(puzzle));

test('any part of a crozzle is a valid crozzle, of at least the words asked for', () => {
  let smaller = 0;
  fc.assert(
    fc.property(BEAM_LISTS, fc.nat(), fc.integer({ min: 1, max: 8 }), (puzzle, seed, count) => {
      const { cells } = search({ puzzle, seed }, 300)!;
      const words = layOut(cells).runs.map(({ word: { text, row, column, direction } }) =>
        Array.from(text, (_, k) =>
          direction === 'down' ? ([row + k, column] as const) : ([row, column + k] as const),
        ),
      );
      let draws = seed;
      const part = choosePart(words, count, () => Math.abs(Math.sin(++draws)));
      const kept = new Set(part.flatMap((number) => words[number].map(String)));
      const rest = cells.map((line, row) =>
        line.replace(/./g, (letter, column) => (kept.has(`${row},${column}`) ? letter : ' ')),
      );
      expect(judge(puzzle, rest).valid).toBe(true);
      expect(layOut(rest).runs).toHaveLength(part.length);
      expect(part.length).toBeGreaterThanOrEqual(Math.min(count, words.length));
      if (part.length < words.length) smaller++;
    }),
    { seed: 5, numRuns: 60 },
  );
  expect(smaller).toBeGreaterThan(30);
});

test('regrowth never loses the best grid, and often betters that of a narrow beam', () => {
  let bettered = 0;
  fc.assert(
    fc.property(BEAM_LISTS, fc.nat(), (puzzle, seed) => {
      const model = modelOf(puzzle.level)!;
      const running = new BeamSearch({ puzzle, seed }, model, memoryForRun(puzzle, 100));
      running.advance(10_000, model.passesEnd);
      const before = running.bestScore;
      running.advance(1500, model.passesEnd);
      expectValid(puzzle, running.best());
      expect(running.bestScore).toBeGreaterThanOrEqual(before);
      if (running.bestScore > before) bettered++;
    }),
    { seed: 6, numRuns: 20 },
  );
  expect(bettered).toBeGreaterThan(5);
});
