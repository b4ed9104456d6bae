// The beam itself: a bucket of candidates for each stage, taken from the first to the last. Used under the lock.
import { bucketCapacity, seenSize, STATE, type Commons } from './commons';
import { CHILD_FIELDS, CHILD_MOVES, CHILD_PARENT, MOST_MOVES, STAGES_AHEAD } from './records';
import { noteStageDone, planPass, widthAt } from './schedule';
import { Selection } from './selection';
import { BEAM, type Margins } from './tuning';

const SLACK_AHEAD = 0.05;
/** Until a pass has stages to compare, it is taken to lie this many slacks below the last, as wider ones do. */
const FIRST_SLACKS = 10;

export class Stages {
  readonly #commons: Commons;
  readonly #selection: Selection;
  readonly #floorSlack: number;

  constructor(commons: Commons, { floorSlack, nicheCharge }: Margins) {
    this.#floorSlack = floorSlack;
    this.#commons = commons;
    this.#selection = new Selection(commons.candidates, bucketCapacity(commons.mostWidth), nicheCharge);
  }

  /** A bucket fills slowly, so its own floor long lets in what will not stay. The last pass tells what will. */
  floorOf(stage: number): number {
    const { state, floors, lastCuts } = this.#commons;
    if (stage >= floors.length) return Infinity;
    const slack = this.#floorSlack * (1 + SLACK_AHEAD * (stage - state[STATE.stage]!));
    return Math.max(floors[stage]!, lastCuts[stage]! + state[STATE.lead]! - slack);
  }

  /** Copies in the candidate whose record starts at `from`. */
  add(stage: number, records: Int32Array, from: number): void {
    const { state, counts, candidates, floors } = this.#commons;
    const first = this.#bucketOf(stage);
    const to = first + counts[stage]!++ * CHILD_FIELDS;
    for (let field = 0; field < CHILD_FIELDS; field++) candidates[to + field] = records[from + field]!;
    if (counts[stage]! < bucketCapacity(state[STATE.width]!)) return;
    const selection = this.#selection;
    selection.select(first, counts[stage]!, state[STATE.width]!);
    counts[stage] = selection.kept;
    if (selection.kept === state[STATE.width]) floors[stage] = Math.max(floors[stage]!, selection.cut);
  }

  /** Moves on to the next stage that has candidates, or to a new pass. False when the time allows none. */
  openNext(progress: number, seed: number): boolean {
    const { state, counts } = this.#commons;
    if (state[STATE.pass] === 0) return this.#beginPass(progress, seed);
    noteStageDone(this.#commons);
    let stage = state[STATE.stage]! + 1;
    while (counts[stage] === 0) stage++;
    if (stage === counts.length) return this.#beginPass(progress, state[STATE.passSeed]! + 1);
    const width = (state[STATE.width] = widthAt(this.#commons, stage, progress));
    this.#selection.select(this.#bucketOf(stage), counts[stage]!, width);
    this.#noteCut(stage, width);
    counts[stage] = 0;
    this.#open(stage, this.#plant(this.#bucketOf(stage), this.#selection.kept));
    return true;
  }

  #bucketOf(stage: number): number {
    return (stage % STAGES_AHEAD) * bucketCapacity(this.#commons.state[STATE.plannedWidth]!) * CHILD_FIELDS;
  }

  #open(stage: number, states: number): void {
    const { state } = this.#commons;
    state[STATE.stage] = stage;
    state[STATE.states] = states;
    state[STATE.claimed] = state[STATE.finished] = 0;
  }

  #beginPass(progress: number, seed: number): boolean {
    const { state, cuts, lastCuts, floors, frontier, seen } = this.#commons;
    if (state[STATE.pass] === 0) cuts.fill(-Infinity);
    if (!planPass(this.#commons, progress)) return false;
    lastCuts.set(cuts);
    cuts.fill(-Infinity);
    floors.fill(-Infinity);
    seen.fill(0, 0, seenSize(state[STATE.plannedWidth]!));
    state[STATE.passSeed] = seed;
    state[STATE.lead] = -FIRST_SLACKS * this.#floorSlack;
    state[STATE.width] = widthAt(this.#commons, 0, progress);
    state[STATE.nodes] = 1;
    frontier[0] = 0;
    this.#open(0, 1);
    return true;
  }

  /** A bucket that is not full would have taken more from below its floor, so its cut lies under that. */
  #noteCut(stage: number, width: number): void {
    const { state, cuts, lastCuts } = this.#commons;
    const { kept, cut } = this.#selection;
    cuts[stage] = kept === width ? cut : Math.min(cut, this.floorOf(stage) - this.#floorSlack);
    const lead = cuts[stage] - lastCuts[stage]!;
    if (Number.isFinite(lead)) state[STATE.lead]! += BEAM.leadRate * (lead - state[STATE.lead]!);
  }

  /** Makes nodes of the kept candidates, as far as the tree has room, and returns how many states that gave. */
  #plant(first: number, count: number): number {
    const { state, candidates, tree, frontier } = this.#commons;
    let nodes = state[STATE.nodes]!;
    let states = 0;
    for (; states < count && 2 * (nodes + MOST_MOVES) <= tree.length; states++) {
      const at = first + states * CHILD_FIELDS;
      let node = candidates[at + CHILD_PARENT]!;
      for (let k = 0; k < MOST_MOVES && candidates[at + CHILD_MOVES + k] !== 0; k++) {
        tree[2 * nodes] = node;
        tree[2 * nodes + 1] = candidates[at + CHILD_MOVES + k]!;
        node = nodes++;
      }
      frontier[states] = node;
    }
    state[STATE.nodes] = nodes;
    return states;
  }
}
