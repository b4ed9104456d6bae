// Bundles in-process.ts, and loads it.
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { projectFolder } from '../../../scripts/setup/run.mjs';

const outDir = join(projectFolder, '.cache', 'bench');
const ssr = fileURLToPath(new URL('in-process.ts', import.meta.url));
await build({ configFile: false, logLevel: 'warn', build: { ssr, outDir }, ssr: { noExternal: true } });

export const source = await import(pathToFileURL(join(outDir, 'in-process.js')).href);
