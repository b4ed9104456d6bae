// The beam itself: a bucket of candidates for each stage, taken from the first to the last. Changed under the lock.
import { bucketCapacity, STATE, type Commons } from './commons';
import { CHILD_FIELDS, CHILD_MOVES, CHILD_PARENT, CHILD_PARENT_LEAD, MOST_MOVES, STAGES_AHEAD } from './records';
import { Selection } from './selection';
import { NODE_FIELDS, orderByKinship, ROOT, setNode } from './tree';
import { BEAM, type Margins } from './tuning';

const SLACK_AHEAD = 0.05;
/** Until a pass has stages to compare, it is taken to lie this many slacks below the last, as wider ones do. */
const FIRST_SLACKS = 15;

/** Decides what passes there are. */
export interface Plan {
  /** Sets the planned width, and says whether a pass is to follow. */
  beginPass(progress: number): boolean;
  /** Asked as each stage opens. */
  widthFrom(stage: number, progress: number): number;
}

/** Each stage's part of the pass's width. */
function profileOf(stages: number, fullStage: number): Float64Array {
  const last = BEAM.profile.length - 1;
  return Float64Array.from({ length: stages }, (_, stage) => {
    const at = Math.min(last, (last * stage) / fullStage);
    const [from = 1, to = from] = BEAM.profile.slice(Math.floor(at));
    return from * (to / from) ** (at % 1);
  });
}

export class Stages {
  readonly #commons: Commons;
  /** The same memory as the candidates. */
  readonly #floats: Float32Array;
  readonly #selection: Selection;
  readonly #plan: Plan;
  readonly #profile: Float64Array;
  readonly #floorSlack: number;
  readonly #deepestLead: number;

  constructor(commons: Commons, plan: Plan, margins: Margins) {
    const { candidates } = commons;
    this.#floats = new Float32Array(candidates.buffer, candidates.byteOffset, candidates.length);
    this.#floorSlack = margins.floorSlack;
    this.#deepestLead = margins.deepestLead;
    this.#commons = commons;
    this.#plan = plan;
    this.#profile = profileOf(commons.counts.length, commons.fullStage);
    this.#selection = new Selection(candidates, bucketCapacity(commons.mostWidth), margins);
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
    const { counts, candidates, floors } = this.#commons;
    const first = this.#bucketOf(stage);
    const to = first + counts[stage]!++ * CHILD_FIELDS;
    for (let field = 0; field < CHILD_FIELDS; field++) candidates[to + field] = records[from + field]!;
    const width = this.#widthOf(stage);
    if (counts[stage]! < bucketCapacity(width)) return;
    const selection = this.#selection;
    selection.select(first, counts[stage]!, width);
    counts[stage] = selection.kept;
    if (selection.kept === width) floors[stage] = Math.max(floors[stage]!, selection.cut);
  }

  /** Moves on to the next stage that has candidates, or to a new pass. False when the time allows none. */
  openNext(progress: number, seed: number): boolean {
    const { state, counts } = this.#commons;
    if (state[STATE.pass] === 0) return this.#beginPass(progress, seed);
    let stage = (state[STATE.stage]! | 0) + 1;
    while (counts[stage] === 0) stage++;
    if (stage === counts.length) return this.#beginPass(progress, state[STATE.passSeed]! + 1);
    state[STATE.width] = this.#plan.widthFrom(stage, progress);
    const width = this.#widthOf(stage);
    this.#selection.select(this.#bucketOf(stage), counts[stage]!, width);
    this.#noteCut(stage, width);
    counts[stage] = 0;
    this.#open(stage, this.#plant(this.#bucketOf(stage), this.#selection.kept));
    return true;
  }

  // The state holds floats. Without `| 0`, every index that follows from these two would be a float too, and slow.
  #widthOf(stage: number): number {
    return Math.ceil(this.#commons.state[STATE.width]! * this.#profile[stage]!) | 0;
  }

  #bucketOf(stage: number): number {
    return (stage % STAGES_AHEAD) * bucketCapacity(this.#commons.state[STATE.plannedWidth]! | 0) * CHILD_FIELDS;
  }

  #open(stage: number, states: number): void {
    const { state } = this.#commons;
    state[STATE.stage] = stage;
    state[STATE.states] = states;
    state[STATE.finished] = state[STATE.stageEffort] = 0;
  }

  #beginPass(progress: number, seed: number): boolean {
    const { state, cuts, lastCuts, floors, frontier } = this.#commons;
    state[STATE.pass]!++;
    if (!this.#plan.beginPass(progress)) return false;
    if (state[STATE.pass] === 1) lastCuts.fill(-Infinity);
    else lastCuts.set(cuts);
    cuts.fill(-Infinity);
    floors.fill(-Infinity);
    state[STATE.passSeed] = seed;
    state[STATE.lead] = -FIRST_SLACKS * this.#floorSlack;
    frontier[0] = state[STATE.firstNode] = ROOT;
    state[STATE.nodes] = 1;
    this.#open(0, 1);
    state[STATE.width] = this.#plan.widthFrom(0, progress);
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
    const { state, candidates, tree, frontier, parentLeads } = this.#commons;
    const firstNode = (state[STATE.firstNode] = state[STATE.nodes]! | 0);
    let nodes = firstNode;
    let states = 0;
    for (; states < count && NODE_FIELDS * (nodes + MOST_MOVES) <= tree.length; states++) {
      const at = first + states * CHILD_FIELDS;
      let node = candidates[at + CHILD_PARENT]!;
      for (let k = 0; k < MOST_MOVES && candidates[at + CHILD_MOVES + k] !== 0; k++) {
        setNode(tree, nodes, node, candidates[at + CHILD_MOVES + k]!);
        node = nodes++;
      }
      frontier[states] = node;
      parentLeads[node - firstNode] = Math.min(this.#deepestLead, this.#floats[at + CHILD_PARENT_LEAD]!);
    }
    state[STATE.nodes] = nodes;
    orderByKinship(tree, frontier, states);
    return states;
  }
}
