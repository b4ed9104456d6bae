// What the Suggestions box says, for a word or a cell.
import { boardOf, type Board } from '../../../src-shared/crozzle/advice/board';
import type { Fit } from '../../../src-shared/crozzle/advice/fit';
import { isFree, placesFor, wordsThrough } from '../../../src-shared/crozzle/advice/places';
import type { Report } from '../../../src-shared/crozzle/check';
import { placeOf } from '../../../src-shared/crozzle/messages';
import type { Cell } from '../../../src-shared/crozzle/puzzle';
import { excerpt, plural } from '../../../src-shared/crozzle/text';
import { rememberLast } from '../../../src-shared/remember-last';

export type Subject = { word: string } | { cell: Cell } | null;

export interface Advice {
  readonly summary: string;
  readonly fits: readonly Fit[];
}

// The cursor moves many times over one grid.
const boardFor = rememberLast(boardOf);

export function advise({ puzzle, cells }: Report, subject: Subject): Advice {
  if (!puzzle) return { summary: 'Suggestions need a valid word list.', fits: [] };
  if (!subject) return { summary: 'Choose a word or a cell.', fits: [] };
  const board = boardFor(puzzle, cells);
  return 'word' in subject ? adviseOnWord(board, subject.word) : adviseOnCell(board, subject.cell);
}

export function describeFit({ word, gain, crosses }: Fit): string {
  const points = gain < 0 ? String(gain) : `+${gain}`;
  return `${points} ${excerpt(word.text)} ${word.direction}, ${placeOf(word)}${crosses ? '' : ', uncrossed'}`;
}

function adviseOnWord(board: Board, text: string): Advice {
  const fits = placesFor(board, text);
  return { summary: `${excerpt(text)} ${describePlaces(board, text, fits.length)}.`, fits };
}

function describePlaces(board: Board, text: string, count: number): string {
  const { uses, layout } = board;
  if (uses.has(text) && !isFree(board, text)) return 'is in the grid';
  if (uses.has(text)) return `is in the grid, and fits again ${count > 0 ? `in ${plural(count, 'place')}` : 'nowhere'}`;
  if (layout.letters.length === 0) return count > 0 ? 'fits anywhere, such as in the middle' : 'does not fit the grid';
  return count > 0 ? `fits in ${plural(count, 'place')}` : 'joins the grid nowhere';
}

function adviseOnCell(board: Board, cell: Cell): Advice {
  const fits = wordsThrough(board, cell);
  const count = new Set(fits.map(({ word }) => word.text)).size;
  const words = count === 0 ? 'No word' : plural(count, 'word');
  return { summary: `${words} ${count > 1 ? 'fit' : 'fits'} at ${placeOf(cell)}.`, fits };
}
