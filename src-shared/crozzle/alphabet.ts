// Which letters a document's grid may hold. A contest has A to Z; a puzzle of someone's own words may have any.
import { rememberLast } from '../remember-last';
import { respell } from './formats/common/spelling';
import { capitalOf, isCellLetter } from './letters';
import { BLANK, type Cells } from './puzzle';

/** Null for A to Z. Otherwise any letter or digit may stand in a cell, and these are the ones that the words use. */
export type Alphabet = string | null;

const BEYOND_A_TO_Z = /[^A-Z ]/g;

/** Remembered, as a grid is checked against the same words at every keystroke. */
export const alphabetOf = rememberLast((words: readonly string[]): Alphabet => {
  const letters = words.join('');
  return letters.search(BEYOND_A_TO_Z) < 0 ? null : [...new Set(letters)].join('');
});

function onlyLettersOfRow(row: string, alphabet: Alphabet): string {
  return row.replace(BEYOND_A_TO_Z, (unit) => (alphabet !== null && isCellLetter(unit) ? unit : BLANK));
}

/** The grid with a blank for each cell that holds no letter of the alphabet. */
export function onlyLetters(cells: Cells, alphabet: Alphabet): Cells {
  return cells.map((row) => onlyLettersOfRow(row, alphabet));
}

/** Whether each cell is a letter of the alphabet, or blank. */
export function isInAlphabet(row: string, alphabet: Alphabet): boolean {
  return alphabet === null ? row.search(BEYOND_A_TO_Z) < 0 : onlyLettersOfRow(row, alphabet) === row;
}

/** What a typed character puts in the grid: Ñ in a Spanish puzzle, but N in a contest. Null for nothing. */
export function lettersTyped(character: string, alphabet: Alphabet): string | null {
  return alphabet === null ? respell(character) : capitalOf(character, alphabet);
}
