// Someone's own words are neither a word list nor a grid, but other forms can make a puzzle or a list of them.
import { extname } from 'node:path';
import { givesTerms } from '../../../../src-shared/crozzle/formats/read';
import { isBareWords } from '../../../../src-shared/crozzle/list-draft/bare-words';
import { nameOf } from '../../../files/file-name';
import type { FileSet } from '../../../files/file-set';
import { ask } from '../../shell/message-boxes';
import type { Workspace } from './workspace';

const MAKE_PUZZLE = 'Make a Puzzle';
const ABOUT_MAKER = 'The Puzzle Maker turns words, with or without clues, into a crossword to print or share.';

async function makePuzzleOf(path: string): Promise<void> {
  (await import('../maker/window')).makePuzzleOf(path);
}

/** Where a proper word list or a crozzle gives the size, a file is meant as its other half, whatever it looks like. */
function bareWordsAmong(given: FileSet, { grid }: FileSet): FileSet['wordlist'] {
  if (grid && givesTerms(grid.text)) return null;
  const file = given.wordlist ?? given.grid;
  return file && isBareWords(file.text) ? file : null;
}

/**
 * Offers the Puzzle Maker and the Word List form for a file of bare words. True where the files are still to be opened
 * as they are. `all` adds the open files that would go on with the given ones.
 */
export async function mayOpenAsTheyAre({ window }: Workspace, given: FileSet, all: FileSet): Promise<boolean> {
  const bare = bareWordsAmong(given, all);
  if (!bare) return true;
  const answer = await ask(window, {
    message: `${nameOf(bare.path)} holds words, but no size or level.`,
    detail: `${ABOUT_MAKER}\n\nA contest's word list starts with its word count, rows, columns and level. The Word List form adds them.\n\nIf this is a 2017 word list, open the crozzle that names it instead.`,
    buttons: [MAKE_PUZZLE, 'Make a Word List', 'Open Anyway', 'Cancel'],
  });
  if (answer === MAKE_PUZZLE) await makePuzzleOf(bare.path);
  if (answer === 'Make a Word List') {
    const { openWordListForm } = await import('../word-list/window');
    openWordListForm({ text: bare.text, path: bare.path });
  }
  return answer === 'Open Anyway';
}

/** Offers the Puzzle Maker for a workbook that comes alone, and says whether it was one. */
export async function offerForWorkbook({ window }: Workspace, [path, ...others]: readonly string[]): Promise<boolean> {
  if (path === undefined || others.length > 0 || extname(path).toLowerCase() !== '.xlsx') return false;
  const answer = await ask(window, {
    message: `${nameOf(path)} is a workbook, which Crozzle does not check.`,
    detail: `${ABOUT_MAKER}\n\nIf this is a contest's word list, save it as CSV UTF-8, and open that file.`,
    buttons: [MAKE_PUZZLE, 'Cancel'],
  });
  if (answer === MAKE_PUZZLE) await makePuzzleOf(path);
  return true;
}
