// Compiles the creator's kernel from AssemblyScript into a module that bundlers and tests can import.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fail, projectFolder } from './setup/run.mjs';

const creator = join(projectFolder, 'src-shared', 'crozzle', 'creator');
const source = join(creator, 'kernel');
const thisFile = fileURLToPath(import.meta.url);

/** In Binaryen's nodes. Inlining larger functions gained nothing. */
const LARGEST_INLINED = 300;

/** The kernel never frees memory and indexes only what it has sized, so it needs no collector and no checks. */
const OPTIONS = [
  '-O3',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--uncheckedBehavior',
  'always',
  '--noAssert',
  '--use',
  'abort=',
  // Warns of vectors in exported functions, though only other kernel files call those.
  '--disableWarning',
  '112',
];

/**
 * @param {{ entry?: string, tracing?: boolean, flags?: string[] }} options `tracing` builds the slower kernel that fitting needs.
 * @returns {Promise<Uint8Array>}
 */
export async function compileKernel({ entry = join(source, 'index.ts'), tracing = false, flags = [] } = {}) {
  const { default: asc } = await import('assemblyscript/asc');
  let binary = new Uint8Array();
  let messages = '';
  const { error } = await asc.main(
    [entry, ...OPTIONS, ...flags, '--use', `TRACING=${Number(tracing)}`, '-o', 'kernel.wasm'],
    {
      stderr: { write: (chunk) => void (messages += String(chunk)) },
      writeFile: (_name, contents) => {
        if (typeof contents !== 'string') binary = new Uint8Array(contents);
      },
    },
  );
  if (error) fail(`The creator's kernel does not compile:\n${messages}`);
  return inlined(binary, flags.includes('--debug'));
}

/**
 * Node's engine inlines no WebAssembly and the compiler only tiny functions, while the kernel is made of small ones.
 * @param {Uint8Array} binary
 * @param {boolean} keepNames
 */
async function inlined(binary, keepNames) {
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt, SIMD128 } = binaryen.Features;
  const module = binaryen.readBinary(binary);
  module.setFeatures(BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt | SIMD128);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setDebugInfo(keepNames);
  binaryen.setFlexibleInlineMaxSize(LARGEST_INLINED);
  module.runPasses(['inlining-optimizing', 'inlining-optimizing']);
  return module.emitBinary();
}

function sourceStamp() {
  const own = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  const files = [...own, '../beam/features.ts', '../beam/records.ts', '../sweep/layout.ts'];
  const hash = createHash('sha256').update(readFileSync(thisFile));
  for (const name of files.sort()) hash.update(readFileSync(join(source, name)));
  return `// Compiled from kernel/ (${hash.digest('hex')}).\n`;
}

/** Compiling takes seconds, so it is skipped while the source is unchanged. */
export async function buildKernel() {
  const target = join(creator, 'kernel-binary.js');
  const stamp = sourceStamp();
  if (existsSync(target) && readFileSync(target, 'utf8').startsWith(stamp)) return;
  // A list of numbers would take each thread several times as long to parse.
  const encoded = Buffer.from(await compileKernel()).toString('base64');
  const decoded = 'new Uint8Array(bytes.length).map((_, at) => bytes.charCodeAt(at))';
  writeFileSync(target, `${stamp}const bytes = atob('${encoded}');\nexport const KERNEL_BINARY = ${decoded};\n`);
}

if (process.argv[1] === thisFile) await buildKernel();
