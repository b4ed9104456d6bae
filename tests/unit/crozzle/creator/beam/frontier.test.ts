import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal, Frontier, WorkQueue } from '../../../../../src-shared/crozzle/creator/beam/frontier';
import { memoryOfWidth, viewShared } from '../../../../../src-shared/crozzle/creator/beam/shared-memory';

const SIZE = { rows: 4, columns: 4 };

function createQueues(threads: number) {
  const shared = viewShared(SIZE, memoryOfWidth(SIZE, 1));
  return { shared, queues: Array.from({ length: threads }, () => new WorkQueue(shared)) };
}

test('each state is taken once, whichever threads come, and the last of them finishes the bucket', () => {
  const bucket = fc.record({ states: fc.nat(500), turns: fc.array(fc.nat(), { size: 'medium' }), last: fc.nat() });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), fc.array(bucket), (threads, buckets) => {
      const { shared, queues } = createQueues(threads);
      for (const { states, turns, last } of buckets) {
        const taken: number[] = [];
        const take = (turn: number) => {
          const [first, end] = queues[turn % threads].takeBatch();
          for (let state = first; state < end; state++) taken.push(state);
          return end > first;
        };
        const onTime = Math.floor(states * 0.9);
        deal(shared, 0, onTime);
        turns.forEach(take);
        deal(shared, onTime, states);
        while (take(last));
        expect(taken.toSorted((a, b) => a - b)).toEqual(Array.from({ length: states }, (_, state) => state));
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('two threads each work through their own half', () => {
  const { shared, queues } = createQueues(2);
  deal(shared, 0, 1000);
  const [[firstOfOne, endOfOne], [firstOfOther, endOfOther]] = queues.toReversed().map((queue) => queue.takeBatch());
  expect([firstOfOne, firstOfOther]).toEqual([500, 0]);
  expect(queues.toReversed().map((queue) => queue.takeBatch()[0])).toEqual([endOfOne, endOfOther]);
});

// States that were booked to the wrong bucket left theirs unfinished, and all the threads waiting for it.
test.each([0, 1, 2])("a state's bucket is right though another thread opens the next after %i reads", (reads) => {
  let left = reads;
  const iteration = {
    get bucket() {
      return left-- > 0 ? 6 : 7;
    },
  };
  expect(new Frontier({ iteration, mostWidth: 100 }).bucketAt(42)).toBe(6);
});
