import type { ListCommand } from '../../../../src-shared/crozzle/list-draft/view';
import { askBeforeClosing } from '../../shell/closing';
import { acceptDrops, answerRequests } from '../../shell/ipc';
import { bringForward, createFormWindow } from '../../shell/windows';
import { ListEditor } from './editor';
import { attachListMenus } from './menu';
import { importFiles, importWords, takeList } from './opening';
import { mayDropList, saveList, saveListAs } from './saving';

export interface WordListOptions {
  /** A list to edit, or bare words to start from. */
  readonly text?: string;
  readonly path?: string;
  /** Takes the saved list into Crozzle. */
  use(path: string): void;
}

let current: { readonly editor: ListEditor; options: WordListOptions } | null = null;

async function saveAndUse(editor: ListEditor): Promise<void> {
  const path = await saveList(editor);
  if (path === null) return;
  current?.options.use(path);
  editor.window.close();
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
    title: 'Word List',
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
    'word-list:view': () => ({ ...editor.view, draft: editor.state.draft }),
    'word-list:edit': (draft) => editor.takeEdit(draft),
    'word-list:command': run,
  });
  acceptDrops(window, 'word-list', (paths) => editor.run(() => importFiles(editor, paths)));
  askBeforeClosing(window, async () => (await editor.run(() => mayDropList(editor))) === true);
  window.on('closed', () => (current = null));
  return editor;
}

/** Shows the one word list form, with this list in it unless the user keeps unsaved work there. */
export function openWordListForm(options: WordListOptions): void {
  const form = (current ??= { editor: createEditor(), options });
  const { editor } = form;
  bringForward(editor.window);
  void editor.run(async () => {
    const before = editor.state.file;
    if (!(await mayDropList(editor))) return;
    form.options = options;
    // Where the same list was saved just now, the text that came is already out of date.
    const { file } = editor.state;
    if (file === before || file?.path !== options.path) takeList(editor, options.text, options.path);
  });
}
