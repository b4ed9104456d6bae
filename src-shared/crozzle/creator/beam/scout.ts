// A narrow beam in memory of its own, which goes on from the best candidates of the team's pass.
import type { Size } from '../../puzzle';
import { rolloutWidthFor } from '../rollouts';
import { Beam } from './beam';
import { bucketOf, memoryOfWidth, SIGNAL, STATE, viewCommons, type Commons } from './commons';
import type { Expander } from './expander';
import { Frontier } from './frontier';
import { declareOver, lock, unlock } from './lock';
import { CHILD_FIELDS, CHILD_PARENT } from './records';
import { Stages, type Plan } from './stages';
import { Graft } from './tree';
import type { Margins } from './tuning';

/** A word moves a state several stages on, so one stage has only some of the good ones. */
const STAGES_COPIED = 4;
/** A pass that cannot afford a scout this wide gets none. */
const LEAST_WIDTH = 8;
/** However narrow the scout, its tree has to hold the forebears of what is copied. */
const LEAST_ROOM = 64;

export class Scout {
  /** It is over whenever the scout is not on its way. */
  readonly beam: Beam;
  readonly #team: Commons;
  readonly #own: Commons;
  readonly #stages: Stages;

  constructor(size: Size, expander: Expander, team: Commons, margins: Margins) {
    const own = viewCommons(size, memoryOfWidth(size, Math.max(LEAST_ROOM, rolloutWidthFor(team.mostWidth))));
    const plan: Plan = { beginPass: () => false, widthFrom: () => own.state[STATE.plannedWidth]! };
    this.#team = team;
    this.#own = own;
    this.#stages = new Stages(own, new Frontier(own, margins.deepestLead), plan, margins);
    this.beam = new Beam(expander, own, plan, margins, 0);
    declareOver(own.signals);
  }

  /** Stays at home if the team's pass is narrow, or over. */
  setOut(progress: number): void {
    const { signals, state } = this.#team;
    if (!lock(signals, SIGNAL.bucketsLock)) return;
    const width = rolloutWidthFor(state[STATE.width]!, progress);
    if (width >= LEAST_WIDTH) this.#beginAfter(state[STATE.stage]! | 0, width);
    unlock(signals, SIGNAL.bucketsLock);
  }

  #beginAfter(stage: number, width: number): void {
    const { state, signals, lastCuts, demand, tree } = this.#own;
    const team = this.#team;
    this.#stages.resetPass(team.state[STATE.passSeed]!);
    lastCuts.set(team.lastCuts);
    demand.set(team.demand);
    state[STATE.demandNodes] = team.state[STATE.demandNodes]!;
    state[STATE.pass]!++;
    state[STATE.stage] = stage;
    state[STATE.width] = state[STATE.plannedWidth] = width;
    const graft = new Graft(team.tree, tree);
    for (let ahead = 1; ahead <= STAGES_COPIED; ahead++) this.#copyCandidates(stage + ahead, graft);
    state[STATE.nodes] = graft.nodeCount;
    signals[SIGNAL.isOver] = 0;
  }

  #copyCandidates(stage: number, graft: Graft): void {
    const [team, own] = [this.#team, this.#own];
    if (stage >= team.counts.length) return;
    const from = bucketOf(team, stage);
    for (let k = 0; k < team.counts[stage]!; k++) this.#stages.add(stage, team.candidates, from + k * CHILD_FIELDS);
    let grafted = 0;
    for (const first = bucketOf(own, stage); grafted < own.counts[stage]! && graft.hasRoom; grafted++) {
      const parent = first + grafted * CHILD_FIELDS + CHILD_PARENT;
      own.candidates[parent] = graft.copyOf(own.candidates[parent]!);
    }
    own.counts[stage] = grafted;
  }
}
