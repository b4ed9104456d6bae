import { alphabetOf } from '../alphabet';
import { pointsOfWord, type Puzzle } from '../puzzle';
import {
  ALPHABET,
  lettersByValue,
  pointsOfLetter,
  scoresCellsAlike,
  type LetterPoints,
  type Scoring,
} from '../rules/rules';
import { summarizeLetterPoints } from '../rules/wording';
import { plural } from '../text';
import { isCrossing } from './layout';
import type { Layout, Letter } from './layout';

/** One source of points. */
export interface BreakdownRow {
  readonly label: string;
  readonly points: number;
}

export function breakDown({ letters, runs }: Layout, puzzle: Puzzle): BreakdownRow[] {
  const { wordPoints } = puzzle.rules;
  const own = runs.length === 1 ? 'its own points' : 'their own points';
  const words = {
    label: `${plural(runs.length, 'word')} at ${wordPoints === 'own' ? own : wordPoints}`,
    points: runs.reduce((sum, { word }) => sum + pointsOfWord(word.text, puzzle), 0),
  };
  // Only A to Z have letter points.
  const earning = alphabetOf(puzzle.words) === null ? letters : letters.filter(({ text }) => ALPHABET.includes(text));
  return [words, ...letterRows(earning, puzzle.rules)].filter((row) => row.points > 0);
}

function letterRows(letters: readonly Letter[], scoring: Scoring): BreakdownRow[] {
  if (scoresCellsAlike(scoring)) return [plainRow(letters, 'letter', scoring.plainPoints)];
  const uncrossed = letters.filter((letter) => !isCrossing(letter));
  return [
    plainRow(uncrossed, 'uncrossed letter', scoring.plainPoints),
    ...crossingRows(letters, scoring.crossingPoints),
  ];
}

function plainRow(letters: readonly Letter[], noun: string, values: LetterPoints): BreakdownRow {
  return {
    label: `${plural(letters.length, noun)} at ${summarizeLetterPoints(values)}`,
    points: letters.reduce((sum, letter) => sum + pointsOfLetter(letter.text, values), 0),
  };
}

/** A row for each value, as letters of one value are alike to a player. */
function crossingRows(letters: readonly Letter[], values: LetterPoints): BreakdownRow[] {
  const earned = letters.filter(isCrossing).map((letter) => pointsOfLetter(letter.text, values));
  return lettersByValue(values).map(([value, group]) => {
    const count = earned.filter((points) => points === value).length;
    const on = group === ALPHABET ? '' : ` on ${group}`;
    return { label: `${plural(count, 'crossing')}${on} at ${value}`, points: count * value };
  });
}
