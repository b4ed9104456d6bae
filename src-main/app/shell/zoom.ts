// A form opens at the zoom of the one that opened it, which is the form that was last in use.
import type { BrowserWindow } from 'electron';
import { isOpen } from './is-open';

let lastInUse: BrowserWindow | null = null;

/** Gives a new window its opener's zoom, and returns it. The first form has no opener, and keeps the zoom that it had. */
export function inheritZoom(window: BrowserWindow): number | null {
  // Forms that start together do not open each other, and a page has no zoom until it has loaded.
  const opener = lastInUse && isOpen(lastInUse) && !lastInUse.webContents.isLoading() ? lastInUse : null;
  const zoom = opener?.webContents.getZoomFactor() ?? null;
  // Chromium keeps zoom by origin, so it can be set only once the page has one.
  if (zoom !== null) window.webContents.once('did-navigate', () => window.webContents.setZoomFactor(zoom));
  window.on('focus', () => (lastInUse = window));
  return zoom;
}
