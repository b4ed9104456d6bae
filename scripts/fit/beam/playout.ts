// Builds crozzles greedily, one word at a time, so that each state can be valued by what came of it.
import type { Expander } from '../../../src-shared/crozzle/creator/beam/expander';
import * as record from '../../../src-shared/crozzle/creator/beam/records';
import { fractionFrom, type Below } from '../lists';

export interface State {
  readonly path: readonly number[];
  readonly stage: number;
  readonly key: number;
}

/** In points. Most children are far behind, so the line is lowered until one is above it. */
const FAR_BEHIND = [16, Infinity];
/** Keys rise with the stage, at a rate that is measured for each stretch of this many. */
const STRETCH = 16;
const FIRST_GUESS = { rise: 3 * STRETCH, stages: STRETCH };

export class Playouts {
  readonly #expander: Expander;
  readonly #below: Below;
  readonly #trends: { rise: number; stages: number }[] = [];

  constructor(expander: Expander, below: Below) {
    this.#expander = expander;
    this.#below = below;
  }

  /** The states from the first word to the last. Noise, in points, makes each playout go its own way. */
  play(firstNoise: number, noise: number): State[] {
    const states: State[] = [];
    let state: State | undefined = { path: [], stage: 0, key: -Infinity };
    while ((state = this.#next(state, states.length === 0 ? firstNoise : noise))) states.push(state);
    return states;
  }

  #expand({ path, key }: State, slope: number, lines: readonly number[]): number {
    const { kernel, floors } = this.#expander;
    let count = 0;
    this.#expander.path.set(path);
    for (let line = 0; count === 0 && line < lines.length; line++) {
      for (let ahead = 1; ahead < floors.length; ahead++) floors[ahead] = key + slope * ahead - lines[line]!;
      count = kernel.expand(path.length, -Infinity, 1);
    }
    return count;
  }

  #childAt(parent: State, at: number): State {
    const { children, childKeys } = this.#expander;
    const moves = children.subarray(at + record.CHILD_MOVES, at + record.CHILD_FIELDS).filter(Boolean);
    return {
      path: [...parent.path, ...moves],
      stage: children[at + record.CHILD_PARENT]!,
      key: childKeys[at + record.CHILD_KEY]!,
    };
  }

  #next(state: State, noise: number): State | undefined {
    const { children, childKeys } = this.#expander;
    const trend = (this.#trends[Math.floor(state.stage / STRETCH)] ??= { ...FIRST_GUESS });
    const slope = trend.rise / trend.stages;
    const count = this.#expand(state, slope, FAR_BEHIND);
    let [best, bestLead] = [-1, -Infinity];
    for (let at = 0; at < count * record.CHILD_FIELDS; at += record.CHILD_FIELDS) {
      const gumbel = -Math.log(-Math.log(fractionFrom(this.#below)));
      const lead = childKeys[at + record.CHILD_KEY]! - slope * children[at + record.CHILD_PARENT]! + noise * gumbel;
      if (lead > bestLead) [best, bestLead] = [at, lead];
    }
    if (best < 0) return undefined;
    const child = this.#childAt(state, best);
    if (state.path.length > 0) {
      trend.rise += child.key - state.key;
      trend.stages += child.stage - state.stage;
    }
    return child;
  }
}
