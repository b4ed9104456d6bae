// The command as npm installs it, outside the checkout. A git install takes the last commit, not the work tree.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { projectFolder } from '../../scripts/setup/run.mjs';
import { folderWithPair, resultOf } from '../support/command';
import { scratchFolder } from '../support/scratch';

const GIT_URL = `git+${pathToFileURL(join(projectFolder, '.git')).href}`;
const TARBALL = `parlour-${manifest.version}.tgz`;
/** A git install fetches all the build tools first. */
const INSTALLING = { timeout: 600_000 };
const isWindows = process.platform === 'win32';

/** Runs npm with a mirror for Electron's download that must get no request. */
async function npm(cwd: string, ...args: string[]) {
  const downloads: unknown[] = [];
  const mirror = createServer((request, response) => {
    downloads.push(request.url);
    response.writeHead(404).end();
  });
  onTestFinished(() => void mirror.close());
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  const ELECTRON_MIRROR = `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`;
  const env = { ...process.env, ELECTRON_MIRROR, PARLOUR_OUT: undefined };
  const command = [process.env.npm_execpath!, ...args, '--no-audit', '--no-fund'];
  const { status, stderr } = await resultOf(spawn(process.execPath, command, { cwd, env }));
  if (status !== 0) throw new Error(`npm ${args.join(' ')} failed:\n${stderr}`);
  expect(downloads).toEqual([]);
}

function expectOnlyTheCommand(modules: string) {
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['parlour']);
  const files = readdirSync(join(modules, 'parlour'), { recursive: true, encoding: 'utf8' });
  const code = files.filter((file) => file.endsWith('.cjs'));
  const others = files.filter((file) => !code.includes(file)).map((file) => basename(file));
  expect(new Set(others)).toEqual(
    new Set(['LICENSE', 'README.md', 'package.json', 'out', 'command', 'THIRD-PARTY-LICENCES.md']),
  );
  const read = (file: string) => readFileSync(join(modules, 'parlour', file), 'utf8');
  expect(code.filter((file) => read(file).includes('require("electron")'))).toEqual([]);
  expect(read('out/command/THIRD-PARTY-LICENCES.md')).toContain('## atomically');
}

async function expectToCheckAndCreate(binFolder: string) {
  const options = { cwd: folderWithPair(), env: { ...process.env, DISPLAY: undefined }, shell: true };
  const crozzle = (args: string) => resultOf(spawn(`"${join(binFolder, 'crozzle')}" ${args}`, options));
  const checked = await crozzle('check list.csv grid.txt');
  expect(checked).toEqual({ status: 0, stdout: 'The crozzle is valid and scores 125.\n', stderr: '' });
  expect(await crozzle('make list.csv --seconds 0.1 --out puzzle.html')).toMatchObject({ status: 0 });

  const created = await crozzle('create list.csv --threads 2 --steps 2000 --out made.txt --json');
  expect(created).toMatchObject({ status: 0 });
  const { score } = JSON.parse(created.stdout);
  expect(score).toBeGreaterThan(0);
  expect((await crozzle('check list.csv made.txt')).stdout).toBe(`The crozzle is valid and scores ${score}.\n`);
}

test.for([
  ['the checkout', projectFolder],
  ['a git URL', GIT_URL],
] as const)('a tarball packed from %s installs globally', INSTALLING, async ([, source]) => {
  const [folder, prefix] = [scratchFolder(), scratchFolder()];
  await npm(folder, 'pack', source);
  await npm(folder, 'install', '--global', '--prefix', prefix, TARBALL);
  expectOnlyTheCommand(join(prefix, isWindows ? '' : 'lib', 'node_modules'));
  await expectToCheckAndCreate(join(prefix, isWindows ? '' : 'bin'));
});

test('a git URL installs into a project', INSTALLING, async () => {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  await npm(project, 'install', GIT_URL);
  expectOnlyTheCommand(join(project, 'node_modules'));
  await expectToCheckAndCreate(join(project, 'node_modules', '.bin'));
});
