// Learns from a sweep's own states (TreeStrap): each is worth what its best child is, and the child in turn what came
// of it. States are compared in pairs at one cell, since only their order matters.
import type { Sweeper } from '../../../src-shared/crozzle/creator/sweep/sweeper';
import { WEIGHT_COUNT } from '../../../src-shared/crozzle/creator/sweep/valuation';
import type { Below } from '../lists';

const LEARNING = {
  /** λ. Most lines die out within a few columns, so hindsight is cheap. */
  hindsight: 0.97,
  /** In points. A state without children counts as this much worse, and no surprise as more. */
  mostSurprise: 50,
  /** In points. A beam gains from a pleasant surprise and drops the others, so surprises count by their exponential. */
  hopeScale: 8,
  mostHope: 2.5,
  pairsAtCell: 24,
};

/** The states after one cell. */
interface Generation {
  readonly keys: Float32Array;
  readonly parents: Int32Array;
  /** Of each state's best child; and in hindsight, how much better the state was than its key. */
  readonly outcomes: Float32Array;
}

/** How the amounts of some weights differ between two states, and how much more pleasant the first's surprise was. */
export interface Lesson {
  readonly weights: readonly number[];
  readonly amounts: readonly number[];
  readonly surprise: number;
}

interface Pair extends Omit<Lesson, 'surprise'> {
  readonly generation: Generation;
  readonly states: readonly [number, number];
}

const sums = new Float32Array(WEIGHT_COUNT);

function comparePair(sweeper: Sweeper, generation: Generation, states: readonly [number, number]): Pair {
  const times = new Map<number, number>();
  for (const value of sweeper.valuesOf(states[0])) times.set(value, (times.get(value) ?? 0) + 1);
  for (const value of sweeper.valuesOf(states[1])) times.set(value, (times.get(value) ?? 0) - 1);
  for (const [value, count] of times) if (count !== 0) sweeper.valuation.addAmounts(sums, value, count);
  const weights: number[] = [];
  for (let weight = 0; weight < sums.length; weight++) if (Math.abs(sums[weight]!) > 1e-4) weights.push(weight);
  const amounts = weights.map((weight) => sums[weight]!);
  sums.fill(0);
  return { generation, states, weights, amounts };
}

function generationOf(sweeper: Sweeper): Generation {
  const keys = new Float32Array(sweeper.stateCount).map((_, state) => sweeper.keyOf(state));
  return { keys, parents: Int32Array.from(keys, (_, state) => sweeper.parentOf(state)), outcomes: keys.slice() };
}

function hopeOf(surprise: number): number {
  return Math.exp(Math.min(LEARNING.mostHope, surprise / LEARNING.hopeScale));
}

/** Turns the keys of the best children into surprises. Those of the children are known. */
function lookBack({ keys, outcomes }: Generation, children: Generation): void {
  const { hindsight, mostSurprise, hopeScale } = LEARNING;
  const seen = children.keys.map((key, child) => key + hindsight * children.outcomes[child]!);
  children.parents.forEach((parent, child) => {
    if (children.keys[child] === outcomes[parent]) outcomes[parent] = seen[child]!;
  });
  children.parents.forEach((parent, child) => (outcomes[parent] = Math.max(outcomes[parent]!, seen[child]!)));
  const changes = outcomes.map((outcome, state) => outcome - keys[state]!);
  const living = changes.filter((change) => change > -10 * mostSurprise).sort();
  const usual = living[Math.floor(0.75 * living.length)] ?? 0;
  const surprises = changes.map((change) => Math.max(-mostSurprise, Math.min(mostSurprise, change - usual)));
  const meanHope = surprises.reduce((sum, surprise) => sum + Math.exp(surprise / hopeScale), 0) / surprises.length;
  outcomes.set(surprises.map((surprise) => surprise - hopeScale * Math.log(meanHope)));
}

/** Takes a sweep that has begun to its end. */
export function learnFrom(sweeper: Sweeper, width: number, below: Below): Lesson[] {
  const { kernel } = sweeper;
  const generations = [generationOf(sweeper)];
  const pairs: Pair[] = [];
  kernel.setThorough(true);
  for (let parents = generations[0]!; !sweeper.isOver; generations.push(parents)) {
    sweeper.beginCell(width);
    parents.outcomes.set(parents.keys.map((_, state) => kernel.expandStates(state, state + 1)));
    sweeper.endCell();
    parents = generationOf(sweeper);
    for (let count = 0; count < LEARNING.pairsAtCell && !sweeper.isOver; count++) {
      pairs.push(comparePair(sweeper, parents, [below(sweeper.stateCount), below(sweeper.stateCount)]));
    }
  }
  kernel.setThorough(false);
  generations.at(-1)?.outcomes.fill(0);
  for (let cell = generations.length - 2; cell > 0; cell--) lookBack(generations[cell]!, generations[cell + 1]!);
  return pairs.map(({ generation: { outcomes }, states: [first, second], weights, amounts }) => {
    const surprise = LEARNING.hopeScale * (hopeOf(outcomes[first]!) - hopeOf(outcomes[second]!));
    return { weights, amounts, surprise };
  });
}
