// The yardstick: Electron with its defaults, and one window of the launcher's size.
const { app, BrowserWindow } = require('electron');
const path = require('node:path');

void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 520, height: 420 }).loadFile(path.join(__dirname, 'index.html')));
