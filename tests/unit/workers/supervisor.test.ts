import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { afterEach, expect, test, vi } from 'vitest';
import { JudgedBest } from '../../../src-main/workers/judged-best';
import type { CreationOptions } from '../../../src-main/workers/creation-types';
import { explainFailure, explainNoCrozzle } from '../../../src-main/workers/explain';
import type { Job } from '../../../src-main/workers/job';
import { superviseCreation } from '../../../src-main/workers/supervisor';
import { LEVELS } from '../../../src-shared/crozzle/rules/levels';

const puzzle = { rules: LEVELS.EASY, rows: 6, columns: 6, words: ['AB', 'AC', 'ADE', 'AFGH'] } as const;
const SMALL = { cells: ['AB', 'C'], score: 3 };
const MIDDLING = { cells: ['ADE', 'C'], score: 4 };
const LARGE = { cells: ['AFGH', 'C'], score: 5 };

const send = (found: object) => `parentPort.postMessage(${JSON.stringify(found)});`;
const AWAIT_STOP = 'while (!Atomics.load(workerData.stopFlag, 0)) Atomics.wait(workerData.stopFlag, 0, 0, 2);';
const HANG = 'setInterval(() => {}, 1000);';

/** Supervises real threads, which run the given scripts in place of the search. */
function supervise(scripts: string[], options: Partial<CreationOptions> = {}) {
  const jobs: Job[] = [];
  const creation = superviseCreation({ puzzle, seconds: 3600, threads: scripts.length, ...options }, (job) => {
    const script = `const { parentPort, workerData } = require('node:worker_threads'); ${scripts[jobs.length]}`;
    jobs.push(job);
    return new Worker(script, { eval: true, workerData: job });
  });
  return { ...creation, jobs };
}

afterEach(() => void vi.useRealTimers());

test('the best of all threads is the result, and is the last to be announced', async () => {
  const onImprovement = vi.fn();
  const { finished, jobs } = supervise([send(SMALL) + send(LARGE), send(MIDDLING)], {
    steps: 9,
    seed: 7,
    onImprovement,
  });
  expect(await finished).toMatchObject({ found: LARGE, stopped: 'steps', seed: 7, failures: [] });
  expect(onImprovement).toHaveBeenLastCalledWith(LARGE, expect.any(Number));
  expect(jobs[0]?.seed).toBe(7);
  expect(jobs.map(({ thread }) => thread)).toEqual([0, 1]);
  // The sweep takes its direction from the parity.
  expect(jobs[1]!.seed % 2).toBe(0);
});

test.each([
  ['throws', 'throw new Error("out of ideas");', 'Search thread 1 failed: out of ideas.'],
  ['exits', 'process.exit(3);', 'Search thread 1 failed: it exited with status 3.'],
])('a thread that %s does not take its best grid with it', async (_, death, failure) => {
  const { finished } = supervise([send(SMALL) + send(LARGE) + death, send(MIDDLING)], { steps: 9 });
  expect(await finished).toMatchObject({ found: LARGE, stopped: 'steps', failures: [failure] });
});

test.each([{}, { steps: 9 }])('a run whose threads all die has failed, and keeps its grid: %o', async (limits) => {
  const death = 'throw new Error("out of ideas");';
  const creation = await supervise([send(SMALL) + death, death], limits).finished;
  expect(creation).toMatchObject({ found: SMALL, stopped: 'failed' });
  expect(explainFailure(creation)).toMatch(/failed: out of ideas\. So did 1 more\.$/);
});

test('a thread that settles ends the run', async () => {
  const { finished } = supervise([send(LARGE) + send({ settledOn: LARGE.score }), AWAIT_STOP]);
  expect(await finished).toMatchObject({ found: LARGE, stopped: 'settled' });
});

test('a run goes on where a better score has come than the one that is settled on', async () => {
  const { finished } = supervise([send(LARGE) + send({ settledOn: SMALL.score })], { steps: 9 });
  expect(await finished).toMatchObject({ found: LARGE, stopped: 'steps' });
});

test('where no thread can start, the run ends and says why', async () => {
  const creation = await superviseCreation({ puzzle, seconds: 3600, threads: 1 }, () => {
    throw new Error('no memory');
  }).finished;
  expect(creation).toMatchObject({ found: null, stopped: 'failed' });
  expect(explainNoCrozzle(creation)).toContain('no memory');
});

test('the judge has the last word on a grid and on its score', async () => {
  const scripts = [send({ cells: ['XYZ'], score: 99 }), send({ ...SMALL, score: 50 })];
  const creation = await supervise(scripts, { steps: 9, target: 10 }).finished;
  expect(creation).toMatchObject({ found: SMALL, stopped: 'steps', failures: [expect.stringContaining('invalid')] });
});

test('stopping keeps what a thread hands in as it stops', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const creation = supervise([AWAIT_STOP + send(LARGE)]);
  creation.stop();
  expect(await creation.finished).toMatchObject({ found: LARGE, stopped: 'interrupt', failures: [] });
});

test('a thread that hangs holds up neither a stop, the target nor the deadline', async () => {
  const stopped = supervise([send(SMALL) + HANG], { onImprovement: () => stopped.stop() });
  expect(await stopped.finished).toMatchObject({ found: SMALL, stopped: 'interrupt', failures: [] });
  expect(await supervise([send(LARGE), HANG], { target: 5 }).finished).toMatchObject({ stopped: 'target' });
  expect(await supervise([HANG], { seconds: 0.05 }).finished).toMatchObject({ found: null, stopped: 'time' });
});

test('threads beyond the cores join once others are under way', async () => {
  const cores = availableParallelism();
  const { finished, jobs } = supervise(Array(cores + 3).fill(send(SMALL)), { steps: 9 });
  expect(jobs).toHaveLength(cores);
  await finished;
  expect(new Set(jobs.map(({ seed }) => seed)).size).toBe(cores + 3);
});

test('words that cannot cross need no thread', async () => {
  const { finished, jobs } = supervise([HANG], { puzzle: { ...puzzle, words: ['AB', 'CD'] } });
  expect(await finished).toMatchObject({ found: null, stopped: 'impossible' });
  expect(jobs).toEqual([]);
});

test('the first grid is announced at once, and a burst as its best alone', () => {
  vi.useFakeTimers();
  const onImprovement = vi.fn();
  const best = new JudgedBest(puzzle, { onImprovement, onInvalid: vi.fn() });
  [SMALL, MIDDLING, LARGE].forEach((found, thread) => best.offer(thread, found));
  expect(onImprovement.mock.calls).toEqual([[SMALL]]);
  vi.runAllTimers();
  expect(onImprovement.mock.calls).toEqual([[SMALL], [LARGE]]);
});
