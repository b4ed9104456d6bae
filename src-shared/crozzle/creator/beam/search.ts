// The beam search, as one thread runs it. Start reading here.
//
// A state is a crozzle, and its children have one more word. States compete only within a bucket, whose number is the
// area that they use plus their count of words. An iteration goes through the buckets from the empty grid to a full
// one. In each it keeps the states with the best evaluations, as many as its width, and expands them. The threads share
// all of that, and take its states in batches.
//
// A bucket's cutoff is the lowest evaluation that it kept. Its pruning threshold is set beforehand, a little under the
// cutoff that is expected.
//
// A percentage is what a step adds to the mean score at equal time.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { generatorFor } from '../../../games/random';
import { RolloutSchedule } from '../rollouts';
import type { Builder, Found, SearchRequest } from '../types';
import { Buckets, Outbox } from './buckets';
import { Expander } from './expander';
import { Frontier, WorkQueue } from './frontier';
import type { Model } from './model';
import { Rollout } from './rollout';
import { Schedule, type Plan } from './schedule';
import { viewShared, type Shared, type SharedMemory } from './shared-memory';
import { Path, ROOT } from './tree';

const NOISE_LEVELS = 1000;

/** One thread's part in the iterations. Whoever finds the next bucket due opens it, so threads may join at any time. */
export class Beam {
  /** States expanded by this thread. */
  steps = 0;
  readonly #expander: Expander;
  readonly #shared: Shared;
  readonly #plan: Plan;
  readonly #model: Model;
  readonly #seed: number;
  readonly #frontier: Frontier;
  readonly #buckets: Buckets;
  readonly #queue: WorkQueue;
  readonly #outbox: Outbox;
  readonly #path: Path;
  #stepsAllowed = 0;
  /** The iteration whose prices the expander has, or 0. */
  #pricedFor = 0;

  constructor(expander: Expander, shared: Shared, plan: Plan, model: Model, seed: number) {
    this.#expander = expander;
    this.#shared = shared;
    this.#plan = plan;
    this.#model = model;
    this.#seed = seed;
    this.#frontier = new Frontier(shared);
    this.#buckets = new Buckets(shared, model);
    this.#queue = new WorkQueue(shared);
    this.#outbox = new Outbox(shared.mostWidth);
    this.#path = new Path(shared.tree, expander.path);
  }

  /** Batches are whole, so one call may run a little over and the next makes up for it. */
  advance(steps: number, progress: number): void {
    const { signals } = this.#shared;
    this.#stepsAllowed = Math.min(this.#stepsAllowed, this.steps) + steps;
    while (this.steps < this.#stepsAllowed && !signals.isOver) {
      // Step 1. Take a batch of states, by work stealing.
      const deals = signals.deals;
      const [first, end] = this.#queue.takeBatch();
      if (first < end) this.#expandBatch(first, end);

      // Another thread may be selecting. While there is work and the outbox has room, go on rather than wait.
      const mustWait = first === end || this.#outbox.isFull;
      if (mustWait ? signals.lock('buckets') : signals.tryLock('buckets')) this.#handInAndUnlock(progress);
      if (first === end && !signals.awaitDeal(deals)) break;
    }
    // Once its time is up, this thread may not be called again.
    if (progress >= 1 && signals.lock('buckets')) this.#handInAndUnlock(progress);
  }

  /** This needs no lock: the bucket cannot end while the thread holds some of its states, and bounds only rise. */
  #expandBatch(first: number, end: number): void {
    const { kernel, thresholds } = this.#expander;
    const { iteration, cutoffs, frontier } = this.#shared;
    const bucket = this.#frontier.bucketAt(first);

