// Starts the built app as `electron .` would, having first put in place what the tests watch it through.
const { app, BaseWindow, dialog } = require('electron');
const path = require('node:path');
const { main, productName, version } = require('../../package.json');

const projectFolder = path.resolve(__dirname, '../..');
app.setAppPath(projectFolder);
app.setName(productName);
app.setVersion(version);

// Electron cannot be asked for a window's menu.
globalThis.windowMenus = new Map();
const setMenu = Reflect.get(BaseWindow.prototype, 'setMenu');
BaseWindow.prototype.setMenu = function (menu) {
  globalThis.windowMenus.set(this.id, menu);
  setMenu.call(this, menu);
};

globalThis.openDialogs = [];
for (const kind of ['showOpenDialog', 'showSaveDialog', 'showMessageBox']) {
  // The options come last, with or without a parent window before them.
  dialog[kind] = (...args) =>
    new Promise((answer) => globalThis.openDialogs.push({ asked: { ...args.at(-1), kind }, answer }));
}

require(path.resolve(projectFolder, path.normalize(main).replace(/^out/, process.env.PARLOUR_OUT || 'out')));
