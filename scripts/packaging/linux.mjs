// Makes the .deb and the portable archive from electron-builder's unpacked app.
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, isOnPath, outputOf, run } from '../setup/run.mjs';
import { iconSource, renderIcon } from './icon.mjs';

/**
 * @typedef {object} Release
 * @property {string} version
 * @property {string} author
 * @property {string} suffix for the names of the packages
 * @property {string} warning for the description, if any
 * @property {boolean} fast whether to save time rather than space
 */

const iconSizes = [16, 24, 32, 48, 64, 128, 256, 512];

/** @param {string} name */
const template = (name) => readFileSync(new URL(`linux/${name}`, import.meta.url), 'utf8');

/**
 * @param {string} program
 * @param {string[]} args
 */
function must(program, ...args) {
  if (!run(program, args)) fail(`${program} failed, so the packages are incomplete.`);
}

/**
 * @param {string} path
 * @param {string | Buffer} content
 */
function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** @param {string} root */
function addDesktopFiles(root) {
  const share = join(root, 'usr/share');
  write(join(share, 'applications/parlour.desktop'), template('parlour.desktop'));
  write(join(share, 'mime/packages/parlour.xml'), template('mime.xml'));
  write(join(share, 'icons/hicolor/scalable/apps/parlour.svg'), readFileSync(iconSource));
  for (const size of iconSizes) write(join(share, `icons/hicolor/${size}x${size}/apps/parlour.png`), renderIcon(size));
  const others = 'Other licences: /opt/parlour/LICENSE* and /opt/parlour/resources/THIRD-PARTY-LICENCES.txt';
  write(join(share, 'doc/parlour/copyright'), `${readFileSync('LICENSE', 'utf8')}\n${others}\n`);
  mkdirSync(join(root, 'usr/bin'));
  for (const name of ['parlour', 'crozzle']) symlinkSync(`/opt/parlour/${name}`, join(root, 'usr/bin', name));
}

/**
 * @param {string} root holds the app in opt/parlour
 * @param {Release} release
 */
function makeDeb(root, { version, author, suffix, warning, fast }) {
  addDesktopFiles(root);
  const architecture = outputOf('dpkg', ['--print-architecture'])?.trim();
  const kilobytes = Number.parseInt(outputOf('du', ['-sk', root]) ?? '0', 10);
  const fields = `Version: ${version}\nArchitecture: ${architecture}\nMaintainer: ${author}\nInstalled-Size: ${kilobytes}\n`;
  const control = template('control').replace('\n', `\n${fields}`);
  write(join(root, 'DEBIAN/control'), warning ? `${control} .\n ${warning}\n` : control);
  must('chmod', '-R', 'u=rwX,go=rX', root);
  // Chromium's sandbox falls back on this helper where user namespaces are blocked, as on Ubuntu 24.04.
  chmodSync(join(root, 'opt/parlour/chrome-sandbox'), 0o4755);
  const compression = fast ? ['-Zgzip', '-z1'] : ['-Zxz'];
  const deb = join('dist', `parlour_${version}_${architecture}${suffix}.deb`);
  must('dpkg-deb', '--root-owner-group', ...compression, '--build', root, deb);
}

/**
 * @param {string} parent holds the app in parlour
 * @param {Release} release
 */
function makeArchive(parent, { version, suffix, fast }) {
  const archive = join('dist', `parlour-${version}-linux-${process.arch}${suffix}.tar.gz`);
  const ownership = ['--owner=0', '--group=0', '--mode=u=rwX,go=rX'];
  must('tar', '-I', fast ? 'gzip -1' : 'gzip', ...ownership, '-cf', archive, '-C', parent, 'parlour');
}

/** @param {Release} release */
export function makeLinuxPackages(release) {
  const unpacked = join('dist', process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  const root = mkdtempSync(join('dist', 'staging-'));
  try {
    cpSync(unpacked, join(root, 'opt/parlour'), { recursive: true, verbatimSymlinks: true });
    makeArchive(join(root, 'opt'), release);
    if (isOnPath('dpkg-deb')) makeDeb(root, release);
    else console.warn('There is no dpkg-deb on this system, so only the portable archive was made.');
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
