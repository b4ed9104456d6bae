import { OWN_EXTENSION } from '../../../../src-shared/crozzle/formats/sets';
import { writeDraft } from '../../../../src-shared/crozzle/puzzle-draft/file';
import { digestOf, type KnownFile } from '../../../files/disk-changes';
import { chooseFileToSave, pathToSaveOver, type FileType } from '../../shell/file-dialogs';
import { askToSave } from '../../shell/message-boxes';
import { writeBeside } from '../crozzle/writing';
import type { MakerEditor } from './editor';

export const PUZZLE: FileType = { id: 'puzzle', filter: { name: 'Parlour puzzles', extensions: [OWN_EXTENSION] } };

function chooseName({ window, stem }: MakerEditor): Promise<string | null> {
  return chooseFileToSave(window, 'Save Puzzle As', PUZZLE, `${stem}.${OWN_EXTENSION}`);
}

async function save(editor: MakerEditor, file: KnownFile | null): Promise<boolean> {
  const path = await pathToSaveOver(editor.window, file, () => chooseName(editor));
  if (path === null) return false;
  const puzzle = await editor.settled();
  const text = writeDraft(puzzle);
  if (!(await writeBeside(editor, path, text, []))) return false;
  editor.update({ saved: puzzle, file: { path, digest: digestOf(text) } });
  return true;
}

/** False where the puzzle was not saved. */
export function savePuzzle(editor: MakerEditor): Promise<boolean> {
  return save(editor, editor.state.file);
}

export function savePuzzleAs(editor: MakerEditor): Promise<boolean> {
  return save(editor, null);
}

/** False where unsaved work must stay. */
export async function mayDropPuzzle(editor: MakerEditor): Promise<boolean> {
  if (!editor.unsaved) return true;
  const answer = await askToSave(editor.window, 'this puzzle');
  return answer === 'save' ? savePuzzle(editor) : answer === 'discard';
}
