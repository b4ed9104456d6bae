import { spawn } from 'node:child_process';
import { chmodSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { electronEnvironment, installedRuntime } from '../../scripts/setup/runtime.mjs';
import { sandboxSwitches } from '../../scripts/setup/sandbox.mjs';
import { launch, startAgain } from '../support/app';
import { canRun, resultOf } from '../support/command';
import { validScore, writePair } from '../support/crozzle-files';
import { CrozzleForm } from '../support/crozzle-form';
import { expectOpenForms, openLauncherForm } from '../support/launcher-form';
import { scratchFile, scratchFolder } from '../support/scratch';

test('flags open their programs without the launcher', async () => {
  await expectOpenForms(await launch({ args: ['--game-night', '--war'] }), 'war', 'game-night');
});

test('a second start hands its flags and files to the running app, and ends', async () => {
  const { folder, list } = writePair();
  renameSync(list, join(folder, '食べ物 é.csv'));
  const cwd = join(scratchFolder(), 'Загадки');
  renameSync(folder, cwd);
  const parlour = await launch({ args: ['--crozzle'] });
  const crozzle = new CrozzleForm(parlour, await parlour.page('crozzle'));

  expect(await startAgain(parlour, { cwd, args: ['食べ物 é.csv', '--war', 'lunch.txt'] })).toBe(0);
  await crozzle.expectScore(validScore);
  await expectOpenForms(parlour, 'crozzle', 'war');

  expect(await startAgain(parlour)).toBe(0);
  await expectOpenForms(parlour, 'crozzle', 'war', 'launcher');
});

test('the app starts where its data folder does not exist yet', async () => {
  await expectOpenForms(await launch({ userData: join(scratchFolder(), 'new', 'folder') }), 'launcher');
});

// Root ignores permissions, so the folder is a read-only mount, which only the app sees.
test.runIf(canRun('unshare', '-Urm', 'true'))('the app starts where its data folder is read-only', async () => {
  const userData = scratchFolder();
  const start = `mount -t tmpfs -o ro tmpfs "${userData}" && exec "${installedRuntime()}" --no-sandbox "$@"`;
  const wrapper = scratchFile('start.sh', `#!/bin/sh\nexec unshare -Urm sh -c '${start}' sh "$@"\n`);
  chmodSync(wrapper, 0o755);
  const launcher = await openLauncherForm({ userData, wrapper });
  await expectOpenForms(launcher.parlour, 'launcher');
  await launcher.close();
  expect(await launcher.parlour.exited).toBe(0);
});

test.runIf(process.platform === 'linux')('with no display, the app says what is missing', async () => {
  const env = { ...electronEnvironment(), DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
  const args = ['tests/support/watched-app.cjs', ...sandboxSwitches, `--user-data-dir=${scratchFolder()}`];
  const result = await resultOf(spawn(installedRuntime(), args, { env }));
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('needs a graphical display') });
});
