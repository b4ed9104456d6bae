import { givesTerms } from '../../../../src-shared/crozzle/formats/read';
import { listed } from '../../../../src-shared/listed';
import { nameOf } from '../../../files/file-name';
import { readFileSet, type FileSet } from '../../../files/file-set';
import { readInput } from '../../../files/read-input';
import { readInputOrBareWords } from '../../../files/read-words';
import { chooseFileToOpen } from '../../shell/file-dialogs';
import { warn } from '../../shell/message-boxes';
import { bringForward } from '../../shell/windows';
import { mayOpenAsTheyAre, offerForWorkbook } from './bare-words';
import { mayDropAll, mayLeaveGridFile } from './dropping';
import { CROZZLE, WORDS } from './file-types';
import { noteRecent } from './recent-store';
import { completed, termsSourceOf, withConfiguration, withGrid, workOf, type OpenWork } from './work';
import type { Workspace } from './workspace';

/** A crozzle, its word list and its configuration. */
const MOST_FILES = 3;
const REFUSED = 'The file cannot be opened.';

type Expected = 'wordlist' | 'grid';

/** A list that is chosen as a grid is refused, and so is the reverse. Any other file is taken for what it is. */
async function readGiven(paths: readonly string[], expected?: Expected): Promise<FileSet> {
  const files = await readFileSet(paths, { expected });
  const other = expected && !files[expected] ? (files.grid ?? files.wordlist) : null;
  if (!expected || !other || givesTerms(other.text)) return files;
  return { wordlist: null, rules: null, grid: null, [expected]: await readInputOrBareWords(other.path, expected) };
}

/** Null where the user keeps what is open. Each case asks only about the work that it replaces. */
async function workWith(workspace: Workspace, given: FileSet): Promise<OpenWork | null> {
  const { wordlist, rules, grid } = given;
  if (!(await mayOpenAsTheyAre(workspace, given, completed(workspace.state, given)))) return null;
  if (rules && !wordlist && !grid) {
    await workspace.state.run?.stop();
    const mayGo = workspace.state.document.rules === null || (await mayDropAll(workspace));
    return mayGo ? withConfiguration(workspace.state, rules) : null;
  }
  if (grid && !wordlist && !rules && !givesTerms(grid.text)) {
    return (await mayLeaveGridFile(workspace)) ? withGrid(workspace.state, grid) : null;
  }
  return (await mayDropAll(workspace)) ? workOf(completed(workspace.state, given)) : null;
}

async function show(workspace: Workspace, work: OpenWork, paths: readonly string[]): Promise<void> {
  if (termsSourceOf(work) !== termsSourceOf(workspace.state)) workspace.earlierSources.clear();
  const status = `Opened ${listed(paths.map(nameOf))}`;
  workspace.update({ ...work, opened: workspace.state.opened + 1, contest: null, status });
  workspace.logCheck('Open');
  await noteRecent(work);
}

/** Reads before it asks or replaces anything, so that a refused file costs nothing. */
export async function openFiles(workspace: Workspace, paths: readonly string[], expected?: Expected): Promise<void> {
  if (paths.length === 0 || (await offerForWorkbook(workspace, paths))) return;
  if (paths.length > MOST_FILES) {
    const advice = 'Open one crozzle, with its word list or its configuration.';
    return warn(workspace.window, `${paths.length} files cannot be open at once.`, advice);
  }
  const given = await workspace.tryFiles(REFUSED, () => readGiven(paths, expected));
  const work = given && (await workWith(workspace, given));
  if (work) await show(workspace, work, paths);
}

/** An entry of a ranking is checked under the open words and rules, whatever it names or carries. */
export async function openEntry(workspace: Workspace, path: string): Promise<void> {
  bringForward(workspace.window);
  const entry = await workspace.tryFiles(REFUSED, () => readInput(path, 'grid'));
  if (entry && (await mayLeaveGridFile(workspace))) await show(workspace, withGrid(workspace.state, entry), [path]);
}

export async function openWordList(workspace: Workspace): Promise<void> {
  const path = await chooseFileToOpen(workspace.window, 'Open Word List', WORDS);
  if (path !== null) await openFiles(workspace, [path], 'wordlist');
}

export async function openGrid(workspace: Workspace): Promise<void> {
  const path = await chooseFileToOpen(workspace.window, 'Open Crozzle', CROZZLE);
  if (path !== null) await openFiles(workspace, [path], 'grid');
}

/** In place of all that is open, even of files that wait for it. */
export async function openAlone(workspace: Workspace, path: string): Promise<void> {
  const given = await workspace.tryFiles(REFUSED, () => readGiven([path]));
  if (given && (await mayDropAll(workspace))) await show(workspace, workOf(given), [path]);
}
