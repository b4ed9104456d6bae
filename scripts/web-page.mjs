// Bundles the player for the HTML export, so that the app and the command carry it as two strings.
import { join } from 'node:path';
import { build } from 'vite';
import { projectFolder } from './setup/run.mjs';

const MODULE = 'virtual:web-page';
/** Pupils' browsers are often old. These are the first with the dialog element everywhere. */
const BROWSERS = ['chrome98', 'firefox98', 'safari15.4'];

async function bundle() {
  const built = await build({
    configFile: false,
    root: projectFolder,
    logLevel: 'warn',
    build: {
      write: false,
      target: BROWSERS,
      lib: { entry: join(projectFolder, 'src-renderer/web-page/page.ts'), formats: ['iife'], name: 'parlour' },
    },
  });
  const files = [built].flat().flatMap((result) => ('output' in result ? result.output : []));
  const script = files.flatMap((file) => (file.type === 'chunk' ? file.code : [])).join('');
  const style = files.flatMap((file) => (file.type === 'asset' ? String(file.source) : [])).join('');
  return { script, style };
}

/** @returns {import('vite').Plugin} */
export function webPage() {
  return {
    name: 'parlour:web-page',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: async (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(await bundle())};` : null),
  };
}
