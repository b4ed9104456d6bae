import { chmodSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'electron-vite';
import { normalizePath, type Plugin } from 'vite';
import { renderIcon } from './scripts/packaging/icon.mjs';
import { thirdPartyLicences } from './scripts/packaging/licences.mjs';
import { webPage } from './scripts/web-page.mjs';
import { FORM_NAMES, FORM_TITLES, type FormName } from './src-shared/forms';

const out = resolve(process.env.PARLOUR_OUT || 'out');
const licences = thirdPartyLicences(out);

/**
 * A sandboxed preload must be CommonJS, and package.json makes a plain .js file a module.
 * Chunks lie beside the entries, so that `__dirname` is the same in all.
 */
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const;

const pageOf = (form: FormName): string => normalizePath(resolve('src-renderer', form, 'index.html'));

/** Gives each form's folder an index.html, made from the one page.html. */
function formPages(): Plugin {
  const formAt = (id: string): FormName | undefined => FORM_NAMES.find((form) => pageOf(form) === id);
  return {
    name: 'parlour:form-pages',
    enforce: 'pre',
    resolveId: (id) => formAt(id) && id,
    load(id) {
      const form = formAt(id);
      return form && readFileSync('src-renderer/page.html', 'utf8').replace('{{title}}', FORM_TITLES[form]);
    },
  };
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
    plugins: [executable(resolve(out, 'command/crozzle.cjs')), webPage()],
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
    plugins: [executable(resolve(out, 'main/crozzle.cjs')), webPage(), windowIcon(), licences],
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
    plugins: [formPages(), absoluteBase(), licences],
    build: {
      outDir: resolve(out, 'renderer'),
      // The content security policy refuses data: addresses.
      assetsInlineLimit: 0,
      rolldownOptions: { input: Object.fromEntries(FORM_NAMES.map((form) => [form, pageOf(form)])) },
    },
  },
});

export default defineConfig(({ mode }) => (mode === 'command' ? commandAlone : app));
