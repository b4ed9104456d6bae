import { Beam } from '../../../src-shared/crozzle/creator/beam/beam';
import { memoryOfWidth, STATE, viewCommons } from '../../../src-shared/crozzle/creator/beam/commons';
import { measureDemand, UNKNOWN_DEMAND, type Demand } from '../../../src-shared/crozzle/creator/beam/demand';
import { Expander } from '../../../src-shared/crozzle/creator/beam/expander';
import type { Model } from '../../../src-shared/crozzle/creator/beam/model';
import type { Plan } from '../../../src-shared/crozzle/creator/beam/stages';
import type { Puzzle } from '../../../src-shared/crozzle/puzzle';

/** A pass that is so many times narrower comes first, to set the floors and find the demand. */
const PASS_GROWTH = 6;

/** Runs a beam of this width on one thread. The demand is that of its last pass. */
export function runPasses(
  puzzle: Puzzle,
  model: Model,
  seed: number,
  lastWidth: number,
): { expander: Expander; demand: Demand } {
  const widths = [Math.ceil(lastWidth / PASS_GROWTH), lastWidth];
  const commons = viewCommons(puzzle, memoryOfWidth(puzzle, lastWidth));
  const { state, tree } = commons;
  const plan: Plan = {
    beginPass() {
      const width = widths[state[STATE.pass]! - 1];
      if (width === undefined) return false;
      state[STATE.plannedWidth] = width;
      return true;
    },
    widthFrom: () => state[STATE.plannedWidth]!,
  };
  const expander = new Expander(puzzle, model);
  new Beam(expander, commons, plan, model, seed).advance(Infinity, 0);
  const demand = { amounts: UNKNOWN_DEMAND.amounts.slice(), nodes: state[STATE.nodes]! };
  measureDemand(tree, demand.nodes, demand.amounts);
  return { expander, demand };
}
