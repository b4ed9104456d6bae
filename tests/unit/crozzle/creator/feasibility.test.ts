import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canCross, SPARSE } from './puzzles';

test('canCross agrees with trying every pair', () => {
  const answers = new Set<boolean>();
  fc.assert(
    fc.property(SPARSE, (puzzle) => {
      const within = (room: number) => puzzle.words.filter((word) => word.length > 1 && word.length <= room);
      const cross = (one: string, other: string) => one !== other && new RegExp(`[${one}]`).test(other);
      const expected = within(puzzle.columns).some((one) => within(puzzle.rows).some((other) => cross(one, other)));
      expect(canCross(puzzle)).toBe(expected);
      answers.add(expected);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(answers.size).toBe(2);
});
