// The beam itself: a bucket of candidates for each stage, taken from the first to the last. Changed under the lock.
import { bucketCapacity, bucketOf, SIGNAL, STATE, type Commons } from './commons';
import { measureDemand } from './demand';
import { sideOf, type Frontier } from './frontier';
import { CHILD_FIELDS, STAGES_AHEAD } from './records';
import { Selection } from './selection';
import { BEAM, type Margins } from './tuning';

const SLACK_AHEAD = 0.05;
/** Until a pass has stages to compare, it is taken to lie this many slacks below the last, as wider ones do. */
const FIRST_SLACKS = 15;
/** In widths. With fewer candidates ahead, the last pass was luckier here, and its floors would end this one. */
const LEAST_WAITING = 4;

/** Decides what passes there are. */
export interface Plan {
  /** Sets the planned width, and says whether a pass is to follow. */
  beginPass(progress: number): boolean;
  /** Asked as each stage opens. */
  widthFrom(stage: number, progress: number): number;
}

/** Each stage's part of the pass's width. Buckets are sized for the whole width, so the widest stage gets just that. */
export function partsOfWidth(profile: readonly number[], stages: number, fullStage: number): Float64Array {
  const last = profile.length - 1;
  const widest = Math.max(...profile);
  const rampEnd = Math.min(BEAM.ramp.stages, BEAM.ramp.mostOfAll * fullStage);
  return Float64Array.from({ length: stages }, (_, stage) => {
    const at = Math.min(last, (last * stage) / fullStage);
    const [from = 1, to = from] = profile.slice(Math.floor(at));
    const ramp = Math.min(1, 2 ** ((stage - rampEnd) / BEAM.ramp.stagesToDouble));
    return ramp * (from / widest) * (to / from) ** (at % 1);
  });
}

export class Stages {
  readonly #commons: Commons;
  readonly #frontier: Frontier;
  readonly #selection: Selection;
  readonly #plan: Plan;
  readonly #profile: Float64Array;
  readonly #floorSlack: number;
  readonly #heedsDemand: boolean;

  constructor(commons: Commons, frontier: Frontier, plan: Plan, margins: Margins) {
    this.#floorSlack = margins.floorSlack;
    this.#heedsDemand = margins.heedsDemand;
    this.#commons = commons;
    this.#frontier = frontier;
    this.#plan = plan;
    this.#profile = partsOfWidth(margins.profile, commons.counts.length, commons.fullStage);
    this.#selection = new Selection(commons.candidates, bucketCapacity(commons.mostWidth), margins);
  }

  /** The stage's own cut, and then the key that a child must beat at each stage ahead. */
  writeFloors(stage: number, floorsAhead: Float32Array): void {
    const { cuts, floors } = this.#commons;
    const isStarving = this.#waitingAfter(stage) < LEAST_WAITING * this.#widthOf(stage);
    floorsAhead.fill(Infinity);
    floorsAhead[0] = cuts[stage]!;
    for (let later = stage + 1; later < Math.min(floors.length, stage + STAGES_AHEAD); later++) {
      floorsAhead[later - stage] = isStarving ? floors[later]! : this.#expectedFloorOf(later);
    }
  }

