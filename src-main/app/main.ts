import { app } from 'electron';
import { filesIn, ownArguments } from './arguments';
import { openCrozzle } from './crozzle/window';
import { guardPages, guardSession } from './guards';
import { clearApplicationMenu } from './menus';
import { declareScheme, servePages } from './protocol';

/** macOS sends files that were opened together one by one, within this many milliseconds. */
const OPENED_TOGETHER_MS = 100;

function handleOpenFile(started: Promise<void>): void {
  const waiting: string[] = [];
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (waiting.push(path) > 1) return;
    void started.then(() => setTimeout(() => openCrozzle(waiting.splice(0)), OPENED_TOGETHER_MS));
  });
}

function start(): void {
  guardSession();
  servePages();
  openCrozzle(filesIn(ownArguments(process.argv, app.isPackaged), process.cwd()));
  app.on('activate', (_event, hasWindows) => {
    if (!hasWindows) openCrozzle([]);
  });
}

declareScheme();
guardPages();
clearApplicationMenu();
handleOpenFile(app.whenReady().then(start));
app.on('window-all-closed', () => {
  if (process.platform === 'darwin') clearApplicationMenu();
  else app.quit();
});
