import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { Found } from '../../src-shared/crozzle/creator/types';
import { createTeam, disband, type Team } from '../../src-shared/crozzle/creator/team';
import { findImpossibility } from '../../src-shared/crozzle/rules/possibility';
import { JudgedBest } from './judged-best';
import { now } from './clock';
import { DEFAULT_SECONDS, MAX_SECONDS, MAX_SEED, STEPS_A_SECOND } from './creation-types';
import type { Creation, CreationOptions, RunningCreation, StopReason } from './creation-types';
import { createStepCount, createStopFlag, raise, type Answer, type Job } from './job';
import { threadCount } from './thread-count';

export type SpawnThread = (job: Job) => Worker;

/** How long threads get to hand in their last grid, before they are ended without it. */
const GRACE_MILLISECONDS = 60;
/** 2³² over the golden ratio: runs with neighbouring seeds share no thread's seed. */
const SEED_STRIDE = 0x9e37_79b9;

export function superviseCreation(options: CreationOptions, spawn: SpawnThread): RunningCreation {
  const seed = options.seed ?? randomInt(MAX_SEED + 1);
  const impossibility = findImpossibility(options.puzzle);
  if (impossibility !== null) {
    const creation: Creation = {
      found: null,
      seconds: 0,
      steps: 0,
      seed,
      stopped: 'impossible',
      impossibility,
      failures: [],
    };
    return { stop: () => undefined, finished: Promise.resolve(creation) };
  }
  let supervisor: Supervisor;
  const finished = new Promise<Creation>((resolve) => (supervisor = new Supervisor(options, seed, spawn, resolve)));
  return { stop: () => supervisor.windDown('interrupt'), finished };
}

class Supervisor {
  private readonly began = now();
  private readonly stopFlag = createStopFlag();
  private readonly stepCount = createStepCount();
  private readonly team: Team | undefined;
  private readonly threads: number;
  private readonly running = new Set<Worker>();
  private readonly failures = new Map<number, string>();
  private readonly best: JudgedBest;
  private readonly deadline: number;
  private timer: NodeJS.Timeout | undefined;
  private reason: StopReason | undefined;
  private started = 0;
  private highestOffer = 0;
  private isFinished = false;

  constructor(
    private readonly options: CreationOptions,
    private readonly seed: number,
    private readonly spawn: SpawnThread,
    private readonly resolve: (creation: Creation) => void,
  ) {
    const { puzzle, steps, seconds = steps === undefined ? DEFAULT_SECONDS : Infinity } = options;
    this.deadline = this.began + seconds;
    this.threads = threadCount(options.threads);
    const allSteps = this.threads * Math.min(steps ?? Infinity, seconds * STEPS_A_SECOND);
    // Teams are for the searches that go by points.
    this.team = options.rate ? undefined : createTeam(options, allSteps, this.threads);
    this.best = new JudgedBest(
      puzzle,
      {
        onImprovement: (found) => this.improve(found),
        onInvalid: (thread) => this.fail(thread, 'it offered an invalid grid'),
      },
      options.rate,
    );
    if (seconds <= MAX_SECONDS) this.timer = setTimeout(() => this.windDown('time'), seconds * 1000);

    // Threads beyond the cores join one by one. Started together, they could spend a short run on starting.
    for (let core = 0; core < availableParallelism(); core++) this.startNextThread();
    if (this.running.size === 0) this.finish();
  }

  windDown(reason: StopReason): void {
    if (this.reason !== undefined || this.isFinished) return;
    this.reason = reason;
    raise(this.stopFlag);
    clearTimeout(this.timer);
    // Timers run ahead of messages, so a host that was held up needs one more turn to read what has arrived.
    this.timer = setTimeout(() => setImmediate(() => this.finish()), GRACE_MILLISECONDS);
  }

  private startNextThread(): void {
    const { puzzle, start, locked, steps = Infinity, target = Infinity } = this.options;
    if (this.started >= this.threads || this.reason !== undefined) return;
    const thread = this.started++;
    const seed = (this.seed + thread * SEED_STRIDE) >>> 0;
    try {
      const worker = this.spawn({
        puzzle,
        start,
        locked,
        thread,
        seed,
        steps,
        target,
        deadline: this.deadline,
        team: this.team,
        stopFlag: this.stopFlag,
        stepCount: this.stepCount,
      });
      this.running.add(worker);
      worker.on('message', (answer: Answer) => this.isFinished || this.hear(thread, answer));
      worker.once('message', () => this.startNextThread());
      worker.on('error', (error) => this.fail(thread, error));
      worker.on('exit', (code) => this.retire(thread, worker, code));
    } catch (error) {
      this.fail(thread, error);
    }
  }

  private hear(thread: number, answer: Answer): void {
    if ('cells' in answer) {
      this.highestOffer = Math.max(this.highestOffer, answer.score);
      this.best.offer(thread, answer);
    }
    // Another thread that has done better shows that the puzzle is not as easy as it seemed.
    else if (answer.settledOn >= this.highestOffer) this.windDown('settled');
  }

  private improve(found: Found): void {
    this.options.onImprovement?.(found, now() - this.began);
    if (this.meetsTarget(found)) this.windDown('target');
  }

  private meetsTarget(found: Found | null): boolean {
    return found !== null && found.score >= (this.options.target ?? Infinity);
  }

  private fail(thread: number, cause: unknown): void {
    const why = cause instanceof Error ? cause.message : String(cause);
    if (this.team) disband(this.team);
    if (!this.failures.has(thread)) this.failures.set(thread, `Search thread ${thread + 1} failed: ${why}.`);
  }

  private retire(thread: number, worker: Worker, exitCode: number): void {
    this.running.delete(worker);
    if (exitCode !== 0) this.fail(thread, `it exited with status ${exitCode}`);
    if (this.running.size === 0) this.finish();
  }

  private finish(): void {
    if (this.isFinished) return;
    this.isFinished = true;
    clearTimeout(this.timer);
    for (const worker of this.running) void worker.terminate();
    const found = this.best.close();
    this.resolve({
      found,
      seconds: now() - this.began,
      steps: Number(Atomics.load(this.stepCount, 0)),
      seed: this.seed,
      stopped: this.whyStopped(found),
      failures: [...this.failures.values()],
    });
  }

  private whyStopped(found: Found | null): StopReason {
    if (this.meetsTarget(found)) return 'target';
    if (this.failures.size === this.started) return 'failed';
    return this.reason ?? (now() < this.deadline && this.options.steps !== undefined ? 'steps' : 'time');
  }
}
