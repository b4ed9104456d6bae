// A small crossword for the player's tests, with a phrase, a letter beyond A to Z, and a word that crosses none.
import { crosswordOf } from '../../src-shared/crozzle/crossword';

// prettier-ignore
export const CELLS = [
  'ICECREAM',
  'T  A   A',
  'E  S   P',
  'MINT    ',
  '     AÑO',
];

export const ENTRIES = [
  { text: 'ice cream', answer: 'ICECREAM', clue: 'Cold and sweet, in a cone' },
  { text: 'mint', answer: 'MINT', clue: 'A herb in toothpaste' },
  { text: 'año', answer: 'AÑO', clue: 'Twelve months in Madrid' },
  { text: 'item', answer: 'ITEM', clue: 'One thing on a list' },
  { text: 'cast', answer: 'CAST', clue: 'All the actors of a play' },
  { text: 'map', answer: 'MAP', clue: 'It shows the way' },
];

/** Across: 1 ice cream, 4 mint, 5 año. Down: 1 item, 2 cast, 3 map. */
export const CROSSWORD = crosswordOf('Odds and Ends', CELLS, ENTRIES);
