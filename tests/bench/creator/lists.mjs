import { fileURLToPath } from 'node:url';
import { fail } from '../../../scripts/setup/run.mjs';
import { listsIn, writeList } from '../support/lists.mjs';
import { temporaryFolder } from '../support/setup.mjs';

async function generateFrom(realLists, { generate, levels, seed }) {
  const { runnerImport } = await import('vite');
  const { module } = await runnerImport(fileURLToPath(new URL('fresh-lists.ts', import.meta.url)));
  const { freshLists, LEVEL_NAMES } = module;
  if (levels?.some((level) => !LEVEL_NAMES.includes(level))) fail(`--levels takes any of ${LEVEL_NAMES.join(', ')}.`);
  const files = realLists.map(({ path }) => path);
  const folder = temporaryFolder();
  return (levels ?? LEVEL_NAMES).flatMap((level) =>
    freshLists(files, level, generate, seed).map(({ rows, columns, words }, number) => {
      const name = `${level}-${seed}-${number + 1}`;
      return { name, path: writeList(folder, name, { rows, columns, level, words }) };
    }),
  );
}

/** The folder's lists, or new ones that are mixed from their words. */
export async function chooseLists(folder, settings) {
  const lists = listsIn(folder).filter((_, index) => index % settings.every === 0);
  return settings.generate ? generateFrom(lists, settings) : lists;
}
