// Each form's size, place and maximised state, kept from one start to the next.
import { BrowserWindow, screen } from 'electron';
import * as z from 'zod/mini';
import type { FormName } from '../../../src-shared/forms';
import { Store } from '../../files/store';
import { isOpen } from './is-open';
import { dataFile } from './locations';
import { onScreen, type Rectangle } from './on-screen';
import { finishBeforeQuit } from './ending';

/** A drag reports every step. The place is saved when it has rested this long. */
const RESTED_MS = 250;

const LENGTH = z.int32().check(z.positive());
const PLACE = z.object({ x: z.int32(), y: z.int32(), width: LENGTH, height: LENGTH, maximized: z.boolean() });

const places = new Store({ path: dataFile('windows.json'), version: 1, schema: z.record(z.string(), PLACE) });
let lastSave: Promise<void> | undefined;

function moveOnScreen(window: BrowserWindow, wanted: Rectangle): void {
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
  window.setBounds(onScreen(wanted, screens));
}

function save(window: BrowserWindow, form: FormName): void {
  // A minimised window does not say whether it will come back maximised.
  if (!isOpen(window) || window.isMinimized()) return;
  const place = { ...window.getNormalBounds(), maximized: window.isMaximized() };
  // A forgotten place is no loss worth a message box.
  lastSave = places.save({ ...places.value, [form]: place }).catch(() => {});
}

function saveChanges(window: BrowserWindow, form: FormName): void {
  let timer: NodeJS.Timeout | undefined;
  const saveSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => save(window, form), RESTED_MS);
  };
  window.on('move', saveSoon).on('resize', saveSoon).on('maximize', saveSoon).on('unmaximize', saveSoon);
  window.on('close', () => save(window, form));
}

/** Shows a new window where its form last stood, and remembers where it goes. */
export function showInPlace(window: BrowserWindow, form: FormName): void {
  const { maximized, ...bounds } = places.value?.[form] ?? { ...window.getBounds(), maximized: false };
  moveOnScreen(window, bounds);
  if (maximized) window.maximize();
  window.show();
  saveChanges(window, form);
}

screen.on('display-removed', () => {
  // The system itself moves a window that fills its screen.
  const floating = BrowserWindow.getAllWindows().filter((window) => !window.isMaximized() && !window.isFullScreen());
  for (const window of floating) moveOnScreen(window, window.getNormalBounds());
});

finishBeforeQuit(() => lastSave);
