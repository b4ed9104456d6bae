// A beam of a fixed width on one thread, without a clock or a polish.
import { Expander } from '../../../src-shared/crozzle/creator/beam/expander';
import type { Model } from '../../../src-shared/crozzle/creator/beam/model';
import { measureDemand, type Demand } from '../../../src-shared/crozzle/creator/beam/prices';
import type { Plan } from '../../../src-shared/crozzle/creator/beam/schedule';
import { Beam } from '../../../src-shared/crozzle/creator/beam/search';
import { memoryOfWidth, viewShared } from '../../../src-shared/crozzle/creator/beam/shared-memory';
import type { Puzzle } from '../../../src-shared/crozzle/puzzle';

/** An iteration that is so many times narrower comes first, to set the thresholds and find the demand. */
const GROWTH = 6;

/** All of it is of the last iteration. */
export interface BeamRun {
  /** It has the best crozzle. */
  readonly expander: Expander;
  /** That by which the words were priced, and that which they then had. */
  readonly heeded: Demand;
  readonly demand: Demand;
  readonly tree: Int32Array;
  /** For each bucket that had states, the node after its last. */
  readonly bucketEnds: readonly number[];
}

export function runBeam(puzzle: Puzzle, model: Model, seed: number, width: number): BeamRun {
  const widths = [Math.ceil(width / GROWTH), width];
  const shared = viewShared(puzzle, memoryOfWidth(puzzle, width));
  const { iteration, tree } = shared;
  const bucketEnds: number[] = [];
  const plan: Plan = {
    planIteration: () => widths[iteration.number - 1],
    widthAt(bucket) {
      if (bucket === 0) bucketEnds.length = 0;
      else bucketEnds.push(iteration.nodes);
      return iteration.plannedWidth;
    },
  };
  const expander = new Expander(puzzle, model);
  new Beam(expander, shared, plan, model, seed).advance(Infinity, 0);
  bucketEnds.push(iteration.nodes);
  const heeded = { amounts: shared.demand, nodes: iteration.demandNodes };
  return { expander, heeded, demand: measureDemand(tree, iteration.nodes), tree, bucketEnds };
}
