// A virtual screen for the window tests, with the window manager that gives native menus and dialogs their focus.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fail } from './run.mjs';

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY);
export const virtualDisplayPrograms = /** @type {const} */ (['Xvfb', 'openbox']);

/**
 * Starts a program that ends with this script, and waits for the line that it prints when it is ready.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 */
async function startService(program, args, env) {
  const service = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  process.on('exit', () => service.kill());
  let complaints = '';
  service.stderr.on('data', (text) => (complaints += text));
  const line = await Promise.race([
    once(service.stdout, 'data').then(([text]) => String(text).trim()),
    once(service, 'close').then(() => undefined),
  ]);
  return line ?? fail(`${program} did not start.\n${complaints}`);
}

/** @returns {Promise<NodeJS.ProcessEnv>} the variables that send a program to the new screen */
export async function startVirtualDisplay() {
  // With -displayfd, Xvfb takes a free display and prints its number.
  const screen = ['-displayfd', '1', '-screen', '0', '1440x1024x24', '-nolisten', 'tcp', '-noreset'];
  const number = await startService('Xvfb', screen, process.env);
  const variables = { DISPLAY: `:${number}`, XDG_SESSION_TYPE: 'x11', WAYLAND_DISPLAY: undefined };
  await startService('openbox', ['--sm-disable', '--startup', 'echo ready'], { ...process.env, ...variables });
  return variables;
}
