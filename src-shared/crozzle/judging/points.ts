import { ALPHABET } from '../levels';
import type { LetterPoints, Level } from '../levels';
import { plural } from '../text';
import { isCrossing } from './layout';
import type { Layout, Letter } from './layout';

/** One source of points. */
export interface BreakdownRow {
  readonly label: string;
  readonly points: number;
}

export function breakDown({ letters, runs }: Layout, level: Level): BreakdownRow[] {
  const words = {
    label: `${plural(runs.length, 'word')} at ${level.wordPoints}`,
    points: runs.length * level.wordPoints,
  };
  const rows = [words, cellRow(letters, level.cellPoints), ...crossingRows(letters, level.crossingPoints)];
  return rows.filter((row) => row.points > 0);
}

export function valueOf(letter: string, values: LetterPoints): number {
  return values[letter.charCodeAt(0) - ALPHABET.charCodeAt(0)] ?? 0;
}

function cellRow(letters: readonly Letter[], values: LetterPoints): BreakdownRow {
  const [a, z] = [valueOf('A', values), valueOf('Z', values)];
  return {
    label: `${plural(letters.length, 'letter')} at ${a === z ? a : `A=${a} to Z=${z}`}`,
    points: letters.reduce((sum, letter) => sum + valueOf(letter.text, values), 0),
  };
}

/** A row for each value, as letters of one value are alike to a player. */
function crossingRows(letters: readonly Letter[], values: LetterPoints): BreakdownRow[] {
  const earned = letters.filter(isCrossing).map((letter) => valueOf(letter.text, values));
  return [...new Set(values)]
    .sort((a, b) => a - b)
    .map((value) => {
      const group = Array.from(ALPHABET).filter((letter) => valueOf(letter, values) === value);
      const count = earned.filter((points) => points === value).length;
      return { label: `${plural(count, 'crossing')} on ${group.join('')} at ${value}`, points: count * value };
    });
}
