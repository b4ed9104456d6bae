import type { Crossword } from '../crossword';
import { layOut } from '../judging/layout';
import type { Cell } from '../puzzle';
import type { PuzzleKind } from '../sheet/worksheet';
import { chooseStarters } from './starters';

/**
 * The cells whose letters a solver is given, in reading order, so that the listed words fit in one way only.
 * A fill-in lists every word. A crossword lists those without a clue, and its clues tell the others.
 */
export function givenCells({ cells, words }: Crossword, kind: PuzzleKind = 'fill-in'): Cell[] {
  const layout = layOut(cells);
  const clued = new Set(
    kind === 'crossword' ? words.filter(({ clue }) => clue !== null).map(({ answer }) => answer) : [],
  );
  const known = layout.runs.filter(({ word }) => clued.has(word.text)).flatMap(({ letters }) => letters);
  const given = new Set(chooseStarters(layout, { known }));
  return layout.letters.filter((letter) => given.has(letter)).map(({ row, column }) => ({ row, column }));
}
