// Writes the kernel's side of the beam's features from their one definition, creator/beam/features.ts. The kernel needs
// their numbers as constants, and AssemblyScript cannot work those out from a table.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * For each table, a function from the numbers of its labels to the number of a feature.
 * @param {string} creator the creator's folder
 */
export async function writeBeamFeatures(creator) {
  const { runnerImport } = await import('vite');
  const { module } = await runnerImport(join(creator, 'beam', 'features.ts'), { logLevel: 'warn' });
  const lines = [
    '// Written by scripts/kernel/features.mjs, from ../../beam/features.ts.',
    `export const FEATURE_COUNT = ${module.rangeOf(module.FEATURES).end};`,
  ];
  for (const [name, { first, sizes }] of Object.entries(module.TABLES)) {
    const axes = Object.keys(module.FEATURES[name]);
    const row = axes.reduce((outer, axis, at) => `(${outer}) * ${sizes[at]} + ${axis}`, '0');
    lines.push(
      `export function ${name}(${axes.map((axis) => `${axis}: i32`).join(', ')}): i32 {`,
      ...axes.map((axis, at) => `  assert((${axis} as u32) < ${sizes[at]}, '${name} has no such ${axis}');`),
      `  return ${first} + ${row};`,
      '}',
    );
  }
  // Several builds may run at once, and none may read half a file.
  const [target, text] = [join(creator, 'kernel', 'beam', 'features.ts'), `${lines.join('\n')}\n`];
  if (!existsSync(target) || readFileSync(target, 'utf8') !== text) writeFileSync(target, text);
}
