// What it costs to use a word up. The weights turn two things into that price: the word's traits, and its demand.
import type { Puzzle } from '../../puzzle';
import { ALPHABET, pointsOfLetter, type LetterPoints, type Rules } from '../../rules/rules';
import { crossingBonuses, sumOverLetters, uncrossedPoints } from '../units';
import { featureOf, LETTER_CLASSES, rangeOf, THIRDS, WORD_FEATURES } from './features';
import { MOST_PLACED } from './layout';
import { Path, wordOfMove } from './tree';

export type Trait = readonly [feature: number, amount: number];

/** The traits of each word. The divisors only bring the amounts near 1, so that one regularisation suits all. */
export function traitsOf(words: readonly string[], puzzle: Puzzle): Trait[][] {
  const { rules } = puzzle;
  const classes = letterClasses(rules);
  const bonuses = crossingBonuses(rules);
  const wordsWith = Array.from(ALPHABET, (letter) => words.filter((word) => word.includes(letter)).length);
  const densities = words.map((word) => density(word, puzzle));
  const meanDensity = sum(densities) / words.length;
  const densityRanks = ranksOf(densities);
  const shortnessRanks = ranksOf(words.map((word) => -word.length));

  function traitsOfLetter(letter: string): Trait[] {
    const ofClass = pointsOfLetter(letter, classes);
    const traits: Trait[] = [[featureOf('wordLetter', ofClass), 1]];
    const rarity = Math.ceil(Math.log2(pointsOfLetter(letter, wordsWith)));
    const { letterClass: richest, words: rarities } = WORD_FEATURES.wordRareLetter;
    const richness = ofClass - (LETTER_CLASSES.length - richest.length);
    if (richness >= 0 && rarity < rarities.length) traits.push([featureOf('wordRareLetter', richness, rarity), 1]);
    return traits;
  }

  return words.map((word, index): Trait[] => [
    [featureOf('wordByLength', word.length - 2), 1],
    ...Array.from(word).flatMap(traitsOfLetter),
    [featureOf('wordEnd', pointsOfLetter(word.charAt(0), classes)), 1],
    [featureOf('wordEnd', pointsOfLetter(word.slice(-1), classes)), 1],
    [featureOf('wordSpacedPoints'), spacedPoints(word, bonuses) / 16],
    [featureOf('wordDensity'), (2 * densities[index]!) / meanDensity - 2],
    [featureOf('wordCommonness'), (2 * sumOverLetters(word, wordsWith)) / words.length - word.length / 2],
    [featureOf('wordByDensityRank', densityRanks[index]!), 1],
    [featureOf('wordByShortnessRank', shortnessRanks[index]!), 1],
  ]);
}

/** By letter. A crossing of the first class earns a point, and one of each later class twice as much. */
export function letterClasses(rules: Rules): number[] {
  const richest = LETTER_CLASSES.length - 1;
  return crossingBonuses(rules).map((points) => Math.min(richest, Math.round(Math.log2(Math.max(1, points)))));
}

/** Points for each cell of room. A crossing's points are shared by two words. */
export function density(word: string, puzzle: Puzzle): number {
  return (uncrossedPoints(word, puzzle) + spacedPoints(word, crossingBonuses(puzzle.rules)) / 2) / (word.length + 1);
}

/** The most that a word's crossings can score where no two are neighbours, as few ever are. */
function spacedPoints(word: string, bonuses: LetterPoints): number {
  let [withLast, withoutLast] = [0, 0];
  for (const letter of word) {
    [withLast, withoutLast] = [withoutLast + pointsOfLetter(letter, bonuses), Math.max(withLast, withoutLast)];
  }
  return Math.max(withLast, withoutLast);
}

/** The label of each value's rank, from the highest. Equal values share their mean rank. */
function ranksOf(values: readonly number[]): number[] {
  const highestFirst = values.toSorted((a, b) => b - a);
  return values.map((value) => {
    const ahead = (highestFirst.indexOf(value) + highestFirst.lastIndexOf(value) + 1) / 2;
    return Math.floor(Math.sqrt(ahead) * 0.75);
  });
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

// Demand: how often an iteration would have laid a word if it had always been free. Its traits tell only part of that,
// since the rest depends on what else is in the list. So each iteration measures it for the next.

/** The chance that a word is laid changes as the grid fills, so it is counted apart for this many stretches. */
const STRETCHES = 3 * THIRDS.length;
/** More would hardly tell more. */
const MOST_NODES_READ = 20_000;
/** A word that most states hold already has few chances to count, so this part and this many are added to them. */
const SPARE_CHANCES = { part: 0.02, count: 5 };
/** A word that is laid this often is as good as sure to be. */
const MOST_DEMAND = 3;
/** An iteration with this many nodes tells as much of a word's demand as its traits do. */
const NODES_WORTH_TRAITS = 3000;

export const TRAITS = rangeOf(WORD_FEATURES);
export const DEMAND_AMOUNTS = THIRDS.length * MOST_PLACED;

export interface Demand {
  /** By word, then by third of the way to a full grid. */
  readonly amounts: Float32Array;
  /** Of the tree that they were read from. */
  readonly nodes: number;
}

export const UNKNOWN_DEMAND: Demand = { amounts: new Float32Array(DEMAND_AMOUNTS), nodes: 0 };

/** Each node of the tree is one step: a chance for every word that was free, and a use of one. */
export function measureDemand(tree: Int32Array, nodes: number): Demand {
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
  const amounts = new Float32Array(DEMAND_AMOUNTS);
  stretches.forEach(({ steps, uses, held }, stretch) => {
    const third = Math.floor((stretch * THIRDS.length) / STRETCHES);
    uses.forEach((count, word) => {
      const chances = steps - held[word]! + SPARE_CHANCES.part * steps + SPARE_CHANCES.count;
      const at = word * THIRDS.length + third;
      amounts[at] = Math.min(MOST_DEMAND, amounts[at]! + ((mostWords / STRETCHES) * count) / chances);
    });
  });
  return { amounts, nodes };
}

/** By third: the demand for most words with these traits, and by how much this word's is taken to exceed it. */
export function judgeDemand(
  word: number,
  traits: readonly Trait[],
  usualWeights: readonly number[],
  { amounts, nodes }: Demand,
): { usual: number; excess: number }[] {
  const trust = nodes / (nodes + NODES_WORTH_TRAITS);
  return THIRDS.map((_, third) => {
    const weightOf = (feature: number): number => usualWeights[(feature - TRAITS.first) * THIRDS.length + third]!;
    const usual = sum(traits.map(([feature, amount]) => amount * weightOf(feature)));
    return { usual, excess: trust * (amounts[word * THIRDS.length + third]! - usual) };
  });
}
