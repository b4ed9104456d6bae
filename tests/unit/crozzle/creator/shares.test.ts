import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryOfWidth, viewCommons } from '../../../../src-shared/crozzle/creator/beam/commons';
import { deal, Share } from '../../../../src-shared/crozzle/creator/beam/shares';

const SIZE = { rows: 4, columns: 4 };

function createShares(threads: number) {
  const commons = viewCommons(SIZE, memoryOfWidth(SIZE, 1));
  return { commons, shares: Array.from({ length: threads }, () => new Share(commons)) };
}

test('each state is taken once, whichever threads come, and the last of them finishes the stage', () => {
  const stage = fc.record({ states: fc.nat(500), turns: fc.array(fc.nat(), { size: 'medium' }), last: fc.nat() });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), fc.array(stage), (threads, stages) => {
      const { commons, shares } = createShares(threads);
      for (const { states, turns, last } of stages) {
        const taken: number[] = [];
        const take = (turn: number) => {
          const [first, end] = shares[turn % threads].takeBatch();
          for (let state = first; state < end; state++) taken.push(state);
          return end > first;
        };
        const onTime = Math.floor(states * 0.9);
        deal(commons, 0, onTime);
        turns.forEach(take);
        deal(commons, onTime, states);
        while (take(last));
        expect(taken.toSorted((a, b) => a - b)).toEqual(Array.from({ length: states }, (_, state) => state));
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('two threads each work through their own half', () => {
  const { commons, shares } = createShares(2);
  deal(commons, 0, 1000);
  const [[firstOfOne, endOfOne], [firstOfOther, endOfOther]] = shares.toReversed().map((share) => share.takeBatch());
  expect([firstOfOne, firstOfOther]).toEqual([500, 0]);
  expect(shares.toReversed().map((share) => share.takeBatch()[0])).toEqual([endOfOne, endOfOther]);
});
