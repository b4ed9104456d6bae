// npm run package [-- --fast]: installs what is missing, builds, and makes this system's packages in dist/.
import { build, ensurePackages } from './setup/packages.mjs';
import { fail, projectFolder } from './setup/run.mjs';
import { ensureRuntime } from './setup/runtime.mjs';

const args = process.argv.slice(2);
if (args.some((arg) => arg !== '--fast')) fail('Usage: npm run package [-- --fast]');

process.chdir(projectFolder);
ensurePackages();
const electron = ensureRuntime();
build();

// Imported only now, as it needs the npm packages.
const { makePackages } = await import('./packaging/make.mjs');
await makePackages(electron, args.includes('--fast'));
