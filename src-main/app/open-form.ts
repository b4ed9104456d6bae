import type { ProgramName } from '../../src-shared/forms';

/** A form's code is loaded when it is first opened, which keeps it out of the app's start-up. */
const OPENERS: Readonly<Record<ProgramName, (files: readonly string[]) => Promise<void>>> = {
  launcher: async () => (await import('./launcher/window')).openLauncher(),
  crozzle: async (files) => (await import('./crozzle/window')).openCrozzle(files),
  war: async () => (await import('./war/window')).openWar(),
  'game-night': async () => (await import('./game-night/window')).openGameNight(),
};

/** Opens the form's one window, or brings it forward. Only Crozzle takes files. */
export function openForm(form: ProgramName, files: readonly string[] = []): Promise<void> {
  return OPENERS[form](files);
}
