// One thread's part in a beam search. It takes a batch of the stage's states, expands them, and hands in the
// children. Whoever hands in the last batch opens the next stage, so threads may join at any time.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { generatorFor } from '../../../games/random';
import { SIGNAL, STATE, type Commons } from './commons';
import type { Expander } from './expander';
import { announceStage, awaitStage, declareOver, isOver, lock, unlock } from './lock';
import { CHILD_FIELDS, CHILD_KEY, CHILD_PARENT, MOST_CHILDREN, STAGES_AHEAD } from './records';
import { Stages, type Plan } from './stages';
import { BEAM, type Margins } from './tuning';

const NOISE_LEVELS = 1000;
/** What is left of a stage makes at least this many batches, so that the threads end it together. */
const LEAST_BATCHES = 6;

export class Beam {
  /** States expanded by this thread. */
  steps = 0;
  readonly #commons: Commons;
  readonly #stages: Stages;
  readonly #expander: Expander;
  readonly #seed: number;
  readonly #priceNoise: number;
  readonly #outbox = new Int32Array(BEAM.statesInBatch * MOST_CHILDREN * CHILD_FIELDS);
  readonly #outboxKeys = new Float32Array(this.#outbox.buffer);
  readonly #outboxStages = new Int32Array(BEAM.statesInBatch * MOST_CHILDREN);
  #outboxCount = 0;
  #stepsAllowed = 0;
  #pass = 0;

  constructor(expander: Expander, commons: Commons, plan: Plan, margins: Margins, seed: number) {
    this.#commons = commons;
    this.#stages = new Stages(commons, plan, margins);
    this.#expander = expander;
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
  }

  /** False where other threads still hold all that there is to do. */
  #runBatch(progress: number): boolean {
    const { state, signals } = this.#commons;
    if (!lock(signals)) return false;
    while (state[STATE.finished] === state[STATE.states] && !this.isOver) this.#openStage(progress);
    const first = state[STATE.claimed]!;
    const size = Math.min(BEAM.statesInBatch, Math.ceil((state[STATE.states]! - first) / LEAST_BATCHES));
    const end = (state[STATE.claimed] = Math.min(state[STATE.states]!, first + size));
    const stagesOpened = Atomics.load(signals, SIGNAL.stagesOpened);
    this.#expander.floors[0] = this.#commons.cuts[state[STATE.stage]!]!;
    for (let ahead = 1; ahead < STAGES_AHEAD; ahead++) {
      this.#expander.floors[ahead] = this.#stages.floorOf(state[STATE.stage]! + ahead);
    }
    unlock(signals);
    if (first === end) return awaitStage(signals, stagesOpened);
    const effort = this.#expandAll(first, end);
    if (!lock(signals)) return false;
    this.#handIn(end - first, effort);
    unlock(signals);
    return true;
  }

  #openStage(progress: number): void {
    if (!this.#stages.openNext(progress, this.#seed)) declareOver(this.#commons.signals);
    announceStage(this.#commons.signals);
  }

  /** Slight noise on the prices makes each seed's passes, and each repeat of the widest, search elsewhere. */
  #joinPass(): void {
    const { state } = this.#commons;
    const generator = generatorFor(1, state[STATE.passSeed]!);
    this.#pass = state[STATE.pass]!;
    this.#expander.priceWords(
      () => (this.#priceNoise * uniformInt(generator, -NOISE_LEVELS, NOISE_LEVELS)) / NOISE_LEVELS,
    );
  }

  /** Returns the effort that it took. */
  #expandAll(first: number, end: number): number {
    const { kernel } = this.#expander;
    if (this.#pass !== this.#commons.state[STATE.pass]) this.#joinPass();
    const effortBefore = kernel.effortSoFar();
    for (let index = first; index < end; index++) {
      const node = this.#commons.frontier[index]!;
      this.#collect(node, kernel.expand(this.#writePath(node), this.#commons.parentLeads[index]!));
    }
    this.steps += end - first;
    return (kernel.effortSoFar() - effortBefore) | 0;
  }

  #writePath(last: number): number {
    const { tree } = this.#commons;
    const { path } = this.#expander;
    let length = 0;
    for (let node = last; node !== 0; node = tree[2 * node]!) length++;
    for (let node = last, at = length; node !== 0; node = tree[2 * node]!) path[--at] = tree[2 * node + 1]!;
    return length;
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

  #handIn(states: number, effort: number): void {
    const { state, floors } = this.#commons;
    for (let k = 0; k < this.#outboxCount; k++) {
      const stage = this.#outboxStages[k]!;
      if (this.#outboxKeys[k * CHILD_FIELDS + CHILD_KEY]! > floors[stage]!)
        this.#stages.add(stage, this.#outbox, k * CHILD_FIELDS);
    }
    this.#outboxCount = 0;
    state[STATE.stageEffort]! += effort;
    state[STATE.finished]! += states;
  }
}
