import type { BrowserWindow } from 'electron';
import { isDeepStrictEqual } from 'node:util';
import { puzzleOf } from '../../../../src-shared/crozzle/document';
import { SAVE_COMMANDS, type Progress, type RankingCommand } from '../../../../src-shared/crozzle/ranking/view';
import { escapeControls } from '../../../../src-shared/crozzle/text';
import { judgeOnThread } from '../../../ranking/judge-on-thread';
import { RankingSession, type Terms } from '../../../ranking/session';
import type { Workspace } from '../crozzle/workspace';
import { acceptDrops, answerRequests, send } from '../../shell/ipc';
import { warn } from '../../shell/message-boxes';
import { bringForward, createFormWindow } from '../../shell/windows';
import { addSources, chooseEntries, COMMANDS } from './commands';
import { attachRankingMenu } from './menu';
import { viewOf } from './view';

type OpenEntry = (listPath: string, entryPath: string) => void;

const FRAME = { form: 'ranking', title: 'Ranking', width: 940, height: 640, minWidth: 480, minHeight: 360 } as const;
/** The bar needs no more steps than this, however many entries there are. */
const PROGRESS_STEPS = 100;

let current: BrowserWindow | null = null;

function termsOf(workspace: Workspace): Terms | null {
  const { document, listPath, strict } = workspace.state;
  const { listText } = document;
  return listText === null || puzzleOf(document, strict) === null ? null : { listText, listPath, strict };
}

function showProgress(window: BrowserWindow, progress: Progress): void {
  if (progress.done % Math.ceil(progress.total / PROGRESS_STEPS) === 0) send(window, 'ranking:progress', progress);
}

/** Lets Crozzle step through the entries and show their whole names. Gives what opens a row there. */
function linkTo(
  workspace: Workspace,
  window: BrowserWindow,
  session: RankingSession,
  open: OpenEntry,
): (index: number) => Promise<void> {
  const names = new Map<string | null, string>();
  workspace.update({ ranking: { nameOf: (path) => names.get(path), step: (by) => send(window, 'ranking:step', by) } });
  window.once('closed', () => workspace.update({ ranking: null }));
  return async (index) => {
    const { terms, rows } = session.state;
    const row = rows[index];
    if (!row) return;
    names.set(row.path, escapeControls(row.file));
    if (terms?.listPath) open(terms.listPath, row.path);
    else await warn(window, 'The word list has not been saved.', 'Save it, and then open the entry.');
  };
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

  answerRequests(window, 'ranking', {
    'ranking:view': () => viewOf(session.state, workspace),
    'ranking:command': run,
    'ranking:match': (pattern) => session.match(pattern),
    'ranking:open': linkTo(workspace, window, session, openEntry),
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
  if (folder !== null && !workspace.window.isDestroyed()) current ??= createRanking(workspace, folder, openEntry);
}
