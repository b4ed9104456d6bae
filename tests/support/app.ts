// Starts the built app for one test, and fails that test on any error that the app leaves behind.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { _electron, type ElectronApplication, type Page } from 'playwright';
import { expect, onTestFinished } from 'vitest';
import { isRoot, projectFolder } from '../../scripts/setup/run.mjs';
import { electronEnvironment, installedRuntime } from '../../scripts/setup/runtime.mjs';
import { sandboxSwitches } from '../../scripts/setup/sandbox.mjs';
import { screenshot } from './desktop';
import { Dialogs } from './dialogs';
import { scratchFolder } from './scratch';

export interface LaunchOptions {
  args?: string[];
  cwd?: string;
  /** Give an earlier launch's folder to test what the app remembers. */
  userData?: string;
  /** Starts the app untouched, so that its menus and dialogs are for xdotool to drive. */
  realDialogs?: boolean;
  /** A program to start in place of Electron, with the same arguments. */
  wrapper?: string;
}

export interface Parlour {
  app: ElectronApplication;
  dialogs: Dialogs;
  userData: string;
  /** Resolves to the exit code. */
  exited: Promise<number | null>;
  /** Waits for the window of a form, which is named by its host in the parlour: protocol. */
  page(form: string): Promise<Page>;
  /** Sends the app's own process a signal, and waits for its end. On Windows, Playwright's process is only a shell. */
  kill(signal?: NodeJS.Signals): Promise<void>;
  /** Removes and returns the errors so far, for a test that causes some on purpose. */
  takeErrors(): string[];
}

function appEntry(realDialogs = false) {
  if (!realDialogs) return join(projectFolder, 'tests/support/watched-app.cjs');
  const out = process.env.PARLOUR_OUT;
  return out ? resolve(projectFolder, out, 'main/app.cjs') : projectFolder;
}

function commandFor(userData: string, { args = [], cwd, realDialogs, wrapper }: LaunchOptions) {
  const executablePath = wrapper ?? installedRuntime();
  if (!executablePath) throw new Error('There is no Electron runtime yet. `npm test` installs it.');
  return {
    executablePath,
    args: [appEntry(realDialogs), `--user-data-dir=${userData}`, ...args],
    cwd,
    // GTK would otherwise keep the tests' folders in the user's own settings.
    env: { ...electronEnvironment(), GSETTINGS_BACKEND: 'memory' },
  };
}

/** Starts the app a second time on the same data folder, and resolves to that start's exit code. */
export async function startAgain({ userData }: Parlour, options: LaunchOptions = {}) {
  const { executablePath, args, ...settings } = commandFor(userData, options);
  const child = spawn(executablePath, [...sandboxSwitches, ...args], { ...settings, stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [code] = await once(child, 'exit');
  return code;
}

function collectErrors(app: ElectronApplication) {
  const errors: string[] = [];
  app.context().on('weberror', (event) => errors.push(String(event.error().stack)));
  app.context().on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  app.process().stderr?.on('data', (text) => /Unhandled|Uncaught/.test(text) && errors.push(String(text)));
  return errors;
}

async function pageOf(app: ElectronApplication, form: string) {
  const find = () => app.windows().find((page) => page.url().startsWith(`parlour://${form}/`));
  await expect.poll(find, { message: `waiting for the ${form} window` }).toBeDefined();
  const page = find()!;
  page.setDefaultTimeout(20_000);
  await page.waitForLoadState();
  return page;
}

export async function launch(options: LaunchOptions = {}): Promise<Parlour> {
  const { userData = scratchFolder() } = options;
  const app = await _electron.launch({ ...commandFor(userData, options), chromiumSandbox: !isRoot });
  const exited = once(app.process(), 'exit').then(([code]) => code);
  const errors = collectErrors(app);
  const dialogs = new Dialogs(app);

  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') screenshot(join('failed', task.name.replace(/\W+/g, '-')));
    // Both calls fail where the app has ended, or is ending, by itself.
    const unanswered = await dialogs.unanswered().catch(() => []);
    // Unlike quitting, exiting does not stop to ask about unsaved work.
    await app.evaluate((electron) => void setImmediate(() => electron.app.exit())).catch(() => {});
    await exited;
    expect({ errors, unanswered }).toEqual({ errors: [], unanswered: [] });
  });

  const pid = await app.evaluate(() => process.pid);
  const kill = async (signal = 'SIGKILL') => {
    process.kill(pid, signal);
    await exited;
  };
  return {
    app,
    dialogs,
    userData,
    exited,
    kill,
    page: (form) => pageOf(app, form),
    takeErrors: () => errors.splice(0),
  };
}
