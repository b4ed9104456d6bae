import { crosswordOfDocument } from '../../../../src-shared/crozzle/document';
import { BLANK } from '../../../../src-shared/crozzle/puzzle';
import { hasClues } from '../../../../src-shared/crozzle/sheet/worksheet';
import { warn } from '../../shell/message-boxes';
import type { Workspace } from '../crozzle/workspace';
import { openSolve } from './window';

/** Several times what 1,000 words take. Only a grid that is pasted full of letters has more. */
const MOST_LETTERS = 20_000;

/** Plays the grid as it stands: as a crossword if its words have clues, and otherwise as a fill-in. */
export async function solveCrozzle({ window, state, stem }: Workspace): Promise<void> {
  const crossword = crosswordOfDocument(state.document, stem === 'Untitled' ? 'Crozzle' : stem);
  const refuse = (cause: string): Promise<void> => warn(window, 'This grid cannot be solved as a puzzle.', cause);
  if (crossword.words.length === 0) return refuse('It has no word.');
  if (crossword.cells.join('').replaceAll(BLANK, '').length > MOST_LETTERS) {
    return refuse(`It has more than ${MOST_LETTERS.toLocaleString('en')} letters.`);
  }
  openSolve(crossword, hasClues(crossword) ? 'crossword' : 'fill-in');
}
