// Each form's size, place and maximised state, kept from one start to the next.
import { BrowserWindow, screen } from 'electron';
import * as z from 'zod/mini';
import type { FormName } from '../../../src-shared/forms';
import { Store } from '../../files/store';
import { isOpen } from './is-open';
import { dataFile } from './locations';
import { grownTo, onScreen, type Rectangle } from './on-screen';
import { finishBeforeQuit } from './ending';

/** A drag reports every step. The place is saved when it has rested this long. */
const RESTED_MS = 250;

/** Room for a title bar, which a window's size leaves out on Linux. */
const FRAME_PIXELS = 40;

const LENGTH = z.int32().check(z.positive());
const PLACE = z.object({ x: z.int32(), y: z.int32(), width: LENGTH, height: LENGTH, maximized: z.boolean() });

const places = new Store({ path: dataFile('windows.json'), version: 1, schema: z.record(z.string(), PLACE) });
let lastSave: Promise<void> | undefined;

/** Says whether the window had to be made smaller. */
function moveOnScreen(window: BrowserWindow, wanted: Rectangle): boolean {
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
  const bounds = onScreen(wanted, screens);
  const [leastWidth = 0, leastHeight = 0] = window.getMinimumSize();
  // A small screen that the system scales up can be smaller than a form's least size.
  const room = screen.getDisplayMatching(bounds).workArea;
  window.setMinimumSize(Math.min(leastWidth, room.width), Math.min(leastHeight, room.height - FRAME_PIXELS));
  window.setBounds(bounds);
  return bounds.width < wanted.width || bounds.height < wanted.height;
}

/** Zoomed in, a form needs more room: its usual size if it is new, and otherwise no less than its least. */
function sizedFor(zoom: number, window: BrowserWindow, remembered: Rectangle | undefined): Rectangle {
  const [width = 0, height = 0] = remembered ? window.getMinimumSize() : window.getSize();
  return grownTo(remembered ?? window.getBounds(), Math.round(width * zoom), Math.round(height * zoom));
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
export function showInPlace(window: BrowserWindow, form: FormName, zoom: number): void {
  const place = places.value?.[form];
  const isTooLarge = moveOnScreen(window, sizedFor(zoom, window, place));
  // Only the system knows how much of the screen the window's frame takes.
  if (isTooLarge || place?.maximized) window.maximize();
  window.show();
  saveChanges(window, form);
}

screen.on('display-removed', () => {
  // The system itself moves a window that fills its screen.
  const floating = BrowserWindow.getAllWindows().filter((window) => !window.isMaximized() && !window.isFullScreen());
  for (const window of floating) moveOnScreen(window, window.getNormalBounds());
});

finishBeforeQuit(() => lastSave);
