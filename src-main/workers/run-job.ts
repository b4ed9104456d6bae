import type { Found, Search } from '../../src-shared/crozzle/creator/types';
import { now } from './clock';
import { isRaised, type Job } from './job';

/** A thread sees the stop flag and the deadline only between slices, so they are short. */
const SLICE_SECONDS = 0.01;
/** A counted run may not depend on the clock. Even the slowest steps keep this many within a stop's patience. */
const COUNTED_SLICE_STEPS = 50;
/** A large grid improves at nearly every step, and copying it out each time would starve the search. */
const SEND_SECONDS = 0.03;

/** Advances a search until its job is done, and sends its improvements: the first at once, and always the last. */
export function runJob(job: Job, search: Search, send: (found: Found) => void, clock: () => number = now): void {
  const advance = Number.isFinite(job.steps) ? countedSlices(job, search) : timedSlices(job, search, clock);
  let sentScore = -Infinity;
  let sentAt = -Infinity;

  function sendIfImproved(): void {
    const found = search.bestScore > sentScore ? search.best() : null;
    if (found === null) return;
    send(found);
    sentScore = found.score;
    sentAt = clock();
  }

  /** Counts as it goes, since a thread that is slow to stop is ended where it stands. */
  function runSlice(): boolean {
    const before = search.steps;
    const hasMore = advance();
    Atomics.add(job.stepCount, 0, BigInt(search.steps - before));
    return hasMore && !search.isOver;
  }

  while (runSlice() && search.bestScore < job.target && clock() < job.deadline && !isRaised(job.stopFlag)) {
    if (clock() - sentAt >= SEND_SECONDS) sendIfImproved();
  }
  sendIfImproved();
}

/** Runs one slice, and says whether steps remain. */
type Slices = () => boolean;

function countedSlices(job: Job, search: Search): Slices {
  let done = 0;
  return () => {
    const steps = Math.min(COUNTED_SLICE_STEPS, job.steps - done);
    search.advance(steps, done / job.steps);
    done += steps;
    return done < job.steps;
  };
}

function timedSlices(job: Job, search: Search, clock: () => number): Slices {
  const began = clock();
  let steps = 1;
  return () => {
    const [before, stepsBefore] = [clock(), search.steps];
    search.advance(steps, before < job.deadline ? (before - began) / (job.deadline - began) : 1);
    // A few cheap steps say little about the next ones, and a slice cut short by waiting says nothing.
    const mostGrowth = search.steps - stepsBefore < steps ? 1 : 2;
    steps = Math.ceil(steps * Math.min(mostGrowth, SLICE_SECONDS / (clock() - before)));
    return true;
  };
}
