// Runs a wide beam, and records in each bucket one state that led to a best grid, beside rivals drawn at random.
import { Expander } from '../../../src-shared/crozzle/creator/beam/expander';
import { MOST_PLACED } from '../../../src-shared/crozzle/creator/beam/layout';
import type { Model } from '../../../src-shared/crozzle/creator/beam/model';
import { sum } from '../../../src-shared/crozzle/creator/beam/prices';
import { parentOf, Path } from '../../../src-shared/crozzle/creator/beam/tree';
import type { Puzzle } from '../../../src-shared/crozzle/puzzle';
import { fractionFrom, type Below } from '../lists';
import { Examples, type Rivals } from './examples';
import { runBeam, type BeamRun } from './run-beam';

const LESSON = {
  /** The best grids of a narrow beam are those that its weights favour anyway. */
  width: 1000,
  rivals: 20,
  /** A bucket with fewer states turned hardly any away. */
  leastStates: 60,
  /** In a fuller grid the score alone decides. */
  mostFullness: 0.92,
  /** Full grids are sought among this last part of the nodes. */
  lastNodes: 0.2,
  /** In the model's spreads: a grid this far below the best still teaches a little. */
  mostBehind: 2,
};

/** The first example of each bucket is the one that led to a best grid. */
export interface Lesson extends Rivals {
  /** By bucket. The importance is 1 on the way to the very best grid, and less on the way to a runner-up. */
  readonly importances: number[];
  readonly fullnesses: number[];
}

/** `binary` is the kernel that traces features. */
export function watchBeam(
  puzzle: Puzzle,
  model: Model,
  below: Below,
  binary: Uint8Array | undefined,
  width = LESSON.width,
): Lesson {
  const run = runBeam(puzzle, model, 1, width);
  const expander = new Expander(puzzle, model, [], binary);
  expander.priceWords(run.heeded);
  const moves = new Int32Array(MOST_PLACED);
  const path = new Path(run.tree, moves);
  const movesTo = (node: number): number[] => Array.from(moves.subarray(0, path.goTo(node)));
  const outcomes = outcomesOf(run, (node) => {
    run.expander.evaluate(movesTo(node));
    return run.expander.kernel.scoreOfState();
  });
  const spreadsBehind = (node: number): number => (outcomes[0]! - outcomes[node]!) / model.spread;

  const lesson: Lesson = { examples: new Examples(), buckets: [], importances: [], fullnesses: [] };
  for (const states of statesByBucket(run)) {
    const leading = states.filter((node) => spreadsBehind(node) <= LESSON.mostBehind);
    if (states.length < LESSON.leastStates || leading.length === 0) continue;
    const importances = leading.map((node) => Math.exp(-spreadsBehind(node)));
    const total = sum(importances);
    let left = total * fractionFrom(below);
    const leader = leading[importances.findIndex((importance) => (left -= importance) <= 0)]!;
    const rivals = Array.from({ length: LESSON.rivals }, () => states[below(states.length)]!);
    const examples = [leader, ...rivals].map((node) => lesson.examples.add(expander, movesTo(node)));
    const fullness = expander.kernel.fullnessOfState();
    if (fullness > LESSON.mostFullness) break;
    lesson.buckets.push(examples);
    lesson.importances.push(Math.min(1, total));
    lesson.fullnesses.push(fullness);
  }
  return lesson;
}

/** By node: the best score among its descendants. */
function outcomesOf({ tree, bucketEnds }: BeamRun, scoreOf: (node: number) => number): Int32Array {
  const outcomes = new Int32Array(bucketEnds.at(-1)!);
  for (let node = outcomes.length - 1; node > 0; node--) {
    if (outcomes[node] === 0 && node >= (1 - LESSON.lastNodes) * outcomes.length) outcomes[node] = scoreOf(node);
    const parent = parentOf(tree, node);
    outcomes[parent] = Math.max(outcomes[parent]!, outcomes[node]!);
  }
  return outcomes;
}

/** A node that the next one of its bucket follows is no state: it still has open pairs. */
function statesByBucket({ tree, bucketEnds }: BeamRun): number[][] {
  return bucketEnds.slice(1).map((end, before) => {
    const first = bucketEnds[before]!;
    const nodes = Array.from({ length: end - first }, (_, k) => first + k);
    return nodes.filter((node) => node + 1 === end || parentOf(tree, node + 1) !== node);
  });
}
