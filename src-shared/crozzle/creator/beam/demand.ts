// The demand for a word: how often a pass would have laid it if it had always been free. A word's traits tell only
// part of that, since the rest depends on what else is in the list. The next pass sets its prices by it.
import { THIRDS, WORD_BY_LENGTH, WORD_DEMAND_BY_THIRD } from './features';
import { MOST_PLACED } from './records';
import { Path, wordOfMove } from './tree';
import type { Trait } from './word-traits';

/** For each third, a weight for each trait. */
export const USUAL_DEMAND_WEIGHTS = THIRDS * (WORD_DEMAND_BY_THIRD - WORD_BY_LENGTH);

/** The chance that a word is laid changes as the grid fills, so it is counted apart for this many stretches. */
const STRETCHES = 3 * THIRDS;
/** More would hardly tell more. */
const MOST_NODES_READ = 20_000;
/** A word that most states hold already has few chances to count, so this part and this many are added to them. */
const SPARE_CHANCES = { part: 0.02, count: 5 };
/** A word that is laid this often is as good as sure to be. */
const MOST_DEMAND = 3;
/** A pass with this many nodes tells as much of a word's demand as its traits do. */
const NODES_WORTH_TRAITS = 3000;

export interface Demand {
  /** By word, then by third. */
  readonly amounts: Float32Array;
  /** Of the tree that they were read from. */
  readonly nodes: number;
}

export const UNKNOWN_DEMAND: Demand = { amounts: new Float32Array(THIRDS * MOST_PLACED), nodes: 0 };

/** Each node of the tree is one step: a chance for every word that was free, and a use of one. */
export function measureDemand(tree: Int32Array, nodes: number, amounts: Float32Array): void {
  const moves = new Int32Array(MOST_PLACED);
  const path = new Path(tree, moves);
  const mostWords = path.goTo(Math.max(0, nodes - 1));
  const stretches = Array.from({ length: STRETCHES }, () => ({
    steps: 0,
    uses: new Int32Array(MOST_PLACED),
    held: new Int32Array(MOST_PLACED),
  }));
  for (let node = 1; node < nodes; node += Math.ceil(nodes / MOST_NODES_READ)) {
    const earlier = path.goTo(node) - 1;
    const stretch = stretches[Math.min(STRETCHES - 1, Math.floor((earlier * STRETCHES) / mostWords))]!;
    stretch.steps++;
    stretch.uses[wordOfMove(moves[earlier]!)]!++;
    for (let depth = 0; depth < earlier; depth++) stretch.held[wordOfMove(moves[depth]!)]!++;
  }
  amounts.fill(0);
  stretches.forEach(({ steps, uses, held }, stretch) => {
    const third = Math.floor((stretch * THIRDS) / STRETCHES);
    uses.forEach((count, word) => {
      const chances = steps - held[word]! + SPARE_CHANCES.part * steps + SPARE_CHANCES.count;
      const at = word * THIRDS + third;
      amounts[at] = Math.min(MOST_DEMAND, amounts[at]! + ((mostWords / STRETCHES) * count) / chances);
    });
  });
}

/** By third: the demand for most words with these traits, and by how much this word's is taken to exceed it. */
export function judgeDemand(
  word: number,
  traits: readonly Trait[],
  usualWeights: readonly number[],
  { amounts, nodes }: Demand,
): { usual: number; excess: number }[] {
  const trust = nodes / (nodes + NODES_WORTH_TRAITS);
  return Array.from({ length: THIRDS }, (_, third) => {
    const weightOf = (feature: number): number => usualWeights[(feature - WORD_BY_LENGTH) * THIRDS + third]!;
    const usual = traits.reduce((sum, [feature, amount]) => sum + amount * weightOf(feature), 0);
    return { usual, excess: trust * (amounts[word * THIRDS + third]! - usual) };
  });
}
