// An ordinary user, made for one run of the tests, and the processes that this user runs.
import { spawn, type StdioOptions } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium } from 'playwright';
import { expect } from 'vitest';
import { outputOf } from '../../../scripts/setup/run.mjs';
import { resultOf } from '../../support/command';
import { output } from './packages';

export class User {
  readonly name = `parlour-test-${process.pid}`;
  readonly home = `/home/${this.name}`;
  readonly data = join(this.home, '.config', 'Parlour');

  add() {
    output('useradd', '--create-home', '--user-group', '--home-dir', this.home, this.name);
  }

  async remove() {
    await this.endProcesses();
    output('userdel', '--remove', this.name);
  }

  write(name: string, content: string) {
    const path = join(this.home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    output('chown', '-R', `${this.name}:`, this.home);
    return path;
  }

  /** The program gets these variables, HOME, and no others. */
  start(command: string[], variables: NodeJS.ProcessEnv, stdio: StdioOptions = 'ignore') {
    const [uid, gid] = ['-u', '-g'].map((flag) => Number(output('id', flag, this.name)));
    const env = { HOME: this.home, ...variables };
    return spawn(command[0]!, command.slice(1), { uid, gid, cwd: this.home, env, stdio });
  }

  run(command: string[], variables: NodeJS.ProcessEnv) {
    return resultOf(this.start(command, variables, 'pipe'));
  }

  /** The inspector is fused off, so Playwright reaches the page through Chromium's port on loopback. */
  async openPage(command: string[], form: string) {
    const portFile = join(this.data, 'DevToolsActivePort');
    rmSync(portFile, { force: true });
    const { pid } = this.start([...command, '--remote-debugging-port=0'], desktop);
    const port = () => readFileSync(portFile, 'utf8').split('\n')[0];
    await expect.poll(port).toMatch(/^\d+$/);
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port()}`);
    const pages = () => browser.contexts()[0]!.pages();
    await expect.poll(() => pages().map((page) => page.url().split('/')[2])).toEqual([form]);
    const page = pages()[0]!;
    page.setDefaultTimeout(20_000);
    return { page, pid: pid! };
  }

  processIds() {
    const running = outputOf('pgrep', ['--uid', this.name, '--runstates', 'R,S,D,T']) ?? '';
    return running.split('\n').filter(Boolean).map(Number);
  }

  /** Only the tests start anything as this user. */
  async endProcesses() {
    const endRemaining = () => this.processIds().map((pid) => process.kill(pid, 'SIGKILL')).length;
    const deadline = Date.now() + 20_000;
    while (Date.now() < deadline) {
      try {
        if (endRemaining() === 0) return;
      } catch (error) {
        // A child may end with its parent, before its own turn.
        if (error.code !== 'ESRCH') throw error;
      }
      await new Promise((resume) => setTimeout(resume, 50));
    }
    throw new Error(`${this.name} still has processes.`);
  }
}

export const desktop = { DISPLAY: process.env.DISPLAY, PATH: '/usr/bin:/bin', GSETTINGS_BACKEND: 'memory' };

export function processInfo(pid: number) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const field = (name: string) => Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1]);
  const threadName = (id: string) => outputOf('cat', [`/proc/${pid}/task/${id}/comm`])?.trim();
  return {
    command: readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' '),
    // A renderer may keep the command line of the zygote that it was forked from.
    get isRenderer() {
      return readdirSync(`/proc/${pid}/task`).map(threadName).includes('Compositor');
    },
    seccompFilters: field('Seccomp_filters'),
    threads: field('Threads'),
    namespace: (kind: string) => readlinkSync(`/proc/${pid}/ns/${kind}`),
  };
}
