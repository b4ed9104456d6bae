import { hasHeader } from '../../../../src-shared/crozzle/list-draft/bare-words';
import { checkDraft } from '../../../../src-shared/crozzle/list-draft/check-draft';
import { NEW_DRAFT, openDraft, withWordsOf } from '../../../../src-shared/crozzle/list-draft/draft';
import { plural } from '../../../../src-shared/crozzle/text';
import { digestOf } from '../../../files/disk-changes';
import { nameOf } from '../../../files/file-name';
import { readInputOrBareWords } from '../crozzle/bare-words';
import { WORD_LIST } from '../crozzle/file-types';
import { chooseFileToOpen } from '../../shell/file-dialogs';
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

export async function importFiles(editor: ListEditor, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const { text } = await readInputOrBareWords(path, 'wordlist');
    const { draft: before, source } = editor.state;
    const draft = withWordsOf(before, text);
    const added = checkDraft(openDraft(text).draft).wordCount;
    editor.update({ draft, source: source ?? path, status: `Added ${plural(added, 'word')} from ${nameOf(path)}` });
  }
}

export async function importWords(editor: ListEditor): Promise<void> {
  const path = await chooseFileToOpen(editor.window, 'Import Words', WORD_LIST);
  if (path !== null) await importFiles(editor, [path]);
}
