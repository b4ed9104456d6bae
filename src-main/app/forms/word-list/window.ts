import { OPEN_RULES } from '../../../../src-shared/crozzle/list-draft/draft';
import { draftOfList } from '../../../../src-shared/crozzle/list-draft/held-words';
import type { ListCommand } from '../../../../src-shared/crozzle/list-draft/view';
import type { Backup } from '../../shell/backups/format';
import { askBeforeClosing } from '../../shell/closing';
import { acceptDrops, answerRequests } from '../../shell/ipc';
import { isOpen } from '../../shell/is-open';
import { openForm } from '../../shell/open-form';
import { bringForward, createFormWindow } from '../../shell/windows';
import { ListEditor, type EditorState } from './editor';
import { attachListMenus } from './menu';
import { finishImport, importFiles, importWords, takeList } from './opening';
import { handOver, type HeldWords } from './saved-lists';
import { mayDropList, saveList, saveListAs } from './saving';

let current: ListEditor | null = null;

async function saveAndUse(editor: ListEditor): Promise<void> {
  if (!(await saveList(editor))) return;
  await openForm('crozzle');
  const { file, source, draft } = editor.state;
  if (file && draft.level !== OPEN_RULES) void handOver({ path: file.path, source, isToUse: true });
  if (isOpen(editor.window)) editor.window.close();
}

async function mayClose(editor: ListEditor): Promise<boolean> {
  const agreed = (await editor.run(() => mayDropList(editor))) === true;
  if (agreed) await editor.backups.finish();
  return agreed;
}

const ACTIONS: Readonly<Record<ListCommand, (editor: ListEditor) => unknown>> = {
  import: importWords,
  save: saveList,
  'save-as': saveListAs,
  use: saveAndUse,
  close: ({ window }) => window.close(),
};

function createEditor(): ListEditor {
  const window = createFormWindow({
    form: 'word-list',
    width: 780,
    height: 560,
    minWidth: 480,
    minHeight: 380,
  });
  const editor = new ListEditor(window);
  const run = async (command: ListCommand): Promise<void> => {
    await editor.run(() => ACTIONS[command](editor));
  };
  attachListMenus(window, run);
  answerRequests(window, 'word-list', {
    'word-list:view': () => ({ ...editor.view, draft: editor.state.draft, sources: editor.pendingImport?.sources }),
    'word-list:edit': (draft) => editor.takeEdit(draft),
    'word-list:replace': (text) => window.webContents.replace(text),
    'word-list:imported': (words) => finishImport(editor, words),
    'word-list:command': run,
  });
  acceptDrops(window, 'word-list', (paths) => editor.run(() => importFiles(editor, paths)));
  askBeforeClosing(window, () => mayClose(editor));
  window.on('closed', () => (current = null));
  return editor;
}

/** Shows the one word list form, and has `fill` put a list in it unless the user keeps unsaved work there. */
function showForm(fill: (editor: ListEditor, justSaved: string | undefined) => void): void {
  const editor = (current ??= createEditor());
  bringForward(editor.window);
  void editor.run(async () => {
    const before = editor.state.file;
    if (await mayDropList(editor)) fill(editor, editor.state.file === before ? undefined : editor.state.file?.path);
  });
}

/** The text is a list to edit, or bare words to start from. */
export function openWordListForm({ text, path }: { readonly text?: string; readonly path?: string }): void {
  showForm((editor, justSaved) => {
    // Where the same list was saved just now, the text that came is already out of date.
    if (justSaved === undefined || justSaved !== path) takeList(editor, text, path);
  });
}

export function openHeldWords({ list, source }: HeldWords): void {
  const draft = draftOfList(list);
  showForm((editor) => editor.update({ draft, savedDraft: draft, file: null, source, status: 'Ready' }));
}

export function recoverWordList(backup: Backup, state: Omit<EditorState, 'status'>): void {
  showForm((editor) => {
    editor.backups.adopt(backup);
    editor.update({ ...state, status: 'Recovered unsaved work' });
  });
}
