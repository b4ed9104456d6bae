// A file of words with no header is neither a word list nor a grid, but the Word List form can make a list of it.
import { isBareWords } from '../../../../src-shared/crozzle/list-draft/bare-words';
import { nameOf } from '../../../files/file-name';
import type { InputFile } from '../../../files/read-input';
import { ask } from '../../shell/message-boxes';
import type { Workspace } from './workspace';

/** A file that comes with a proper word list is meant as its grid, whatever it looks like. */
function bareWordsAmong(files: readonly InputFile[]): InputFile | undefined {
  const bare = files.filter(({ text }) => isBareWords(text));
  return files.some((file) => file.kind === 'wordlist' && !bare.includes(file)) ? undefined : bare[0];
}

/** Offers the Word List form for a file of bare words. True where the files are still to be opened as they are. */
export async function mayOpenAsTheyAre({ window }: Workspace, files: readonly InputFile[]): Promise<boolean> {
  const bare = bareWordsAmong(files);
  if (!bare) return true;
  const answer = await ask(window, {
    message: `${nameOf(bare.path)} holds words, but no size or level.`,
    detail: 'A word list starts with its word count, rows, columns and level. The Word List form adds them.',
    buttons: ['Make a Word List', 'Open Anyway', 'Cancel'],
  });
  if (answer === 'Make a Word List') {
    const { openWordListForm } = await import('../word-list/window');
    openWordListForm({ text: bare.text, path: bare.path });
  }
  return answer === 'Open Anyway';
}
