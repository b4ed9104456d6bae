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

/** The expander has the best crozzle, and the demand is that of the last iteration. */
export function runBeam(
  puzzle: Puzzle,
  model: Model,
  seed: number,
  width: number,
): { expander: Expander; demand: Demand } {
  const widths = [Math.ceil(width / GROWTH), width];
  const shared = viewShared(puzzle, memoryOfWidth(puzzle, width));
  const { iteration, tree } = shared;
  const plan: Plan = { planIteration: () => widths[iteration.number - 1], widthAt: () => iteration.plannedWidth };
  const expander = new Expander(puzzle, model);
  new Beam(expander, shared, plan, model, seed).advance(Infinity, 0);
  return { expander, demand: measureDemand(tree, iteration.nodes) };
}
