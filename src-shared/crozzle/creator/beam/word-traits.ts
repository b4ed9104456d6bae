// What is particular to each word of a list. The weights turn these into the price of using the word up.
import { ALPHABET, sharedWordPoints, type Rules } from '../../rules/rules';
import * as feature from './features';

export type Trait = readonly [feature: number, amount: number];

/** Each class has twice the crossing points of the last. */
export function letterClasses({ crossingPoints }: Rules): number[] {
  const most = Math.max(...crossingPoints);
  return crossingPoints.map((points) => Math.max(0, feature.CLASSES - 1 + Math.round(Math.log2(points / most))));
}

export function pointsOf(word: string, points: readonly number[]): number[] {
  return Array.from(word, (letter) => points[ALPHABET.indexOf(letter)] ?? 0);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The most that a word's crossings can score where no two are neighbours, as few ever are. */
function spacedPoints(word: string, rules: Rules): number {
  let [withLast, withoutLast] = [0, 0];
  for (const points of pointsOf(word, rules.crossingPoints)) {
    [withLast, withoutLast] = [withoutLast + points, Math.max(withLast, withoutLast)];
  }
  return Math.max(withLast, withoutLast);
}

/** Points for each cell of room. A crossing's points are shared by two words. */
export function density(word: string, rules: Rules): number {
  return (sharedWordPoints(rules) + spacedPoints(word, rules) / 2) / (word.length + 1);
}

/** Where each value stands among all: the first few are told apart, and later ones ever more coarsely. */
function ranksOf(values: readonly number[]): number[] {
  const highestFirst = values.toSorted((a, b) => b - a);
  return values.map((value) => {
    const ahead = (highestFirst.indexOf(value) + highestFirst.lastIndexOf(value) + 1) / 2;
    return Math.min(feature.TALLIES - 1, Math.floor(Math.sqrt(ahead) * 0.75));
  });
}

export function wordTraits(words: readonly string[], rules: Rules): Trait[][] {
  const classes = letterClasses(rules);
  const wordsWith = Array.from(ALPHABET, (letter) => words.filter((word) => word.includes(letter)).length);
  const densities = words.map((word) => density(word, rules));
  const densityRanks = ranksOf(densities);
  const shortnessRanks = ranksOf(words.map((word) => -word.length));
  const meanDensity = sum(densities) / words.length;

  function letterTraits(letter: string): Trait[] {
    const at = ALPHABET.indexOf(letter);
    const ofClass = classes[at] ?? 0;
    const traits: Trait[] = [[feature.WORD_LETTER_BY_CLASS + ofClass, 1]];
    const rarity = Math.ceil(Math.log2(wordsWith[at] ?? 1));
    const richness = ofClass - (feature.CLASSES - 2);
    if (richness >= 0 && rarity < 4) traits.push([feature.WORD_LETTER_BY_RARITY + 4 * richness + rarity, 1]);
    return traits;
  }

  return words.map((word, index): Trait[] => [
    [feature.WORD_BY_LENGTH + Math.min(feature.LENGTHS - 1, word.length - 2), 1],
    ...Array.from(word).flatMap(letterTraits),
    ...pointsOf(word.charAt(0) + word.slice(-1), classes).map((ofClass): Trait => [
      feature.WORD_END_BY_CLASS + ofClass,
      1,
    ]),
    [feature.WORD_SPACED_POINTS, spacedPoints(word, rules) / 16],
    [feature.WORD_DENSITY, (2 * (densities[index] ?? 0)) / meanDensity - 2],
    [feature.WORD_COMMONNESS, (2 * sum(pointsOf(word, wordsWith))) / words.length - word.length / 2],
    [feature.WORD_BY_DENSITY_RANK + (densityRanks[index] ?? 0), 1],
    [feature.WORD_BY_SHORTNESS_RANK + (shortnessRanks[index] ?? 0), 1],
  ]);
}
