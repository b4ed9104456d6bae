import { expect, test } from 'vitest';
import { createStepCount, createStopFlag, raise, type Job } from '../../../src-main/workers/job';
import { runJob } from '../../../src-main/workers/run-job';

/** Runs a search that gains a point a step, on a clock that only its steps move. */
function simulate(limits: Partial<Job>, secondsPerStep: number) {
  const slices: { steps: number; progress: number; counted: number }[] = [];
  const sent: number[] = [];
  const search = {
    bestScore: 0,
    steps: 0,
    best: () => ({ cells: [], score: search.bestScore }),
    advance(steps: number, progress: number) {
      slices.push({ steps, progress, counted: Number(job.stepCount[0]) });
      search.bestScore = search.steps += steps;
    },
  };
  const clock = () => search.bestScore * secondsPerStep;
  const job = {
    deadline: Infinity,
    steps: Infinity,
    target: Infinity,
    stopFlag: createStopFlag(),
    stepCount: createStepCount(),
    ...limits,
  } as Job;
  runJob(job, search, ({ score }) => sent.push(score), clock);
  return { slices, sent, steps: Number(job.stepCount[0]), seconds: clock() };
}

test('a counted run takes exactly its steps, in the same slices on a machine of any speed', () => {
  const [fast, slow] = [simulate({ steps: 1234 }, 1e-6), simulate({ steps: 1234 }, 1e-2)];
  expect(fast.steps).toBe(1234);
  expect(fast.slices).toEqual(slow.slices);
  expect(fast.sent).toEqual([fast.slices[0]?.steps, 1234]);
});

test.each([1e-5, 1e-3])('a timed run at %f s a step ends at its deadline, having cooled fully', (secondsPerStep) => {
  const { slices, sent, steps, seconds } = simulate({ deadline: 3 }, secondsPerStep);
  expect(seconds).toBeCloseTo(3, 1);
  expect(slices.length).toBeLessThan(400);
  expect(slices[0]?.progress).toBe(0);
  expect(slices.at(-1)?.progress).toBeCloseTo(1, 1);
  expect(sent.at(-1)).toBe(steps);
});

test('steps are counted slice by slice, so a thread that is ended loses only its last', () => {
  expect(simulate({ steps: 150 }, 1e-5).slices.map(({ counted }) => counted)).toEqual([0, 50, 100]);
});

test('the target and the stop flag each end a run', () => {
  expect(simulate({ steps: 10_000, target: 120 }, 1e-5).sent.at(-1)).toBe(150);
  const stopFlag = createStopFlag();
  raise(stopFlag);
  expect(simulate({ deadline: 3, stopFlag }, 1e-5).slices).toHaveLength(1);
});

test('slices do not grow while a thread waits for the others', () => {
  const asked: number[] = [];
  const waiting = { bestScore: 0, steps: 0, best: () => null, advance: (steps: number) => void asked.push(steps) };
  const job = {
    deadline: 1,
    steps: Infinity,
    target: Infinity,
    stopFlag: createStopFlag(),
    stepCount: createStepCount(),
  };
  runJob(
    job as Job,
    waiting,
    () => {},
    () => asked.length / 2000,
  );
  expect(asked).toEqual(Array(2000).fill(1));
});
