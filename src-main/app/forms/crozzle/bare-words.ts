// A file of words with no header is neither a word list nor a grid, but the Word List form can make a list of it.
import { givesTerms } from '../../../../src-shared/crozzle/formats/read';
import { isBareWords } from '../../../../src-shared/crozzle/list-draft/bare-words';
import { nameOf } from '../../../files/file-name';
import type { FileSet } from '../../../files/file-set';
import { ask } from '../../shell/message-boxes';
import type { Workspace } from './workspace';

/** Where a proper word list or a crozzle gives the size, a file is meant as its other half, whatever it looks like. */
function bareWordsAmong(given: FileSet, { grid }: FileSet): FileSet['wordlist'] {
  if (grid && givesTerms(grid.text)) return null;
  const file = given.wordlist ?? given.grid;
  return file && isBareWords(file.text) ? file : null;
}

/**
 * Offers the Word List form for a file of bare words. True where the files are still to be opened as they are.
 * `all` adds the open files that would go on with the given ones.
 */
export async function mayOpenAsTheyAre({ window }: Workspace, given: FileSet, all: FileSet): Promise<boolean> {
  const bare = bareWordsAmong(given, all);
  if (!bare) return true;
  const answer = await ask(window, {
    message: `${nameOf(bare.path)} holds words, but no size or level.`,
    detail:
      'A word list starts with its word count, rows, columns and level. The Word List form adds them.\n\nIf this is a 2017 word list, open the crozzle that names it instead.',
    buttons: ['Make a Word List', 'Open Anyway', 'Cancel'],
  });
  if (answer === 'Make a Word List') {
    const { openWordListForm } = await import('../word-list/window');
    openWordListForm({ text: bare.text, path: bare.path });
  }
  return answer === 'Open Anyway';
}
