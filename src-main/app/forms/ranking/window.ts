import type { BrowserWindow } from 'electron';
import { isDeepStrictEqual } from 'node:util';
import { onlyTerms, puzzleOf } from '../../../../src-shared/crozzle/document';
import { SAVE_COMMANDS, type Progress, type RankingCommand } from '../../../../src-shared/crozzle/ranking/view';
import { judgeOnThread } from '../../../ranking/judge-on-thread';
import { RankingSession } from '../../../ranking/session';
import type { Terms } from '../../../ranking/terms';
import type { Workspace } from '../crozzle/workspace';
import { acceptDrops, answerRequests, send } from '../../shell/ipc';
import { isOpen } from '../../shell/is-open';
import { bringForward, createFormWindow } from '../../shell/windows';
import { addSources, chooseEntries, COMMANDS } from './commands';
import { attachRankingMenu } from './menu';
import { EntryOpener, type OpenEntry } from './opening';
import { viewOf } from './view';

const FRAME = { form: 'ranking', width: 940, height: 640, minWidth: 480, minHeight: 360 } as const;
/** The bar needs no more steps than this, however many entries there are. */
const PROGRESS_STEPS = 100;

let current: BrowserWindow | null = null;

function termsOf(workspace: Workspace): Terms | null {
  const { document, listPath, rulesPath, termsPath, strict } = workspace.state;
  const files = { listPath: listPath ?? termsPath, isListInCrozzle: listPath === null, rulesPath };
  return puzzleOf(document, strict) && { ...files, document: onlyTerms(document), strict };
}

function showProgress(window: BrowserWindow, progress: Progress): void {
  if (progress.done % Math.ceil(progress.total / PROGRESS_STEPS) === 0) send(window, 'ranking:progress', progress);
}

/** The ranking is by the workspace's word list and Strict Checking, and so cannot outlive it. */
function follow(workspace: Workspace, window: BrowserWindow, session: RankingSession): void {
  const stopListening = workspace.onChange(() => {
    const terms = termsOf(workspace);
    if (!isDeepStrictEqual(terms, session.state.terms)) void session.restart({ terms });
  });
  const close = (): void => window.close();
  workspace.window.once('closed', close);
  window.once('closed', () => {
    stopListening();
    workspace.window.off('closed', close);
    session.stop();
  });
}

function createRanking(workspace: Workspace, folder: string, openEntry: OpenEntry): BrowserWindow {
  const window = createFormWindow(FRAME);
  const session: RankingSession = new RankingSession({
    judge: judgeOnThread,
    log: (text) => workspace.log.append(text),
    onProgress: (progress) => showProgress(window, progress),
    onChange: () => {
      const view = viewOf(session.state, workspace);
      for (const item of saveItems) item.enabled = view.canSave;
      send(window, 'ranking:changed', view);
    },
  });
  const run = async (command: RankingCommand): Promise<void> => COMMANDS[command](window, session);
  const menu = attachRankingMenu(window, run);
  const saveItems = SAVE_COMMANDS.flatMap((id) => menu.getMenuItemById(id) ?? []);
  const opener = new EntryOpener(workspace, window, openEntry);

  answerRequests(window, 'ranking', {
    'ranking:view': () => viewOf(session.state, workspace),
    'ranking:command': run,
    'ranking:match': (pattern) => session.match(pattern),
    'ranking:open': (index) => opener.open(session.state.rows[index]),
    'ranking:past-end': (by) => opener.tellOfEnd(by),
  });
  acceptDrops(window, 'ranking', (paths) => addSources(session, paths));
  follow(workspace, window, session);
  window.on('closed', () => (current = null));
  void session.restart({ sources: [folder], terms: termsOf(workspace) });
  return window;
}

/** Asks for a folder and ranks it, or brings forward the ranking that is open. */
export async function openRanking(workspace: Workspace, openEntry: OpenEntry): Promise<void> {
  if (current) return bringForward(current);
  const folder = await chooseEntries(workspace.window);
  if (folder !== null && isOpen(workspace.window)) current ??= createRanking(workspace, folder, openEntry);
}
