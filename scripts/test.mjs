// npm test [-- [--no-build] VITEST_ARGS]: installs what is missing, builds, and runs the tests.
import { join } from 'node:path';
import { hasDisplay, startVirtualDisplay, virtualDisplayPrograms } from './setup/display.mjs';
import { build, ensurePackages } from './setup/packages.mjs';
import { projectFolder, runInForeground } from './setup/run.mjs';
import { ensureRuntime } from './setup/runtime.mjs';
import { checkSandbox } from './setup/sandbox.mjs';
import { ensureSystem } from './setup/system.mjs';

const args = process.argv.slice(2);
const vitestArgs = args.filter((arg) => arg !== '--no-build');
// The real-data project needs files that are not in the repository, so it runs only when it is named.
if (!args.some((arg) => arg.startsWith('--project')))
  vitestArgs.push('--project=unit', '--project=shipped-kernel', '--project=e2e');

ensurePackages();
const electron = ensureRuntime();
ensureSystem(electron, ['xdotool', 'gtk-launch', 'xwd', 'pnmtopng', ...(hasDisplay ? [] : virtualDisplayPrograms)]);
checkSandbox(electron);
if (!args.includes('--no-build')) build();

const display = hasDisplay ? {} : await startVirtualDisplay();
const vitest = join(projectFolder, 'node_modules', 'vitest', 'vitest.mjs');
const options = { cwd: projectFolder, env: { ...process.env, ...display } };
process.exit(await runInForeground(process.execPath, [vitest, 'run', ...vitestArgs], options));