    // Step 2. In a new iteration, price the words by their demand in the last one (0.4%, where the model heeds it).
    if (this.#pricedFor !== iteration.number) this.#priceWords();

    // Step 3. Set the pruning thresholds: a child that would not survive selection is best never made.
    this.#buckets.writeThresholds(bucket, thresholds);

    // Step 4. Expand each state. ../kernel/beam/expand.ts goes on from here.
    const effortBefore = kernel.beamEffort();
    const firstNode = this.#frontier.firstNodeOf(bucket);
    this.#frontier.prefetch(first, end);
    for (let place = first; place < end; place++) {
      const node = frontier[place]!;
      const length = this.#path.goTo(node);
      const parentMargin = Math.min(this.#model.mostMargin, this.#frontier.parentMarginOf(bucket, node));
      const children = kernel.expandState(length, this.#path.countFrom(firstNode), cutoffs[bucket]!, parentMargin);
      this.#outbox.addChildren(node, this.#expander, children);
    }
    this.#outbox.addWork(bucket, end - first, (kernel.beamEffort() - effortBefore) | 0);
    this.steps += end - first;
  }

  #handInAndUnlock(progress: number): void {
    const { signals, iteration } = this.#shared;

    // Step 5. Put the children into their buckets.
    this.#outbox.emptyInto(this.#buckets);

    while (this.#buckets.isNextDue && !signals.isOver) {
      const next = this.#buckets.nextWithCandidates();
      if (next !== undefined) {
        // Step 6. Select the next bucket's states, with duplicate elimination and a diversity penalty (0.2%).
        // The penalty earns little, and is kept because a bucket fills with near copies without it.
        this.#buckets.open(next, this.#plan.widthAt(next, progress));
        continue;
      }

      // Step 7. Iterative widening: when no bucket is left, begin again, as wide as the time allows.
      iteration.number++;
      const width = this.#plan.planIteration(progress);
      if (width === undefined) {
        signals.declareOver();
        break;
      }
      this.#buckets.beginIteration(width, iteration.number === 1 ? this.#seed : iteration.seed + 1);
      iteration.width = this.#plan.widthAt(0, progress);
    }
    signals.unlock('buckets');
  }

  /** Slight noise on the prices makes each seed, and each repeat of the widest iteration, search elsewhere. */
  #priceWords(): void {
    const { iteration, demand } = this.#shared;
    const generator = generatorFor(1, iteration.seed);
    this.#expander.priceWords(
      { amounts: demand, nodes: iteration.demandNodes },
      () => (this.#model.priceNoise * uniformInt(generator, -NOISE_LEVELS, NOISE_LEVELS)) / NOISE_LEVELS,
    );
    this.#pricedFor = iteration.number;
    // Each iteration numbers its nodes anew.
    this.#path.goTo(ROOT);
  }

  /** Hands in all that this thread holds, so that the others need not wait while its expander does something else. */
  standAside(progress: number): void {
    if (this.#shared.signals.lock('buckets')) this.#handInAndUnlock(progress);
    this.#pricedFor = 0;
  }

  get isOver(): boolean {
    return this.#shared.signals.isOver;
  }
}

/** One thread's iterations, with rollouts now and then. */
export class BeamSearch implements Builder {
  readonly #model: Model;
  readonly #shared: Shared;
  readonly #expander: Expander;
  readonly #beam: Beam;
  /** Only the first thread has them. */
  readonly #rollouts:
    { readonly rollout: Rollout; readonly beam: Beam; readonly schedule: RolloutSchedule } | undefined;

  constructor(request: SearchRequest, model: Model, memory: SharedMemory) {
    const shared = viewShared(request.puzzle, memory);
    this.#model = model;
    this.#shared = shared;
    this.#expander = new Expander(request.puzzle, model, request.locked);
    this.#beam = new Beam(this.#expander, shared, new Schedule(shared, model.heedsDemand), model, request.seed);
    if (request.thread) return;
    const rollout = new Rollout(request.puzzle, shared, model);
    const beam = new Beam(this.#expander, rollout.own, rollout, model, 0);
    this.#rollouts = { rollout, beam, schedule: new RolloutSchedule() };
  }

  advance(steps: number, progressOfRun: number): void {
    const { iterationsEnd } = this.#model;
    // Even the narrowest iteration takes a while in a large grid, and then the annealer has to finish it.
    if (progressOfRun > (1 + iterationsEnd) / 2) return this.#shared.signals.declareOver();

    // Step 8. Rollouts. An iteration has no full grid before its end, so now and then a narrow beam runs ahead from
    // its best states. They are for whoever watches the run or stops it early.
    const progress = progressOfRun / iterationsEnd;
    const rollouts = this.#rollouts;
    if (rollouts?.beam.isOver && rollouts.schedule.isDue(progress)) {
      this.#beam.standAside(progress);
      rollouts.rollout.begin(progress);
    }
    const running = rollouts && !rollouts.beam.isOver ? rollouts.beam : this.#beam;
    running.advance(steps, progress);
  }

  standAside(progressOfRun: number): void {
    this.#beam.standAside(progressOfRun / this.#model.iterationsEnd);
  }

  get end(): number {
    return this.#model.iterationsEnd;
  }

  get polishWarmth(): number {
    return this.#model.polishWarmth;
  }

  get isOver(): boolean {
    return this.#beam.isOver;
  }

  get steps(): number {
    return this.#beam.steps + (this.#rollouts?.beam.steps ?? 0);
  }

  get bestScore(): number {
    return this.#expander.kernel.scoreOfBest();
  }

  best(): Found | null {
    return this.#expander.best();
  }
}
