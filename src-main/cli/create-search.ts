import type { Puzzle } from '../../src-shared/crozzle/puzzle';
import { startCreation, type Creation } from '../workers/creation';
import { threadCount } from '../workers/thread-count';
import type { CreateSettings } from './create-settings';
import type { Start } from './create-start';
import { onInterrupt } from './interrupt';
import { showProgress, warn } from './output';

/** Kept back from --seconds for stopping the threads, judging the last grid and saving it. */
const CLOSING_SECONDS = 0.15;
const PROGRESS_MILLISECONDS = 200;

/** Runs the creator from the given grid, if any, until it is done or interrupted. A terminal shows the progress. */
export async function search(puzzle: Puzzle, start: Start, settings: CreateSettings): Promise<Creation> {
  const { seconds, steps, threads, seed, target } = settings;
  const { report: given, locked } = start;
  onInterrupt(() => creation.stop());

  if (threads !== undefined && threadCount(threads) < threads) {
    warn(`Using ${threadCount(threads)} threads, the most that the installed app can hold.`);
  }

  let bestScore = given.score;
  const creation = startCreation({
    puzzle,
    start: given.cells,
    locked,
    seconds: seconds === undefined ? undefined : secondsToSearch(seconds),
    steps,
    threads,
    seed,
    target,
    onImprovement: (found) => (bestScore = found.score),
  });

  const ticker = setInterval(() => showProgress(describeProgress(bestScore, seconds)), PROGRESS_MILLISECONDS);
  const result = await creation.finished;
  clearInterval(ticker);
  showProgress('');
  // A run may end before any thread has handed the start back.
  const isLower = given.score > (result.found?.score ?? 0);
  return isLower ? { ...result, found: { cells: given.cells, score: given.score } } : result;
}

function secondsToSearch(seconds: number): number {
  const left = Math.max(0, seconds - process.uptime());
  return left - Math.min(CLOSING_SECONDS, left / 4);
}

function describeProgress(bestScore: number, seconds: number | undefined): string {
  const limit = seconds === undefined ? '' : ` of ${seconds}`;
  return `${Math.floor(process.uptime())}${limit} s, best score ${bestScore}. Ctrl+C stops.`;
}
