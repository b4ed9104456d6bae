import { basename } from 'node:path';
import { checkDraft, describeProblem } from '../../../../src-shared/crozzle/list-draft/check-draft';
import { OPEN_RULES } from '../../../../src-shared/crozzle/list-draft/draft';
import { listOfDraft } from '../../../../src-shared/crozzle/list-draft/held-words';
import { withoutByteOrderMark } from '../../../../src-shared/crozzle/formats/common/lines';
import { digestOf } from '../../../files/disk-changes';
import { writeAtomically } from '../../../files/write-atomically';
import { nameOf, stemOf } from '../../../files/file-name';
import { WORD_LIST } from '../crozzle/file-types';
import { chooseFileToSave, pathToSaveOver } from '../../shell/file-dialogs';
import { askToSave, warn } from '../../shell/message-boxes';
import { openForm } from '../../shell/open-form';
import { writeListCsv } from './csv';
import type { ListEditor } from './editor';
import { handOver } from './saved-lists';

function chooseName({ window, state: { file, source } }: ListEditor): Promise<string | null> {
  const name = file ? basename(file.path) : `${stemOf(source)} wordlist.csv`;
  return chooseFileToSave(window, 'Save Word List As', WORD_LIST, name);
}

function ownPath(editor: ListEditor): Promise<string | null> {
  return pathToSaveOver(editor.window, editor.state.file, () => chooseName(editor));
}

async function save(editor: ListEditor, findPath: typeof chooseName): Promise<boolean> {
  const { draft } = editor.state;
  const { file, valid } = checkDraft(draft);
  if ('obstacle' in file) {
    await warn(editor.window, 'The list cannot be saved yet.', describeProblem(file.obstacle));
    return false;
  }
  const path = await findPath(editor);
  if (path === null) return false;
  const text = writeListCsv(file.cells);
  await writeAtomically(path, text);
  editor.update({
    savedDraft: draft,
    file: { path, digest: digestOf(withoutByteOrderMark(text)) },
    status: `Saved ${nameOf(path)}${valid ? '' : ', with its problems'}`,
  });
  void handOver({ path, source: editor.state.source, isToUse: false });
  return true;
}

/** They become an unsaved change there. */
async function handBack(editor: ListEditor): Promise<boolean> {
  const { draft } = editor.state;
  const error = checkDraft(draft).problems.find(({ severity }) => severity === 'error');
  if (error) {
    await warn(editor.window, 'The words cannot be used yet.', describeProblem(error));
    return false;
  }
  await openForm('crozzle');
  if (!(await handOver({ list: listOfDraft(draft), source: editor.state.source }))) return false;
  editor.update({ savedDraft: draft, status: 'Handed to Crozzle' });
  return true;
}

/** False where the list was not saved. */
export function saveList(editor: ListEditor): Promise<boolean> {
  return editor.state.draft.level === OPEN_RULES ? handBack(editor) : save(editor, ownPath);
}

export async function saveListAs(editor: ListEditor): Promise<void> {
  if (editor.state.draft.level !== OPEN_RULES) await save(editor, chooseName);
  else await warn(editor.window, 'A word list file needs a level.', 'Choose one, and then save again.');
}

/** False where unsaved work must stay. */
export async function mayDropList(editor: ListEditor): Promise<boolean> {
  if (!editor.view.unsaved) return true;
  const answer = await askToSave(editor.window, 'this word list');
  return answer === 'save' ? saveList(editor) : answer === 'discard';
}
