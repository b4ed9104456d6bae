import type { Puzzle } from '../../src-shared/crozzle/puzzle';
import { startCreation, type Creation } from '../workers/creation';
import type { CreateSettings } from './create-settings';
import { showProgress } from './output';

/** Kept back from --seconds for stopping the threads, judging the last grid and saving it. */
const CLOSING_SECONDS = 0.15;
const PROGRESS_MILLISECONDS = 200;

/** Runs the creator until it is done or interrupted, with a progress line on a terminal. */
export async function search(puzzle: Puzzle, settings: CreateSettings): Promise<Creation> {
  const { seconds, steps, threads, seed, target } = settings;
  // Never removed: one Ctrl+C arrives several times, since npm forwards it and the atomic writer raises it again.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => creation.stop());

  let bestScore = 0;
  const creation = startCreation({
    puzzle,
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
  return result;
}

function secondsToSearch(seconds: number): number {
  const left = Math.max(0, seconds - process.uptime());
  return left - Math.min(CLOSING_SECONDS, left / 4);
}

function describeProgress(bestScore: number, seconds: number | undefined): string {
  const limit = seconds === undefined ? '' : ` of ${seconds}`;
  return `${Math.floor(process.uptime())}${limit} s, best score ${bestScore}. Ctrl+C stops.`;
}
