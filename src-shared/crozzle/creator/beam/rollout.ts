// A rollout is one narrow iteration in memory of its own, which goes on from the best candidates of the team's.
import type { Size } from '../../puzzle';
import { rolloutWidthFor } from '../rollouts';
import { Buckets, startOf } from './buckets';
import { CHILD_FIELDS, CHILD_PARENT } from './layout';
import type { Parameters } from './parameters';
import type { Plan } from './schedule';
import { memoryOfWidth, viewShared, type Shared } from './shared-memory';
import { TreeCopy } from './tree';

/** A word moves a state several buckets on, so one bucket has only some of the good ones. */
const BUCKETS_COPIED = 4;
/** An iteration that cannot afford a rollout this wide gets none. */
const LEAST_WIDTH = 2;
/** However narrow the rollout, its tree has to hold the ancestors of what is copied. */
const LEAST_ROOM = 64;

/** The memory and the plan for a Beam, which is over whenever no rollout is under way. */
export class Rollout implements Plan {
  readonly own: Shared;
  readonly #team: Shared;
  readonly #buckets: Buckets;
  readonly #partOfTime: number;

  constructor(size: Size, team: Shared, parameters: Parameters) {
    this.own = viewShared(
      size,
      memoryOfWidth(size, Math.max(LEAST_ROOM, rolloutWidthFor(team.mostWidth, parameters.rolloutTime))),
    );
    this.#team = team;
    this.#partOfTime = parameters.rolloutTime;
    this.#buckets = new Buckets(this.own, parameters);
    this.own.signals.declareOver();
  }

  planIteration(): undefined {
    return undefined;
  }

  widthAt(): number {
    return this.own.iteration.plannedWidth;
  }

  /** Does nothing if the team's iteration is narrow. */
  begin(progress: number): void {
    const { signals, iteration } = this.#team;
    if (!signals.lock('buckets')) return;
    const width = rolloutWidthFor(iteration.width, this.#partOfTime, progress);
    if (width >= LEAST_WIDTH) this.#copyIteration(width);
    signals.unlock('buckets');
  }

  #copyIteration(width: number): void {
    const { iteration, signals, lastCutoffs, demand, tree } = this.own;
    const team = this.#team;
    this.#buckets.reset(team.iteration.seed);
    lastCutoffs.set(team.lastCutoffs);
    demand.set(team.demand);
    iteration.demandNodes = team.iteration.demandNodes;
    iteration.number++;
    iteration.bucket = team.iteration.bucket;
    iteration.width = iteration.plannedWidth = width;
    const copy = new TreeCopy(team.tree, tree);
    const last = Math.min(iteration.bucket + BUCKETS_COPIED, team.counts.length - 1);
    for (let bucket = iteration.bucket + 1; bucket <= last; bucket++) this.#copyCandidates(bucket, copy);
    iteration.nodes = copy.nodeCount;
    signals.reopen();
  }

  #copyCandidates(bucket: number, copy: TreeCopy): void {
    const [team, own] = [this.#team, this.own];
    const from = startOf(team, bucket);
    for (let k = 0; k < team.counts[bucket]!; k++) this.#buckets.add(bucket, team.candidates, from + k * CHILD_FIELDS);
    let copied = 0;
    for (const first = startOf(own, bucket); copied < own.counts[bucket]! && copy.hasRoom; copied++) {
      const parent = first + copied * CHILD_FIELDS + CHILD_PARENT;
      own.candidates[parent] = copy.copyOf(own.candidates[parent]!);
    }
    own.counts[bucket] = copied;
  }
}
