import type { Bridge } from '../../src-shared/ipc';

declare global {
  interface Window {
    readonly parlour: Bridge<File>;
  }
}

/** The main process, as the preload offers it. */
export const main = window.parlour;
