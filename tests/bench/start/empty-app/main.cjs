// The yardstick: Electron with its defaults, and one window of the launcher's size.
const { app, BrowserWindow } = require('electron');
const { join } = require('node:path');

void app.whenReady().then(() => new BrowserWindow({ width: 520, height: 420 }).loadFile(join(__dirname, 'index.html')));
