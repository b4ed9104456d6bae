// One thread's part in a beam search. It takes a batch of the stage's states, expands them, and hands in the
// children. Whoever hands in the last batch opens the next stage, so threads may join at any time.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { generatorFor } from '../../../games/random';
import { SIGNAL, STATE, type Commons } from './commons';
import type { Expander } from './expander';
import { announceStage, awaitStage, declareOver, isOver, lock, tryLock, unlock } from './lock';
import { CHILD_FIELDS, CHILD_KEY, CHILD_PARENT, MOST_CHILDREN, STAGES_AHEAD } from './records';
import { deal, Share } from './shares';
import { Stages, type Plan } from './stages';
import { Path, ROOT } from './tree';
import { BEAM, type Margins } from './tuning';

const NOISE_LEVELS = 1000;
/** The outbox holds this many children besides the most that a batch can have. */
const OUTBOX_SPARE = 4096;
const OUTBOX_SIZE = BEAM.statesInBatch * MOST_CHILDREN + OUTBOX_SPARE;

export class Beam {
  /** States expanded by this thread. */
  steps = 0;
  readonly #commons: Commons;
  readonly #stages: Stages;
  readonly #share: Share;
  readonly #expander: Expander;
  readonly #path: Path;
  readonly #seed: number;
  readonly #priceNoise: number;
  readonly #outbox = new Int32Array(OUTBOX_SIZE * CHILD_FIELDS);
  readonly #outboxKeys = new Float32Array(this.#outbox.buffer);
  readonly #outboxStages = new Int32Array(OUTBOX_SIZE);
  #outboxCount = 0;
  /** Since the last handing in. */
  #statesDone = 0;
  #effortDone = 0;
  #stepsAllowed = 0;
  #pass = 0;

  constructor(expander: Expander, commons: Commons, plan: Plan, margins: Margins, seed: number) {
    this.#commons = commons;
    this.#stages = new Stages(commons, plan, margins);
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
    if (this.#statesDone > 0) this.#handInUnder(lock);
  }

  /** False where other threads still hold all that there is to do. */
  #runBatch(progress: number): boolean {
    const { signals } = this.#commons;
    const stagesOpened = Atomics.load(signals, SIGNAL.stagesOpened);
    const [first, end] = this.#share.takeBatch();
    if (first === end) return this.#endStage(progress) || awaitStage(signals, stagesOpened);
    this.#expandAll(first, end);
    // Another thread may be sorting a bucket. While the outbox has room, more batches are better than waiting.
    this.#handInUnder(this.#outboxCount > OUTBOX_SPARE ? lock : tryLock);
    return true;
  }

  #handInUnder(acquire: typeof lock): void {
    const { signals } = this.#commons;
    if (!acquire(signals, SIGNAL.bucketsLock)) return;
    this.#handIn();
    unlock(signals, SIGNAL.bucketsLock);
  }

  /** Opens the next stage, and says so, unless another thread is still at work on this one. */
  #endStage(progress: number): boolean {
    const { state, signals } = this.#commons;
    if (!lock(signals, SIGNAL.bucketsLock)) return false;
    this.#handIn();
    const isDone = state[STATE.finished] === state[STATE.states] && !this.isOver;
    if (isDone) {
      if (this.#stages.openNext(progress, this.#seed)) deal(this.#commons, state[STATE.states]!);
      else declareOver(signals);
      announceStage(signals);
    }
    unlock(signals, SIGNAL.bucketsLock);
    return isDone;
  }

  /** Slight noise on the prices makes each seed's passes, and each repeat of the widest, search elsewhere. */
  #joinPass(): void {
    const { state } = this.#commons;
    const generator = generatorFor(1, state[STATE.passSeed]!);
    this.#pass = state[STATE.pass]!;
    // The pass numbers its nodes anew.
    this.#path.goTo(ROOT);
    this.#expander.priceWords(
      () => (this.#priceNoise * uniformInt(generator, -NOISE_LEVELS, NOISE_LEVELS)) / NOISE_LEVELS,
    );
  }

  /** The stage cannot end while this thread holds some of its states, and its floors only rise, so no lock is needed. */
  #expandAll(first: number, end: number): void {
    const { kernel, floors } = this.#expander;
    const stage = this.#commons.state[STATE.stage]! | 0;
    if (this.#pass !== this.#commons.state[STATE.pass]) this.#joinPass();
    floors[0] = this.#commons.cuts[stage]!;
    for (let ahead = 1; ahead < STAGES_AHEAD; ahead++) floors[ahead] = this.#stages.floorOf(stage + ahead);
    const firstNode = this.#commons.state[STATE.firstNode]! | 0;
    const effortBefore = kernel.effortSoFar();
    for (let index = first; index < end; index++) {
      const node = this.#commons.frontier[index]!;
      const length = this.#path.goTo(node);
      const parentLead = this.#commons.parentLeads[node - firstNode]!;
      this.#collect(node, kernel.expand(length, parentLead, this.#path.countFrom(firstNode)));
    }
    this.steps += end - first;
    this.#statesDone += end - first;
    this.#effortDone += (kernel.effortSoFar() - effortBefore) | 0;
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
    state[STATE.finished]! += this.#statesDone;
    this.#outboxCount = this.#effortDone = this.#statesDone = 0;
  }
}
