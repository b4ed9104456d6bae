// The licences of other people's work in the build, found from the modules that the bundler really took.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const licencesFile = 'THIRD-PARTY-LICENCES.txt';

const cardArt = resolve('node_modules', '@letele', 'playing-cards');

/** @param {string} moduleId */
function packageFolderOf(moduleId) {
  return /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(moduleId.replaceAll('\\', '/'))?.[0] ?? [];
}

/** @param {string} folder */
function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but ${folder} has no licence file to ship.`);
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/**
 * Give one instance to all the parts of a build: it lists them together.
 * @param {string} out
 * @returns {import('vite').Plugin}
 */
export function thirdPartyLicences(out) {
  /** @type {Set<string>} */
  const folders = new Set();
  return {
    name: 'parlour:third-party-licences',
    writeBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      for (const folder of modules.flatMap(packageFolderOf)) folders.add(folder);
      const sections = [
        'Parlour contains the work below, each part under its own licence.',
        ...[...folders].toSorted().map(notice),
        `The card art is by Adrian Kennard, as published in\n${notice(cardArt)}`,
      ];
      writeFileSync(join(out, licencesFile), `${sections.join(`\n\n${'='.repeat(78)}\n\n`)}\n`);
    },
  };
}
