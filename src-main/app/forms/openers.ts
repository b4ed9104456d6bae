import type { Openers } from '../shell/open-form';

/** A form's code is loaded when it is first opened, which keeps it out of the app's start-up. */
export const OPENERS: Openers = {
  launcher: async () => (await import('./launcher/window')).openLauncher(),
  crozzle: async (files) => (await import('./crozzle/window')).openCrozzle(files),
  maker: async () => (await import('./maker/window')).openMaker(),
  solve: async () => (await import('./solve/window')).resumeSolve(),
  war: async () => (await import('./war/window')).openWar(),
  'game-night': async () => (await import('./game-night/window')).openGameNight(),
};
