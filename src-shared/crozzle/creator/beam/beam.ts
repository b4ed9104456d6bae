// One thread's part in a beam search. It takes a batch of the stage's states, expands them, and hands in the
// children. Whoever finds the next stage due opens it, so threads may join at any time.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { generatorFor } from '../../../games/random';
import { SIGNAL, STATE, type Commons } from './commons';
import type { Expander } from './expander';
import { Frontier, sideOf } from './frontier';
import { awaitDeal, declareOver, isOver, lock, tryLock, unlock } from './lock';
import { CHILD_FIELDS, CHILD_KEY, CHILD_PARENT, MOST_CHILDREN } from './records';
import { Share } from './shares';
import { Stages, type Plan } from './stages';
import { fetchForebears, Path, ROOT } from './tree';
import { BEAM, type Margins } from './tuning';

const NOISE_LEVELS = 1000;
const MOST_CHILDREN_OF_BATCH = BEAM.statesInBatch * MOST_CHILDREN;

export class Beam {
  /** States expanded by this thread. */
  steps = 0;
  readonly #commons: Commons;
  readonly #frontier: Frontier;
  readonly #stages: Stages;
  readonly #share: Share;
  readonly #expander: Expander;
  readonly #path: Path;
  readonly #seed: number;
  readonly #priceNoise: number;
  readonly #outbox: Int32Array;
  readonly #outboxKeys: Float32Array;
  readonly #outboxStages: Int32Array;
  readonly #parentLeads = new Float32Array(BEAM.statesInBatch);
  #outboxCount = 0;
  /** Since the last handing in, by side. */
  readonly #statesDone = Int32Array.of(0, 0);
  #effortDone = 0;
  #stepsAllowed = 0;
  #pass = 0;

  constructor(expander: Expander, commons: Commons, plan: Plan, margins: Margins, seed: number) {
    this.#commons = commons;
    this.#frontier = new Frontier(commons, margins.deepestLead);
    this.#stages = new Stages(commons, this.#frontier, plan, margins);
    // Room for what this thread finds while another opens a stage.
    this.#outboxStages = new Int32Array(MOST_CHILDREN_OF_BATCH + commons.mostWidth);
    this.#outbox = new Int32Array(this.#outboxStages.length * CHILD_FIELDS);
    this.#outboxKeys = new Float32Array(this.#outbox.buffer);
    this.#share = new Share(commons);
    this.#expander = expander;
    this.#path = new Path(commons.tree, expander.path);
    this.#priceNoise = margins.priceNoise;
    this.#seed = seed;
  }

  get isOver(): boolean {
    return isOver(this.#commons.signals);
  }

  /** Batches are whole, so one call may run a little over and the next makes up for it. */
  advance(steps: number, progress: number): void {
    this.#stepsAllowed = Math.min(this.#stepsAllowed, this.steps) + steps;
    while (this.steps < this.#stepsAllowed && !this.isOver && this.#runBatch(progress));
    // Once its time is up, this thread may not be called again.
    if (progress >= 1) this.#handInUnder(lock, progress);
  }

  /** For all threads. */
  abandon(): void {
    declareOver(this.#commons.signals);
  }

  /** Hands in all that this thread holds, so that the others need not wait while its expander serves another beam. */
  standAside(progress: number): void {
    this.#handInUnder(lock, progress);
    this.#pass = 0;
  }

  /** False where other threads still hold all that there is to do. */
  #runBatch(progress: number): boolean {
    const { signals, mostWidth } = this.#commons;
    const deals = Atomics.load(signals, SIGNAL.deals);
    const [first, end] = this.#share.takeBatch();
    if (first === end) {
      this.#handInUnder(lock, progress);
      return awaitDeal(signals, deals);
    }
    this.#expandAll(first, end);
    // Another thread may be sorting a bucket. While the outbox has room, more batches are better than waiting.
    this.#handInUnder(this.#outboxCount > mostWidth ? lock : tryLock, progress);
    return true;
  }

  #handInUnder(acquire: typeof lock, progress: number): void {
    const { signals } = this.#commons;
    if (!acquire(signals, SIGNAL.bucketsLock)) return;
    this.#handIn();
    while (this.#stages.isNextDue && !this.isOver) {
      if (!this.#stages.openNext(progress, this.#seed)) declareOver(signals);
    }
    unlock(signals, SIGNAL.bucketsLock);
  }

  /** Slight noise on the prices makes each seed's passes, and each repeat of the widest, search elsewhere. */
  #joinPass(): void {
    const { state, demand } = this.#commons;
    const generator = generatorFor(1, state[STATE.passSeed]!);
    this.#pass = state[STATE.pass]!;
    // The pass numbers its nodes anew.
    this.#path.goTo(ROOT);
    this.#expander.priceWords(
      () => (this.#priceNoise * uniformInt(generator, -NOISE_LEVELS, NOISE_LEVELS)) / NOISE_LEVELS,
      { amounts: demand, nodes: state[STATE.demandNodes]! },
    );
  }

  /** The stage cannot end while this thread holds some of its states, and its floors only rise, so no lock is needed. */
  #expandAll(first: number, end: number): void {
    const { kernel, floors } = this.#expander;
    const stage = this.#frontier.stageAt(first);
    if (this.#pass !== this.#commons.state[STATE.pass]) this.#joinPass();
    this.#stages.writeFloors(stage, floors);
    const firstNode = this.#commons.firstNodes[sideOf(stage)]!;
    this.#fetchBatch(stage, first, end);
    const effortBefore = kernel.effortSoFar();
    for (let index = first; index < end; index++) {
      const node = this.#commons.frontier[index]!;
      const length = this.#path.goTo(node);
      const parentLead = this.#parentLeads[index - first]!;
      this.#collect(node, kernel.expand(length, parentLead, this.#path.countFrom(firstNode)));
    }
    this.steps += end - first;
    this.#statesDone[sideOf(stage)]! += end - first;
    this.#effortDone += (kernel.effortSoFar() - effortBefore) | 0;
  }

  /** Nodes and memos lie far apart in memory. Asked for together, they arrive together. */
  #fetchBatch(stage: number, first: number, end: number): void {
    const { tree, frontier } = this.#commons;
    fetchForebears(tree, frontier, first, end);
    for (let index = first; index < end; index++)
      this.#parentLeads[index - first] = this.#frontier.parentLeadOf(stage, frontier[index]!);
  }

  #collect(parent: number, count: number): void {
    const { children } = this.#expander;
    const outbox = this.#outbox;
    for (let from = 0; from < count * CHILD_FIELDS; from += CHILD_FIELDS) {
      const to = this.#outboxCount * CHILD_FIELDS;
      for (let field = 0; field < CHILD_FIELDS; field++) outbox[to + field] = children[from + field]!;
      this.#outboxStages[this.#outboxCount++] = children[from + CHILD_PARENT]!;
      outbox[to + CHILD_PARENT] = parent;
    }
  }

  #handIn(): void {
    const { state, floors } = this.#commons;
    for (let k = 0; k < this.#outboxCount; k++) {
      const stage = this.#outboxStages[k]!;
      if (this.#outboxKeys[k * CHILD_FIELDS + CHILD_KEY]! > floors[stage]!)
        this.#stages.add(stage, this.#outbox, k * CHILD_FIELDS);
    }
    state[STATE.stageEffort]! += this.#effortDone;
    this.#stages.finish(this.#statesDone);
    this.#statesDone.fill(0);
    this.#outboxCount = this.#effortDone = 0;
  }
}
