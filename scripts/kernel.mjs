// Compiles the creator's kernel from AssemblyScript into a module that bundlers and tests can import.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeBeamFeatures } from './kernel/features.mjs';
import { expandMacros } from './kernel/macros.mjs';
import { fail, projectFolder } from './setup/run.mjs';

/**
 * @import { Program } from 'assemblyscript'
 * @import { Transform } from 'assemblyscript/transform'
 */

const creator = join(projectFolder, 'src-shared', 'crozzle', 'creator');
const thisFile = fileURLToPath(import.meta.url);
const TOOLS = [
  'scripts/kernel.mjs',
  'scripts/kernel/macros.mjs',
  'scripts/kernel/boundary.mjs',
  'scripts/kernel/features.mjs',
  'src-shared/crozzle/creator/beam/features.ts',
  'node_modules/assemblyscript/package.json',
];

const SHIPPED_MODULE = join(creator, 'kernel-binary.js');
/** The unit tests import this in place of the other. */
export const CHECKED_MODULE = join(projectFolder, '.cache', 'kernel', 'checked.js');

/** The kernel never frees memory, so it needs no collector. Warning 112 is of vectors that only kernel files pass. */
const OPTIONS = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--disableWarning', '112'];
const SHIPPED = ['--uncheckedBehavior', 'always', '--noAssert', '--use', 'abort='];
/** Bounds checks and assertions are on by default. This keeps the functions' names for the stack of a failure. */
const CHECKED = ['--debug'];

/** In Binaryen's nodes. Inlining larger functions gained nothing. */
const LARGEST_INLINED = 300;

/**
 * `checked` builds the kernel with bounds checks and assertions, and `tracing` the one that fitting needs.
 * @typedef {{ entry?: string, checked?: boolean, tracing?: boolean }} Build
 * @param {Build} build
 */
export async function compileKernel(build = {}) {
  return (await compile(build)).binary;
}

/** @param {Build} build */
async function compile({ entry = join(creator, 'kernel', 'index.ts'), checked = false, tracing = false }) {
  const { default: asc } = await import('assemblyscript/asc');
  const { describeBoundary } = await import('./kernel/boundary.mjs');
  await writeBeamFeatures(creator);
  /** @type {string[]} */
  const sources = [];
  /** @type {Program | undefined} */
  let program;
  let binary = new Uint8Array();
  let messages = '';
  const entryPath = relative(projectFolder, entry).replaceAll('\\', '/');
  /** @type {Partial<Transform>} */
  const observer = { afterInitialize: (initialized) => void (program = initialized) };
  const options = [...OPTIONS, ...(checked ? CHECKED : SHIPPED), '--use', `TRACING=${Number(tracing)}`];
  const { error } = await asc.main([entryPath, ...options, '--baseDir', projectFolder, '-o', 'kernel.wasm'], {
    stderr: { write: (chunk) => void (messages += String(chunk)) },
    readFile(name, folder) {
      const path = resolve(folder, name);
      if (!existsSync(path)) return null;
      sources.push(relative(projectFolder, path));
      return expandMacros(readFileSync(path, 'utf8'));
    },
    writeFile: (_name, contents) => {
      if (typeof contents !== 'string') binary = new Uint8Array(contents);
    },
    transforms: [/** @type {Transform} */ (observer)],
  });
  if (error || !program) fail(`The creator's kernel does not compile:\n${messages}`);
  return { binary: checked ? binary : await inlined(binary), boundary: describeBoundary(program, entryPath), sources };
}

/**
 * Node's engine inlines no WebAssembly and the compiler only tiny functions, while the kernel is made of small ones.
 * @param {Uint8Array} binary
 */
async function inlined(binary) {
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt, SIMD128 } = binaryen.Features;
  const module = binaryen.readBinary(binary);
  module.setFeatures(BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt | SIMD128);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setDebugInfo(false);
  binaryen.setFlexibleInlineMaxSize(LARGEST_INLINED);
  module.runPasses(['inlining-optimizing', 'inlining-optimizing']);
  return module.emitBinary();
}

/**
 * A module's first line: the files that the compiler read, and a hash of them.
 * @param {string[]} sources
 */
function stampOf(sources) {
  const hash = createHash('sha256');
  for (const path of [...TOOLS, ...sources].map((name) => join(projectFolder, name))) {
    hash.update(existsSync(path) ? readFileSync(path) : 'missing');
  }
  return `// ${hash.digest('hex')} ${sources.join(' ')}`;
}

/** @param {string} target */
function isFresh(target) {
  const [stamp = ''] = existsSync(target) ? readFileSync(target, 'utf8').split('\n', 1) : [];
  return stamp === stampOf(stamp.split(' ').slice(2));
}

/** Compiling takes seconds, so it is skipped while the source is unchanged. */
export async function buildKernel({ checked = false } = {}) {
  const target = checked ? CHECKED_MODULE : SHIPPED_MODULE;
  const types = target.replace(/js$/, 'd.ts');
  if (existsSync(types) && isFresh(target)) return;
  const { binary, boundary, sources } = await compile({ checked });
  mkdirSync(dirname(target), { recursive: true });
  writeLines(types, [
    '// Written by scripts/kernel.mjs, from what kernel/index.ts exports.',
    'export interface KernelExports {',
    ...boundary.declarations.map((declaration) => `  ${declaration}`),
    '}',
    'type View = `${"Uint8" | "Int16" | "Uint16" | "Int32" | "Uint32" | "Float32" | "Float64"}Array`;',
    'export const ARRAYS: Record<string, View>;',
    'export const RECORDS: Record<string, { name: string; offset: number; view: View; isBoolean: boolean }[]>;',
    'export const KERNEL_BINARY: Uint8Array;',
  ]);
  writeLines(target, [
    stampOf(sources),
    `export const ARRAYS = ${JSON.stringify(boundary.arrays)};`,
    `export const RECORDS = ${JSON.stringify(boundary.records)};`,
    // A list of numbers would take each thread several times as long to parse.
    `const bytes = atob('${Buffer.from(binary).toString('base64')}');`,
    'export const KERNEL_BINARY = new Uint8Array(bytes.length).map((_, at) => bytes.charCodeAt(at));',
  ]);
}

/** @type {(path: string, lines: string[]) => void} */
function writeLines(path, lines) {
  writeFileSync(path, `${lines.join('\n')}\n`);
}

if (process.argv[1] === thisFile) await buildKernel();
