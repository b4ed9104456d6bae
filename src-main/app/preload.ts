import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, EventName, Events } from '../../src-shared/ipc';
import { DROP_CHANNEL, EVENT_CHANNEL, REQUEST_CHANNEL } from './shell/channels';

const bridge: Bridge<File> = {
  request: (name, ...payload) => ipcRenderer.invoke(REQUEST_CHANNEL, name, ...payload),

  on(name, listener) {
    ipcRenderer.on(EVENT_CHANNEL, (_event, sent: EventName, payload: Events[typeof name]) => {
      if (sent === name) listener(payload);
    });
  },

  async drop(files) {
    // A File that the page made itself has no path.
    const paths = files.map((file) => webUtils.getPathForFile(file)).filter((path) => path !== '');
    await ipcRenderer.invoke(DROP_CHANNEL, paths);
  },
};

contextBridge.exposeInMainWorld('parlour', bridge);
