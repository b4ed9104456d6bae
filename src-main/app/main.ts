import { app } from 'electron';
import { OPENERS } from './forms/openers';
import { ownArguments, readArguments } from './shell/arguments';
import { explainMissingDisplay } from './shell/display';
import { watchForSuddenEnd } from './shell/ending';
import { catchMainErrors } from './shell/errors';
import { guardPages, guardSession } from './shell/guards';
import { clearApplicationMenu } from './shell/menus';
import { openForm, setOpeners } from './shell/open-form';
import { declareScheme, servePages } from './shell/protocol';
import { handOver, onHandOver } from './shell/single-instance';

/** macOS sends files that were opened together one by one, within this many milliseconds. */
const OPENED_TOGETHER_MS = 100;

/** Files that macOS has sent. Those that started the app come before it is ready. */
const waiting: string[] = [];

function handleOpenFile(started: Promise<void>): void {
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (waiting.push(path) > 1) return;
    void started.then(() => setTimeout(() => void openForm('crozzle', waiting.splice(0)), OPENED_TOGETHER_MS));
  });
}

async function obey(args: readonly string[], workingDirectory: string): Promise<void> {
  const { forms, files } = readArguments(args, workingDirectory);
  for (const form of forms) {
    if (form !== 'launcher' || waiting.length === 0) await openForm(form, files);
  }
}

async function start(args: readonly string[]): Promise<void> {
  await app.whenReady();
  watchForSuddenEnd();
  guardSession();
  servePages();
  await obey(args, process.cwd());
  app.on('activate', (_event, hasWindows) => {
    if (!hasWindows && waiting.length === 0) void openForm('launcher');
  });
}

function run(args: readonly string[]): void {
  catchMainErrors();
  setOpeners(OPENERS);
  declareScheme();
  guardPages();
  clearApplicationMenu();
  const started = start(args);
  handleOpenFile(started);
  onHandOver((handed, workingDirectory) => void started.then(() => obey(handed, workingDirectory)));
  app.on('window-all-closed', () => {
    if (process.platform === 'darwin') clearApplicationMenu();
    else app.quit();
  });
}

const args = ownArguments(process.argv, app.isPackaged);
const obstacle = explainMissingDisplay(args);
if (obstacle !== null) {
  console.error(obstacle);
  app.exit(1);
} else if (handOver(args)) app.exit();
else run(args);
