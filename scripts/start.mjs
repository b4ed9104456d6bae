// npm start [-- ARGS]: installs what is missing, builds, and opens the app with ARGS.
import { build, ensurePackages } from './setup/packages.mjs';
import { projectFolder, runInForeground } from './setup/run.mjs';
import { electronEnvironment, ensureRuntime } from './setup/runtime.mjs';
import { checkSandbox, sandboxSwitches } from './setup/sandbox.mjs';
import { ensureSystem } from './setup/system.mjs';

// package.json names the app in `out`, so that is where it must be built.
delete process.env.PARLOUR_OUT;

ensurePackages();
const electron = ensureRuntime();
ensureSystem(electron);
checkSandbox(electron);
build();

process.exitCode = await runInForeground(electron, [projectFolder, ...sandboxSwitches, ...process.argv.slice(2)], {
  // npm runs scripts in the project's folder, but relative paths mean the folder where the user typed them.
  cwd: process.env.INIT_CWD,
  env: electronEnvironment(),
});
