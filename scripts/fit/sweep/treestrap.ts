// Learns from a sweep's own states (TreeStrap): a state should be worth what its best child is, and that child what
// came of it in turn. States are compared in pairs at one cell, since only their order there matters.
import type { Sweeper } from '../../../src-shared/crozzle/creator/sweep/sweeper';
import { WEIGHT_COUNT } from '../../../src-shared/crozzle/creator/sweep/valuation';
import type { Below } from '../lists';

const LEARNING = {
  /** The part of a child's error that its parent inherits, as in TD(λ). Most lines die out within a few columns. */
  lambda: 0.97,
  /** In points. A state without children counts as this much worse than usual, and no error as more. */
  mostError: 50,
  /** The usual error at a cell is this quantile of them. */
  usualQuantile: 0.75,
  /** In points. A beam gains from a state that proves better and drops the others, so errors count by their exponential. */
  temperature: 8,
  mostExponent: 2.5,
  pairsAtCell: 24,
};

/** The states after one cell. */
interface Layer {
  readonly evaluations: Float32Array;
  readonly parents: Int32Array;
  /** The evaluation of each state's best child, kept or not, and -Infinity where it has none. */
  readonly bestChildren: Float32Array;
  /** In hindsight, how much better each state was than its evaluation. */
  readonly errors: Float32Array;
}

/** A sparse vector. The indices ascend. */
interface Gradient {
  readonly indices: readonly number[];
  readonly amounts: readonly number[];
}

/** For two states: the gradient of the difference of their evaluations, and how much too low that difference was. */
export interface Example extends Gradient {
  readonly error: number;
}

/** Takes a sweep that has begun to its end. */
export function examplesFrom(sweeper: Sweeper, width: number, below: Below): Example[] {
  const layers = [layerOf(sweeper)];
  const pairs = [];
  while (!sweeper.isOver) {
    const { bestChildren } = layers.at(-1)!;
    if (sweeper.isAtTopOfColumn) sweeper.valueColumn();
    sweeper.findThreshold(width);
    bestChildren.set(bestChildren.map((_, state) => sweeper.expand(state, state + 1, true)));
    sweeper.endCell();
    const layer = layerOf(sweeper);
    layers.push(layer);
    for (let count = 0; count < LEARNING.pairsAtCell && !sweeper.isOver; count++) {
      const [first, second] = [below(sweeper.stateCount), below(sweeper.stateCount)];
      pairs.push({ errors: layer.errors, first, second, gradient: gradientBetween(sweeper, first, second) });
    }
  }
  for (let cell = layers.length - 2; cell > 0; cell--) backUp(layers[cell]!, layers[cell + 1]!);
  return pairs.map(({ errors, first, second, gradient }) => ({
    ...gradient,
    error: LEARNING.temperature * (exponentialOf(errors[first]!) - exponentialOf(errors[second]!)),
  }));
}

function layerOf(sweeper: Sweeper): Layer {
  const count = sweeper.stateCount;
  return {
    evaluations: new Float32Array(count).map((_, state) => sweeper.evaluationOf(state)),
    parents: new Int32Array(count).map((_, state) => sweeper.parentOf(state)),
    bestChildren: new Float32Array(count),
    errors: new Float32Array(count),
  };
}

function gradientBetween(sweeper: Sweeper, first: number, second: number): Gradient {
  const times = new Map<number, number>();
  for (const value of sweeper.traceOf(first)) times.set(value, (times.get(value) ?? 0) + 1);
  for (const value of sweeper.traceOf(second)) times.set(value, (times.get(value) ?? 0) - 1);
  const dense = new Float32Array(WEIGHT_COUNT);
  for (const [value, count] of times) if (count !== 0) sweeper.valuation.addGradient(dense, value, count);
  const indices: number[] = [];
  for (let index = 0; index < dense.length; index++) if (Math.abs(dense[index]!) > 1e-4) indices.push(index);
  return { indices, amounts: indices.map((index) => dense[index]!) };
}

function exponentialOf(error: number): number {
  return Math.exp(Math.min(LEARNING.mostExponent, error / LEARNING.temperature));
}

/** Works out a layer's errors from those of its children. They are centred, so that their exponentials average 1. */
function backUp({ evaluations, bestChildren, errors }: Layer, children: Layer): void {
  const { lambda, mostError, usualQuantile, temperature } = LEARNING;
  // Where the best child was kept, hindsight corrects its evaluation, and another child may then prove the best.
  const corrected = children.evaluations.map((evaluation, child) => evaluation + lambda * children.errors[child]!);
  const targets = bestChildren.slice();
  children.parents.forEach((parent, child) => {
    if (children.evaluations[child] === targets[parent]) targets[parent] = corrected[child]!;
  });
  children.parents.forEach((parent, child) => (targets[parent] = Math.max(targets[parent]!, corrected[child]!)));

  const changes = targets.map((target, state) => target - evaluations[state]!);
  const ofLiving = changes.filter((change) => change > -10 * mostError).sort();
  const usual = ofLiving[Math.floor(usualQuantile * ofLiving.length)] ?? 0;
  const clipped = changes.map((change) => Math.max(-mostError, Math.min(mostError, change - usual)));
  const mean = clipped.reduce((sum, error) => sum + Math.exp(error / temperature), 0) / clipped.length;
  errors.set(clipped.map((error) => error - temperature * Math.log(mean)));
}
