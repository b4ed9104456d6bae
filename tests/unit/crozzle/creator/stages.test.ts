import { expect, test } from 'vitest';
import { memoryOfWidth, STATE, viewCommons } from '../../../../src-shared/crozzle/creator/beam/commons';
import { Frontier, sideOf } from '../../../../src-shared/crozzle/creator/beam/frontier';
import * as record from '../../../../src-shared/crozzle/creator/beam/records';
import { Share } from '../../../../src-shared/crozzle/creator/beam/shares';
import { partsOfWidth, Stages } from '../../../../src-shared/crozzle/creator/beam/stages';
import { Path } from '../../../../src-shared/crozzle/creator/beam/tree';
import { MARGINS } from '../../../../src-shared/crozzle/creator/beam/tuning';

const SIZE = { rows: 4, columns: 4 };
const WIDTH = 1000;
const MOVES_OF_FIRST = Array.from({ length: 100 }, (_, index) => 1 + index);

/** Stage 1 is open with a hundred states. Each child is one move from the root, and is known by it. */
function createStages(threads: number) {
  const commons = viewCommons(SIZE, memoryOfWidth(SIZE, WIDTH));
  const frontier = new Frontier(commons, Infinity);
  const stages = new Stages(commons, frontier, { beginPass: () => true, widthFrom: () => WIDTH }, MARGINS.MAGAZINE!);
  const [share] = Array.from({ length: threads }, () => new Share(commons));
  const moves = new Int32Array(1);
  const path = new Path(commons.tree, moves);

  function add(stage: number, move: number) {
    const child = new Int32Array(record.CHILD_FIELDS);
    child[record.CHILD_HASH] = child[record.CHILD_MOVES] = move;
    stages.add(stage, child, 0);
  }

  function finish(stage: number, states: number) {
    stages.finish(Int32Array.of(0, 0).with(sideOf(stage), states));
  }

  function takeAll() {
    const movesByStage: Record<number, number[]> = {};
    for (let [first, end] = share.takeBatch(); first < end; [first, end] = share.takeBatch()) {
      for (const node of commons.frontier.subarray(first, end)) {
        path.goTo(node);
        (movesByStage[frontier.stageAt(first)] ??= []).push(moves[0]);
      }
    }
    for (const taken of Object.values(movesByStage)) taken.sort((a, b) => a - b);
    return movesByStage;
  }

  commons.state[STATE.plannedWidth] = WIDTH;
  stages.openNext(0, 1);
  takeAll();
  for (const move of MOVES_OF_FIRST) add(1, move);
  finish(0, 1);
  stages.openNext(0, 1);
  return { commons, stages, add, finish, takeAll };
}

test.each([
  { threads: 1, next: 2, left: 1, isDue: false },
  { threads: 1, next: 2, left: 0, isDue: true },
  { threads: 2, next: 2, left: 50, isDue: false },
  { threads: 2, next: 2, left: 5, isDue: true },
  // The states that are left may yet have children in stage 2.
  { threads: 2, next: 3, left: 5, isDue: false },
  { threads: 2, next: 3, left: 0, isDue: true },
])('with $threads threads and $left states left, stage $next is due: $isDue', ({ threads, next, left, isDue }) => {
  const { stages, add, finish } = createStages(threads);
  add(next, 200);
  finish(1, MOVES_OF_FIRST.length - left);
  expect(stages.isNextDue).toBe(isDue);
});

test('a stage that opened early takes its latecomers, and none follows it before them', () => {
  const { stages, add, finish, takeAll } = createStages(2);
  add(2, 200);
  stages.openNext(0, 1);
  expect(takeAll()).toEqual({ 1: MOVES_OF_FIRST, 2: [200] });
  add(2, 201);
  add(3, 300);
  finish(2, 1);
  expect(stages.isNextDue).toBe(false);
  finish(1, MOVES_OF_FIRST.length);
  expect(stages.isNextDue).toBe(false);
  expect(takeAll()).toEqual({ 2: [201] });
  finish(2, 1);
  expect(stages.isNextDue).toBe(true);
});

test("the last pass's cuts are floors only while enough candidates wait, so that a pass cannot die of them", () => {
  const { commons, stages, add } = createStages(1);
  const floors = new Float32Array(record.STAGES_AHEAD);
  commons.lastCuts.fill(500);
  add(2, 200);
  stages.writeFloors(1, floors);
  expect(floors[5]).toBe(-Infinity);
  for (const stage of [2, 3, 4, 5]) for (let move = 1; move <= WIDTH / 2; move++) add(stage, move);
  stages.writeFloors(1, floors);
  expect(floors[5]).toBeGreaterThan(450);
});

test.each([
  { fullStage: 50, rampEnd: 12 },
  { fullStage: 200, rampEnd: 48 },
  { fullStage: 3000, rampEnd: 48 },
])('of $fullStage stages, the first $rampEnd rise to the profile', ({ fullStage, rampEnd }) => {
  const parts = partsOfWidth([3, 3], fullStage, fullStage);
  expect(parts.indexOf(1)).toBe(rampEnd);
  expect(parts[rampEnd - 12]).toBe(0.5);
  expect(Math.max(...parts)).toBe(1);
});
