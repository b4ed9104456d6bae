import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';

const HOGS_PER_CORE = 2;
/** A hog ends by itself after a minute, in case the benchmark is killed before it can end it. */
const HOG = 'console.log(); for (const end = Date.now() + 60_000; Date.now() < end; );';

/** Does the work while other processes compete for every core. */
export async function whileBusy(work) {
  const start = () => spawn(process.execPath, ['--eval', HOG], { stdio: ['ignore', 'pipe', 'ignore'] });
  const hogs = Array.from({ length: HOGS_PER_CORE * availableParallelism() }, start);
  const ended = Promise.all(hogs.map((hog) => once(hog, 'exit')));
  const endHogs = () => hogs.forEach((hog) => hog.kill());
  process.on('exit', endHogs);
  try {
    await Promise.all(hogs.map((hog) => once(hog.stdout, 'data')));
    return await work();
  } finally {
    process.off('exit', endHogs);
    endHogs();
    await ended;
  }
}
