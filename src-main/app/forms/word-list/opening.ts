import { kindOfText } from '../../../../src-shared/crozzle/formats/file-kind';
import type { Source } from '../../../../src-shared/crozzle/importing/types';
import { hasHeader, isBareWords } from '../../../../src-shared/crozzle/list-draft/bare-words';
import { NEW_DRAFT } from '../../../../src-shared/crozzle/list-draft/draft';
import { openDraft, withWords } from '../../../../src-shared/crozzle/list-draft/read-draft';
import { plural } from '../../../../src-shared/crozzle/text';
import { digestOf } from '../../../files/disk-changes';
import { nameOf } from '../../../files/file-name';
import { admit } from '../../../files/read-input';
import { readSource } from '../../../files/read-words';
import { WORDS } from '../crozzle/file-types';
import { chooseFileToOpen } from '../../shell/file-dialogs';
import { send } from '../../shell/ipc';
import { isAsset } from '../../shell/locations';
import type { ListEditor } from './editor';

export function takeList(editor: ListEditor, text = '', path: string | null = null): void {
  const opened = openDraft(text);
  const { draft, isWholeFile } = opened ?? { draft: NEW_DRAFT, isWholeFile: false };
  // A sample belongs to the installed app, and stays as it came.
  const file = isWholeFile && path !== null && !isAsset(path) ? { path, digest: digestOf(text) } : null;
  editor.update({
    draft,
    savedDraft: hasHeader(text) ? draft : NEW_DRAFT,
    file,
    source: path,
    status: path === null ? 'Ready' : `Opened ${nameOf(path)}`,
  });
  if (!opened) editor.startImport({ paths: path === null ? [] : [path], sources: [text] });
}

/** A grid or a configuration is refused. */
async function readWordsOrList(path: string): Promise<Source> {
  const text = await readSource(path);
  if (typeof text !== 'string' || isBareWords(text)) return text;
  return admit({ path, text, byteCount: Buffer.byteLength(text), apparent: kindOfText(text) }, 'wordlist').text;
}

export async function importFiles(editor: ListEditor, paths: readonly string[]): Promise<void> {
  if (paths.length > 0) editor.startImport({ paths, sources: await Promise.all(paths.map(readWordsOrList)) });
}

/** All the files or none, as one step to undo. */
export function finishImport(editor: ListEditor, words: readonly string[] | null): void {
  const paths = editor.pendingImport?.paths;
  editor.pendingImport = null;
  if (!paths || !words) return;
  editor.update({
    source: editor.state.source ?? paths[0] ?? null,
    status: `Added ${plural(words.length, 'word')} from ${paths.map(nameOf).join(', ')}`,
  });
  send(editor.window, 'word-list:rewrite', withWords(editor.state.draft, words).words);
}

export async function importWords(editor: ListEditor): Promise<void> {
  const path = await chooseFileToOpen(editor.window, 'Import Words', WORDS);
  if (path !== null) await importFiles(editor, [path]);
}
