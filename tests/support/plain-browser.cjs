// Electron's Chromium as a plain browser: one window, with no preload and none of the app's guards.
const { app, BrowserWindow } = require('electron');

void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1100, height: 760, webPreferences: { spellcheck: false } });
  window.setMenu(null);
  return window.loadURL('about:blank');
});
