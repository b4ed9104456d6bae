import { hasHeader } from '../../../../src-shared/crozzle/list-draft/bare-words';
import { checkDraft } from '../../../../src-shared/crozzle/list-draft/check-draft';
import { NEW_DRAFT, openDraft, withWordsOf } from '../../../../src-shared/crozzle/list-draft/draft';
import { plural } from '../../../../src-shared/crozzle/text';
import { digestOf } from '../../../files/disk-changes';
import { nameOf } from '../../../files/file-name';
import { readInputOrBareWords } from '../../../files/read-words';
import { WORD_LIST } from '../crozzle/file-types';
import { chooseFileToOpen } from '../../shell/file-dialogs';
import { send } from '../../shell/ipc';
import { isAsset } from '../../shell/locations';
import type { ListEditor } from './editor';

export function takeList(editor: ListEditor, text = '', path: string | null = null): void {
  const { draft, isWholeFile } = openDraft(text);
  // A sample belongs to the installed app, and stays as it came.
  const file = isWholeFile && path !== null && !isAsset(path) ? { path, digest: digestOf(text) } : null;
  editor.update({
    draft,
    savedDraft: hasHeader(text) ? draft : NEW_DRAFT,
    file,
    source: path,
    status: path === null ? 'Ready' : `Opened ${nameOf(path)}`,
  });
}

/** All the files or none, as one step to undo. */
export async function importFiles(editor: ListEditor, paths: readonly string[]): Promise<void> {
  const [first] = paths;
  if (first === undefined) return;
  const files = await Promise.all(paths.map((path) => readInputOrBareWords(path, 'wordlist')));
  const texts = files.map(({ text }) => text);
  const added = texts.reduce((sum, text) => sum + checkDraft(openDraft(text).draft).wordCount, 0);
  editor.update({
    source: editor.state.source ?? first,
    status: `Added ${plural(added, 'word')} from ${paths.map(nameOf).join(', ')}`,
  });
  send(editor.window, 'word-list:rewrite', texts.reduce(withWordsOf, editor.state.draft).words);
}

export async function importWords(editor: ListEditor): Promise<void> {
  const path = await chooseFileToOpen(editor.window, 'Import Words', WORD_LIST);
  if (path !== null) await importFiles(editor, [path]);
}
