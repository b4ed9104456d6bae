// electron-builder's configuration. Paths are relative to the project's folder.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { licencesFile } from './licences.mjs';

/**
 * @typedef {object} Ingredients
 * @property {string} out the build's folder
 * @property {string} icon a large PNG
 * @property {string} suffix for the names of the packages
 * @property {boolean} fast whether to save time rather than space
 * @property {{ electronDist: string, electronVersion: string }} runtime
 */

/** The one kind of file that a double-click opens in Parlour. */
const OWN_FILE = { ext: 'crozzle', name: 'Parlour.Crozzle', description: 'Crozzle' };

/**
 * electron-builder leaves these in a runtime that it did not download itself.
 * @param {import('electron-builder').AfterPackContext} context
 */
function removeDefaultApp({ appOutDir, packager }) {
  rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
  rmSync(join(appOutDir, 'version'), { force: true });
}

/**
 * @param {Ingredients} ingredients
 * @returns {import('electron-builder').Configuration}
 */
export function builderConfig({ out, icon, suffix, fast, runtime }) {
  return {
    ...runtime,
    appId: 'app.parlour.desktop',
    artifactName: `parlour-\${version}-\${os}-\${arch}${suffix}.\${ext}`,
    compression: fast ? 'store' : 'normal',
    publish: null,
    icon,
    extraMetadata: { desktopName: 'parlour.desktop' },
    files: ['package.json', { from: out, to: 'out', filter: ['{main,preload,renderer}/**'] }],
    // Every library is bundled, so there is no node_modules to install, rebuild or copy.
    beforeBuild: () => Promise.resolve(false),
    afterPack: removeDefaultApp,
    extraResources: [
      { from: 'assets', to: 'assets', filter: ['cards/*.png', 'samples/*'] },
      { from: join(out, licencesFile), to: licencesFile },
      { from: 'LICENSE', to: 'LICENCE.txt' },
    ],
    electronFuses: {
      // The crozzle command is this runtime, run as Node.
      runAsNode: true,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
      resetAdHocDarwinSignature: true,
    },
    linux: {
      // linux.mjs makes the packages of this folder, with the system's own dpkg-deb and tar.
      target: 'dir',
      executableName: 'parlour',
      extraFiles: [{ from: 'scripts/packaging/linux/crozzle', to: 'crozzle' }],
    },
    win: {
      target: 'nsis',
      fileAssociations: [OWN_FILE],
      extraFiles: [{ from: 'scripts/packaging/windows/crozzle.cmd', to: 'crozzle.cmd' }],
    },
    nsis: {
      oneClick: false,
      // The uninstaller deletes the whole folder, so that must never be one that the user chose.
      allowToChangeInstallationDirectory: false,
      deleteAppDataOnUninstall: false,
      // `fileAssociations` would make Parlour the default for CSV and TXT too.
      include: 'scripts/packaging/windows/open-with.nsh',
    },
    mac: {
      target: 'dmg',
      category: 'public.app-category.games',
      // Apple silicon runs nothing without a signature, so it gets an anonymous one.
      identity: '-',
      hardenedRuntime: false,
      extraResources: [{ from: 'scripts/packaging/mac/crozzle', to: 'crozzle' }],
      fileAssociations: [
        { ...OWN_FILE, name: 'Parlour crozzle', role: 'Editor', rank: 'Owner' },
        { ext: 'csv', name: 'Word list', role: 'Viewer', rank: 'Alternate' },
        { ext: 'txt', name: 'Crozzle', role: 'Editor', rank: 'Alternate' },
      ],
    },
  };
}
