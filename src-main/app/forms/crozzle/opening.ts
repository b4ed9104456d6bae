import { apply, EMPTY_DOCUMENT } from '../../../../src-shared/crozzle/document';
import type { LevelName } from '../../../../src-shared/crozzle/rules/levels';
import { digestOf } from '../../../files/disk-changes';
import { nameOf } from '../../../files/file-name';
import type { InputFile } from '../../../files/read-input';
import { readInputOrBareWords } from '../../../files/read-words';
import { chooseFileToOpen } from '../../shell/file-dialogs';
import { isOpen } from '../../shell/is-open';
import { assetFile } from '../../shell/locations';
import { warn } from '../../shell/message-boxes';
import { openForm } from '../../shell/open-form';
import { bringForward } from '../../shell/windows';
import { mayOpenAsTheyAre } from './bare-words';
import { CROZZLE, WORD_LIST } from './file-types';
import { noteRecent } from './recent-store';
import { mayDropGrid } from './saving';
import type { Workspace } from './workspace';

const ONE_OF_EACH = 'Open one word list, one crozzle, or one of each.';

function namesOf(files: readonly InputFile[]): string {
  return files.map(({ path }) => nameOf(path)).join(' and ');
}

async function takeFiles(workspace: Workspace, files: readonly InputFile[]): Promise<void> {
  const list = files.find(({ kind }) => kind === 'wordlist');
  const grid = files.find(({ kind }) => kind === 'grid');
  const { listPath, gridPath, gridDigest, opened } = workspace.state;
  let document = list && grid ? EMPTY_DOCUMENT : workspace.state.document;
  if (list) document = apply(document, { kind: 'list', text: list.text });
  if (grid) document = apply(document, { kind: 'grid', text: grid.text });
  workspace.update({
    document,
    savedDocument: document,
    listPath: list?.path ?? listPath,
    gridPath: document.texts.grid === null ? null : (grid?.path ?? gridPath),
    gridDigest: grid ? digestOf(grid.text) : gridDigest,
    opened: opened + 1,
    status: `Opened ${namesOf(files)}`,
  });
  workspace.logCheck('Open');
  await noteRecent(workspace.state);
}

/** Reads before it asks or replaces anything, so that a refused file costs nothing. */
export async function openFiles(
  workspace: Workspace,
  paths: readonly string[],
  expected?: InputFile['kind'],
): Promise<void> {
  if (paths.length === 0) return;
  if (paths.length > 2) return warn(workspace.window, `${paths.length} files cannot be open at once.`, ONE_OF_EACH);
  const files: InputFile[] = [];
  for (const path of paths) {
    const file = await workspace.tryFiles('The file cannot be opened.', () => readInputOrBareWords(path, expected));
    if (file) files.push(file);
  }
  const [first, second] = files;
  if (!first) return;
  if (!(await mayOpenAsTheyAre(workspace, files))) return;
  if (first.kind === second?.kind) {
    const kinds = first.kind === 'grid' ? 'crozzles' : 'word lists';
    return warn(workspace.window, `${namesOf(files)} are both ${kinds}.`, ONE_OF_EACH);
  }
  if (await mayDropGrid(workspace)) await takeFiles(workspace, files);
}

/** For the other forms, which hand files back. */
export function openHere(workspace: Workspace, ...paths: string[]): void {
  if (!isOpen(workspace.window)) return void openForm('crozzle', paths);
  bringForward(workspace.window);
  void workspace.inTurn(() => openFiles(workspace, paths));
}

export async function openWordList(workspace: Workspace): Promise<void> {
  const path = await chooseFileToOpen(workspace.window, 'Open Word List', WORD_LIST);
  if (path !== null) await openFiles(workspace, [path], 'wordlist');
}

export async function openGrid(workspace: Workspace): Promise<void> {
  const path = await chooseFileToOpen(workspace.window, 'Open Crozzle', CROZZLE);
  if (path !== null) await openFiles(workspace, [path], 'grid');
}

export function openSample(workspace: Workspace, level: LevelName): Promise<void> {
  const paths = ['wordlist.csv', 'crozzle.txt'].map((name) => assetFile('samples', `Names ${level} ${name}`));
  return openFiles(workspace, paths);
}
