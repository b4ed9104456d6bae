import { crosswordOfDocument, notesOf } from '../../../../src-shared/crozzle/document';
import { BLANK } from '../../../../src-shared/crozzle/puzzle';
import { warn } from '../../shell/message-boxes';
import type { Workspace } from '../crozzle/workspace';
import { openSolve } from './window';

/** Several times what 1,000 words take. Only a grid that is pasted full of letters has more. */
const MOST_LETTERS = 20_000;

/** Plays the grid as it stands: as the Puzzle Maker saved it, or else as a crossword if it has clues. */
export async function solveCrozzle({ window, state, stem }: Workspace): Promise<void> {
  const crossword = crosswordOfDocument(state.document, stem === 'Untitled' ? 'Crozzle' : stem);
  const refuse = (cause: string): Promise<void> => warn(window, 'This grid cannot be solved as a puzzle.', cause);
  if (crossword.words.length === 0) return refuse('It has no word.');
  if (crossword.cells.join('').replaceAll(BLANK, '').length > MOST_LETTERS) {
    return refuse(`It has more than ${MOST_LETTERS.toLocaleString('en')} letters.`);
  }
  const { sheet } = notesOf(state.document);
  openSolve(crossword, sheet?.kind ?? 'crossword', sheet);
}
