// Chromium's sandbox on Linux needs user namespaces or, where those are blocked, a setuid helper.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, isRoot } from './run.mjs';

/** Chromium refuses to start as root with its sandbox. Everyone else keeps it. */
export const sandboxSwitches = isRoot ? ['--no-sandbox'] : [];

/** Kernel settings, each with the value that blocks user namespaces. The first is Ubuntu 24.04's default. */
const blockingSettings = {
  '/proc/sys/kernel/apparmor_restrict_unprivileged_userns': '1',
  '/proc/sys/kernel/unprivileged_userns_clone': '0',
  '/proc/sys/user/max_user_namespaces': '0',
};

function namespacesAreBlocked() {
  return Object.entries(blockingSettings).some(
    ([path, value]) => existsSync(path) && readFileSync(path, 'utf8').trim() === value,
  );
}

/** @param {string} path */
function isSetuidRoot(path) {
  const file = statSync(path, { throwIfNoEntry: false });
  return file?.uid === 0 && (file.mode & 0o4000) !== 0;
}

/**
 * Gives the mend where Electron would otherwise abort.
 * @param {string} executable Electron's
 */
export function checkSandbox(executable) {
  const helper = join(dirname(executable), 'chrome-sandbox');
  if (process.platform !== 'linux' || isRoot || !namespacesAreBlocked() || isSetuidRoot(helper)) return;
  const quoted = `'${helper.replaceAll("'", String.raw`'\''`)}'`;
  fail(
    "This system blocks the user namespaces of Chromium's sandbox. Run this once, then try again:\n\n" +
      `  sudo chown root:root ${quoted} && sudo chmod 4755 ${quoted}`,
  );
}
