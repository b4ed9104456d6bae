// A window shows its own background until its page is drawn, and at its edges while it is resized.
import { nativeTheme, systemPreferences, type BrowserWindow } from 'electron';

/** The colour `--form` of controls.css. */
export function formColour(): string {
  if (process.platform === 'win32' && nativeTheme.inForcedColorsMode) {
    // It comes with an alpha at the end, where a window would expect it first.
    return systemPreferences.getColor('window').slice(0, '#rrggbb'.length);
  }
  return nativeTheme.shouldUseDarkColors ? '#202020' : '#f0f0f0';
}

export function followTheme(window: BrowserWindow): void {
  const repaint = (): void => window.setBackgroundColor(formColour());
  nativeTheme.on('updated', repaint);
  window.on('closed', () => nativeTheme.off('updated', repaint));
}
