// Weights and margins are in points, and were fitted under some table of points. Doubling every point changes nothing
// about which crozzle is best, so a search gets its puzzle in the units that its weights know.
import { pointsOfWord, type Puzzle, type Size } from '../puzzle';
import { pointsOfLetter, type LetterPoints, type Scoring } from '../rules/rules';

export type List = Omit<Puzzle, keyof Size>;

/** About this part of a word's letters is crossed in a good crozzle. */
const CROSSED = 0.45;
/** Points that are within this factor of the weights' own need no scaling. */
const NEAR_ENOUGH = 1.2;

/** What the list's words earn together, roughly. A crossing's points are shared by two words. */
function worthOf(puzzle: List): number {
  const { plainPoints, crossingPoints } = puzzle.rules;
  const ofLetters = plainPoints.map((plain, at) => (1 - CROSSED) * plain + (CROSSED / 2) * crossingPoints[at]!);
  return puzzle.words.reduce((sum, word) => sum + pointsOfWord(word, puzzle) + sumOverLetters(word, ofLetters), 0);
}

/** The same puzzle, with points about as large as these. They are rounded, so only the judge has its true score. */
export function inUnitsOf<Given extends List>(scoring: Scoring, puzzle: Given): Given {
  const { rules, ownPoints } = puzzle;
  const ratio = worthOf({ ...puzzle, rules: { ...rules, ...scoring } }) / worthOf(puzzle);
  if (!Number.isFinite(ratio) || Math.max(ratio, 1 / ratio) < NEAR_ENOUGH) return puzzle;
  // A whole factor loses nothing to rounding.
  const factor = ratio > 1 ? Math.round(ratio) : ratio;
  const scaled = (points: number): number => Math.round(points * factor);
  return {
    ...puzzle,
    ownPoints: ownPoints && Object.fromEntries(Object.entries(ownPoints).map(([word, own]) => [word, scaled(own)])),
    rules: {
      ...rules,
      wordPoints: rules.wordPoints === 'own' ? 'own' : scaled(rules.wordPoints),
      plainPoints: rules.plainPoints.map(scaled),
      crossingPoints: rules.crossingPoints.map(scaled),
    },
  };
}

/** The model whose points differ least from the puzzle's, once those are in its units. */
export function nearestModel<Model extends { readonly fittedFor: Scoring }>(
  puzzle: List,
  models: readonly Model[],
): Model {
  const distances = models.map(({ fittedFor }) => distance(inUnitsOf(fittedFor, puzzle), fittedFor));
  return models[distances.indexOf(Math.min(...distances))]!;
}

/** In points: what an average word earns uncrossed, and what a crossing of an average letter adds. */
function distance(puzzle: List, scoring: Scoring): number {
  const { words, rules } = puzzle;
  const other = { rules: { ...rules, ...scoring } };
  const ofWords = words.reduce((sum, word) => sum + uncrossedPoints(word, puzzle) - uncrossedPoints(word, other), 0);
  const others = crossingBonuses(scoring);
  const ofCrossings = crossingBonuses(rules).reduce((sum, bonus, at) => sum + Math.abs(bonus - others[at]!), 0);
  return Math.abs(ofWords) / Math.max(1, words.length) + ofCrossings / others.length;
}

export function uncrossedPoints(word: string, puzzle: Pick<Puzzle, 'rules' | 'ownPoints'>): number {
  return pointsOfWord(word, puzzle) + sumOverLetters(word, puzzle.rules.plainPoints);
}

/** By letter: how much more two words earn for crossing at it, or 0. */
export function crossingBonuses({ plainPoints, crossingPoints }: Scoring): number[] {
  return crossingPoints.map((points, at) => Math.max(0, points - 2 * plainPoints[at]!));
}

export function sumOverLetters(word: string, byLetter: LetterPoints): number {
  return Array.from(word).reduce((sum, letter) => sum + pointsOfLetter(letter, byLetter), 0);
}
