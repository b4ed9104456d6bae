import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { renderIcon } from './scripts/packaging/icon.mjs';
import { thirdPartyLicences } from './scripts/packaging/licences.mjs';

const out = resolve(process.env.PARLOUR_OUT || 'out');
const licences = thirdPartyLicences(out);

/**
 * A sandboxed preload must be CommonJS, and package.json makes a plain .js file a module.
 * Chunks lie beside the entries, so that `__dirname` is the same in all.
 */
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const;

/** Each folder of src-renderer that has an index.html is a form. */
function formPages(): Record<string, string> {
  const pages = readdirSync('src-renderer').map((form) => [form, resolve('src-renderer', form, 'index.html')] as const);
  return Object.fromEntries(pages.filter(([, page]) => existsSync(page)));
}

function executable(file: string): Plugin {
  return { name: 'parlour:executable', writeBundle: () => chmodSync(file, 0o755) };
}

function windowIcon(): Plugin {
  return {
    name: 'parlour:window-icon',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'icon.png', source: renderIcon(128) });
    },
  };
}

/** electron-vite overwrites `base` with './', which suits file: pages. Ours have an origin. */
function absoluteBase(): Plugin {
  return { name: 'parlour:absolute-base', enforce: 'post', config: () => ({ base: '/' }) };
}

/** The command runs on the user's Node, which may be older than Electron's. */
const forNode = { target: 'node20', externalizeDeps: false };
const commandEntry = { crozzle: 'src-main/cli/crozzle.ts' };

/** What npm's package carries. In the app's build, the command lies among chunks that need Electron. */
const commandAlone = defineConfig({
  main: {
    plugins: [executable(resolve(out, 'command/crozzle.cjs'))],
    build: {
      ...forNode,
      outDir: resolve(out, 'command'),
      license: { fileName: 'THIRD-PARTY-LICENCES.md' },
      rolldownOptions: { input: commandEntry, output: commonJs },
    },
  },
});

const app = defineConfig({
  main: {
    plugins: [executable(resolve(out, 'main/crozzle.cjs')), windowIcon(), licences],
    build: {
      outDir: resolve(out, 'main'),
      ...forNode,
      rolldownOptions: { input: { app: 'src-main/app/main.ts', ...commandEntry }, output: commonJs },
    },
  },
  preload: {
    plugins: [licences],
    build: {
      outDir: resolve(out, 'preload'),
      externalizeDeps: false,
      rolldownOptions: { input: { preload: 'src-main/app/preload.ts' }, output: commonJs },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [absoluteBase(), licences],
    build: {
      outDir: resolve(out, 'renderer'),
      // The content security policy refuses data: addresses.
      assetsInlineLimit: 0,
      rolldownOptions: { input: formPages() },
    },
  },
});

export default defineConfig(({ mode }) => (mode === 'command' ? commandAlone : app));
