import { lettersByValue, pointsOfLetter, type LetterPoints, type Rules } from '../rules/rules';
import { summarizeLetterPoints } from '../rules/wording';
import { plural } from '../text';
import { isCrossing } from './layout';
import type { Layout, Letter } from './layout';

/** One source of points. */
export interface BreakdownRow {
  readonly label: string;
  readonly points: number;
}

export function breakDown({ letters, runs }: Layout, rules: Rules): BreakdownRow[] {
  const words = {
    label: `${plural(runs.length, 'word')} at ${rules.wordPoints}`,
    points: runs.length * rules.wordPoints,
  };
  const rows = [words, cellRow(letters, rules.cellPoints), ...crossingRows(letters, rules.crossingPoints)];
  return rows.filter((row) => row.points > 0);
}

function cellRow(letters: readonly Letter[], values: LetterPoints): BreakdownRow {
  return {
    label: `${plural(letters.length, 'letter')} at ${summarizeLetterPoints(values)}`,
    points: letters.reduce((sum, letter) => sum + pointsOfLetter(letter.text, values), 0),
  };
}

/** A row for each value, as letters of one value are alike to a player. */
function crossingRows(letters: readonly Letter[], values: LetterPoints): BreakdownRow[] {
  const earned = letters.filter(isCrossing).map((letter) => pointsOfLetter(letter.text, values));
  return lettersByValue(values).map(([value, group]) => {
    const count = earned.filter((points) => points === value).length;
    return { label: `${plural(count, 'crossing')} on ${group} at ${value}`, points: count * value };
  });
}
