// Each check takes the generated lists and a way to run the creator, and gives the rows of its table.
import { bounded, required } from '../support/report.mjs';
import { interleaved, standardError, sum } from '../support/statistics.mjs';
import { whileBusy } from './busy.mjs';
import { MOST_WORDS } from './generate.mjs';

const BOUNDS = { megabytes: 600, longMegabytes: 1500, firstGrid: 0.5, stop: 0.25, overrun: 0.5, twoThreads: 1.7 };
const SECONDS = { placing: 5, usual: 10, long: 300, odd: 1, interrupt: 1.5, busy: 2, passes: 9 };
/** A shared machine's speed can drift by half within a minute, so one thread and two take turns. */
const TURNS_OF_THREADS = 10;

const atMost = (heading, value, bound, digits) => ({ [`${heading} (≤ ${bound})`]: bounded(value, bound, digits) });
const scoreOf = ({ valid, score }) => ({ Score: required(valid, String(score)) });
const peakOf = ({ megabytes }, bound = BOUNDS.megabytes) => atMost('Peak MB', megabytes, bound, 0);
const overrunOf = (run, seconds) => atMost(`Seconds over ${seconds}`, run.seconds - seconds, BOUNDS.overrun, 2);

/** One for each search, and the lists that are slowest to set up and to search. */
const variedLists = ({ usual, swept, crowded, fullWindow, largest }) => [
  usual,
  swept,
  crowded,
  fullWindow,
  largest.at(-1),
];

async function rowsOf(lists, cellsOf) {
  const rows = [];
  for (const list of lists) rows.push({ List: list.name, ...(await cellsOf(list)) });
  return rows;
}

/** In a valid grid, each run of two letters or more is a different word of the list. */
export function countWords(grid) {
  const columns = Array.from(grid[0] ?? '', (_, column) => grid.map((row) => row[column]).join(''));
  return [...grid, ...columns].flatMap((line) => line.match(/[A-Z]{2,}/g) ?? []).length;
}

function largest(lists, run) {
  return rowsOf(lists.largest, async (list) => {
    const early = await run(list, { seconds: SECONDS.placing });
    const late = await run(list, { seconds: SECONDS.usual });
    const placed = countWords(early.grid);
    return {
      [`Placed in ${SECONDS.placing} s`]: required(placed === MOST_WORDS, String(placed)),
      ...scoreOf(early),
      [`Higher in ${SECONDS.usual} s`]: required(late.score > early.score, String(late.score)),
      ...overrunOf(late, SECONDS.usual),
      ...peakOf({ megabytes: Math.max(early.megabytes, late.megabytes) }),
    };
  });
}

async function timedCells(list, run, seconds, megabytes) {
  const result = await run(list, { seconds });
  return { ...scoreOf(result), ...overrunOf(result, seconds), ...peakOf(result, megabytes) };
}

const shapes = ({ odd }, run) => rowsOf(odd, (list) => timedCells(list, run, SECONDS.odd));
const memory = ({ usual, swept }, run) => rowsOf([usual, swept], (list) => timedCells(list, run, SECONDS.usual));
const long = ({ usual, swept }, run) =>
  rowsOf([usual, swept], (list) => timedCells(list, run, SECONDS.long, BOUNDS.longMegabytes));

function firstGrid(lists, run) {
  return rowsOf(variedLists(lists), async (list) => {
    const result = await run(list, { target: 1, seconds: SECONDS.usual });
    return { ...scoreOf(result), ...atMost('Seconds to a first grid', result.seconds, BOUNDS.firstGrid, 2) };
  });
}

/** The run is given the longest time, so that the signal meets the search at its widest. */
function interrupt(lists, run) {
  return rowsOf(variedLists(lists), async (list) => {
    const result = await run(list, { seconds: SECONDS.long }, { interruptAfterSeconds: SECONDS.interrupt });
    return {
      ...scoreOf(result),
      'Stopped by': required(result.stopped === 'interrupt', result.stopped),
      ...atMost('Seconds after Ctrl+C', result.secondsToStop, BOUNDS.stop, 2),
    };
  });
}

function busy(lists, run) {
  return whileBusy(() => rowsOf(variedLists(lists), (list) => timedCells(list, run, SECONDS.busy)));
}

/** Stops before the polish, whose steps are quicker than the beam's and need no sharing, and so would flatter the ratio. */
async function stepsOfPasses(list, run, threads) {
  return (await run(list, { seconds: SECONDS.usual, threads }, { interruptAfterSeconds: SECONDS.passes })).steps;
}

/** Two processes that share nothing show how much the machine's second core is worth. */
function threads({ usual }, run) {
  return rowsOf([usual], async (list) => {
    const threadsOfProcesses = [[1], [2], [1, 1]];
    const [one, two, apart] = await interleaved(threadsOfProcesses, TURNS_OF_THREADS, async (counts) =>
      sum(await Promise.all(counts.map((count) => stepsOfPasses(list, run, count)))),
    );
    const ratioOf = (steps) => sum(steps) / sum(one);
    const errorOf = (steps) => standardError(steps.map((count, turn) => count / one[turn]));
    const stated = (steps) => `${ratioOf(steps).toFixed(2)} ± ${errorOf(steps).toFixed(2)}`;
    const isMet = Number.isFinite(ratioOf(two)) && ratioOf(two) >= BOUNDS.twoThreads;
    return {
      'Steps on one thread': sum(one),
      'On two': sum(two),
      [`Ratio (≥ ${BOUNDS.twoThreads})`]: required(isMet, stated(two)),
      'Ratio of two processes': stated(apart),
    };
  });
}

export const CHECKS = { largest, shapes, memory, 'first-grid': firstGrid, interrupt, busy, threads, long };
