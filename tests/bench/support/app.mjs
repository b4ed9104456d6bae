// Starts the built app, on a virtual display where there is no real one.
import { _electron } from 'playwright';
import { hasDisplay, startVirtualDisplay, virtualDisplayPrograms } from '../../../scripts/setup/display.mjs';
import { electronEnvironment, ensureRuntime } from '../../../scripts/setup/runtime.mjs';
import { ensureSystem } from '../../../scripts/setup/system.mjs';
import { builtFile, temporaryFolder } from './setup.mjs';

let display;

/** Each start has a new data folder. */
export async function launchApp(files) {
  const executablePath = ensureRuntime();
  ensureSystem(executablePath, hasDisplay ? [] : virtualDisplayPrograms);
  display ??= hasDisplay ? {} : await startVirtualDisplay();
  const args = [builtFile('main/app.cjs'), `--user-data-dir=${temporaryFolder()}`, ...files];
  return _electron.launch({ executablePath, env: { ...electronEnvironment(), ...display }, args });
}