  #waitingAfter(stage: number): number {
    const { counts } = this.#commons;
    let waiting = 0;
    for (let later = stage + 1; later < Math.min(counts.length, stage + STAGES_AHEAD); later++)
      waiting += counts[later]!;
    return waiting;
  }

  /** A bucket fills slowly, so its own floor long lets in what will not stay. The last pass tells what will. */
  #expectedFloorOf(stage: number): number {
    const { state, floors, lastCuts } = this.#commons;
    const slack = this.#floorSlack * (1 + SLACK_AHEAD * (stage - state[STATE.stage]!));
    return Math.max(floors[stage]!, lastCuts[stage]! + state[STATE.lead]! - slack);
  }

  /** Copies in the candidate whose record starts at `from`. */
  add(stage: number, records: Int32Array, from: number): void {
    const { counts, candidates, floors } = this.#commons;
    const first = bucketOf(this.#commons, stage);
    const to = first + counts[stage]!++ * CHILD_FIELDS;
    for (let field = 0; field < CHILD_FIELDS; field++) candidates[to + field] = records[from + field]!;
    const width = this.#widthOf(stage);
    if (counts[stage]! < bucketCapacity(width)) return;
    const selection = this.#selection;
    selection.select(first, counts[stage]!, width);
    counts[stage] = selection.kept;
    if (selection.kept === width) floors[stage] = Math.max(floors[stage]!, selection.cut);
  }

  /** Takes note of states, by side, whose children are all added. */
  finish(statesDone: Int32Array): void {
    const { state, unfinished } = this.#commons;
    const stage = state[STATE.stage]! | 0;
    const earlier = sideOf(stage - 1);
    statesDone.forEach((states, side) => (unfinished[side]! -= states));
    if (statesDone[earlier]! > 0 && unfinished[earlier] === 0) this.#admitLatecomers(stage);
  }

  /** Choosing a stage's states is one thread's work, so it begins while the others still have some of the last. */
  get isNextDue(): boolean {
    const { state, signals, counts, planted, unfinished } = this.#commons;
    const stage = state[STATE.stage]! | 0;
    if (unfinished[sideOf(stage - 1)]! > 0) return false;
    const others = counts[stage + 1]! > 0 ? Atomics.load(signals, SIGNAL.threads) - 1 : 0;
    const overlap = Math.min(BEAM.mostOverlap, others * BEAM.overlapOfThread);
    return unfinished[sideOf(stage)]! <= overlap * planted[sideOf(stage)]!;
  }

  /** Moves on to the next stage that has candidates, or to a new pass. False when the time allows none. */
  openNext(progress: number, seed: number): boolean {
    const { state, counts } = this.#commons;
    if (state[STATE.pass] === 0) return this.#beginPass(progress, seed);
    let stage = (state[STATE.stage]! | 0) + 1;
    while (counts[stage] === 0) stage++;
    if (stage === counts.length) return this.#beginPass(progress, state[STATE.passSeed]! + 1);
    state[STATE.width] = this.#plan.widthFrom(stage, progress);
    state[STATE.stageEffort] = 0;
    const width = this.#widthOf(stage);
    this.#selection.select(bucketOf(this.#commons, stage), counts[stage]!, width);
    this.#noteCut(stage, width);
    this.#frontier.open(stage);
    this.#plantKept(stage);
    return true;
  }

  /** Forgets what the last pass found out about its own keys. */
  resetPass(seed: number): void {
    const { state, cuts, floors } = this.#commons;
    cuts.fill(-Infinity);
    floors.fill(-Infinity);
    state[STATE.passSeed] = seed;
    state[STATE.lead] = -FIRST_SLACKS * this.#floorSlack;
    state[STATE.stageEffort] = 0;
  }

  /** Children of the stage before, which came after this one was chosen. Its floor is its cut by then. */
  #admitLatecomers(stage: number): void {
    const count = this.#commons.counts[stage]!;
    if (count === 0) return;
    this.#selection.select(bucketOf(this.#commons, stage), count, this.#frontier.roomIn(stage));
    this.#plantKept(stage);
  }

  #plantKept(stage: number): void {
    this.#commons.counts[stage] = 0;
    this.#frontier.plant(stage, bucketOf(this.#commons, stage), this.#selection.kept);
  }

  // The state holds floats. Without `| 0`, every index that follows from this would be a float too, and slow.
  #widthOf(stage: number): number {
    return Math.ceil(this.#commons.state[STATE.width]! * this.#profile[stage]!) | 0;
  }

  #beginPass(progress: number, seed: number): boolean {
    const { state, cuts, lastCuts } = this.#commons;
    state[STATE.pass]!++;
    if (!this.#plan.beginPass(progress)) return false;
    if (state[STATE.pass] === 1) lastCuts.fill(-Infinity);
    else lastCuts.set(cuts);
    if (this.#heedsDemand) this.#noteDemand();
    this.resetPass(seed);
    this.#frontier.openRoot();
    state[STATE.width] = this.#plan.widthFrom(0, progress);
    return true;
  }

  /** Before the last pass's tree is written over. */
  #noteDemand(): void {
    const { state, tree, demand } = this.#commons;
    state[STATE.demandNodes] = state[STATE.nodes]!;
    measureDemand(tree, state[STATE.nodes]! | 0, demand);
  }

  /** A bucket that is not full would have taken more from below its floor, so its cut lies under that. */
  #noteCut(stage: number, width: number): void {
    const { state, cuts, lastCuts, floors } = this.#commons;
    const { kept, cut } = this.#selection;
    cuts[stage] = kept === width ? cut : Math.min(cut, this.#expectedFloorOf(stage) - this.#floorSlack);
    floors[stage] = Math.max(floors[stage]!, cuts[stage]);
    const lead = cuts[stage] - lastCuts[stage]!;
    if (Number.isFinite(lead)) state[STATE.lead]! += BEAM.leadRate * (lead - state[STATE.lead]!);
  }
}
