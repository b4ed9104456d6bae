import { expect, test } from 'vitest';
import { Buckets, partsOfWidth } from '../../../../../src-shared/crozzle/creator/beam/buckets';
import { Frontier, parityOf, WorkQueue } from '../../../../../src-shared/crozzle/creator/beam/frontier';
import {
  BUCKETS_AHEAD,
  CHILD_FIELDS,
  CHILD_HASH,
  CHILD_MOVES,
} from '../../../../../src-shared/crozzle/creator/beam/layout';
import { ALPHABETIC_POINTS } from '../../../../../src-shared/crozzle/creator/beam/parameters';
import { memoryOfWidth, viewShared } from '../../../../../src-shared/crozzle/creator/beam/shared-memory';
import { Path } from '../../../../../src-shared/crozzle/creator/beam/tree';

const SIZE = { rows: 4, columns: 4 };
const WIDTH = 1000;
const MOVES_OF_FIRST = Array.from({ length: 100 }, (_, index) => 1 + index);

/** Bucket 1 is open with a hundred states. Each child is one move from the root, and is known by it. */
function createBuckets(threads: number) {
  const shared = viewShared(SIZE, memoryOfWidth(SIZE, WIDTH));
  const frontier = new Frontier(shared);
  const buckets = new Buckets(shared, ALPHABETIC_POINTS);
  const [queue] = Array.from({ length: threads }, () => new WorkQueue(shared));
  const moves = new Int32Array(1);
  const path = new Path(shared.tree, moves);

  function add(bucket: number, move: number) {
    const child = new Int32Array(CHILD_FIELDS);
    child[CHILD_HASH] = child[CHILD_MOVES] = move;
    buckets.add(bucket, child, 0);
  }

  function finish(bucket: number, states: number) {
    buckets.finish(Int32Array.of(0, 0).with(parityOf(bucket), states), 0);
  }

  function takeAll() {
    const movesByBucket: Record<number, number[]> = {};
    for (let [first, end] = queue.takeBatch(); first < end; [first, end] = queue.takeBatch()) {
      for (const node of shared.frontier.subarray(first, end)) {
        path.goTo(node);
        (movesByBucket[frontier.bucketAt(first)] ??= []).push(moves[0]);
      }
    }
    for (const taken of Object.values(movesByBucket)) taken.sort((a, b) => a - b);
    return movesByBucket;
  }

  shared.iteration.number = 1;
  shared.iteration.width = WIDTH;
  buckets.beginIteration(WIDTH, 1);
  takeAll();
  for (const move of MOVES_OF_FIRST) add(1, move);
  finish(0, 1);
  buckets.open(buckets.nextWithCandidates()!, WIDTH);
  return { shared, buckets, add, finish, takeAll };
}

test.each([
  { threads: 1, next: 2, left: 1, isDue: false },
  { threads: 1, next: 2, left: 0, isDue: true },
  { threads: 2, next: 2, left: 50, isDue: false },
  { threads: 2, next: 2, left: 5, isDue: true },
  // The states that are left may yet have children in bucket 2.
  { threads: 2, next: 3, left: 5, isDue: false },
  { threads: 2, next: 3, left: 0, isDue: true },
])('with $threads threads and $left states left, bucket $next is due: $isDue', ({ threads, next, left, isDue }) => {
  const { buckets, add, finish } = createBuckets(threads);
  add(next, 200);
  finish(1, MOVES_OF_FIRST.length - left);
  expect(buckets.isNextDue).toBe(isDue);
});

test('a bucket that opened early takes its late children, and none follows it before them', () => {
  const { buckets, add, finish, takeAll } = createBuckets(2);
  add(2, 200);
  buckets.open(buckets.nextWithCandidates()!, WIDTH);
  expect(takeAll()).toEqual({ 1: MOVES_OF_FIRST, 2: [200] });
  add(2, 201);
  add(3, 300);
  finish(2, 1);
  expect(buckets.isNextDue).toBe(false);
  finish(1, MOVES_OF_FIRST.length);
  expect(buckets.isNextDue).toBe(false);
  expect(takeAll()).toEqual({ 2: [201] });
  finish(2, 1);
  expect(buckets.isNextDue).toBe(true);
});

test("the last iteration's cutoffs are thresholds only while enough candidates wait, so that an iteration cannot die of them", () => {
  const { shared, buckets, add } = createBuckets(1);
  const thresholds = new Float32Array(BUCKETS_AHEAD);
  shared.lastCutoffs.fill(500);
  add(2, 200);
  buckets.writeThresholds(1, thresholds);
  expect(thresholds[5]).toBe(-Infinity);
  for (const bucket of [2, 3, 4, 5]) for (let move = 1; move <= WIDTH / 2; move++) add(bucket, move);
  buckets.writeThresholds(1, thresholds);
  expect(thresholds[5]).toBeGreaterThan(450);
});

test.each([
  { fullBucket: 50, rampEnd: 12 },
  { fullBucket: 200, rampEnd: 48 },
  { fullBucket: 3000, rampEnd: 48 },
])('of $fullBucket buckets, the first $rampEnd rise to the profile', ({ fullBucket, rampEnd }) => {
  const parts = partsOfWidth([3, 3], fullBucket, fullBucket);
  expect(parts.indexOf(1)).toBe(rampEnd);
  expect(parts[rampEnd - 12]).toBe(0.5);
  expect(Math.max(...parts)).toBe(1);
});
