import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { isRoot } from '../../scripts/setup/run.mjs';
import { installedRuntime } from '../../scripts/setup/runtime.mjs';
import { validScore, writePair } from '../support/crozzle-files';
import { CrozzleForm } from '../support/crozzle-form';
import { scratchFile, scratchFolder } from '../support/scratch';
import { openWarForm } from '../support/war-form';

/** Root ignores permissions. */
const asOrdinaryUser = isRoot ? 'setpriv --reuid=65534 --regid=65534 --clear-groups' : '';

const succeeds = (command: string) => process.platform === 'linux' && spawnSync('sh', ['-c', command]).status === 0;

async function expectOneReportAndPlay(userData: string, script: string, cause: RegExp) {
  const wrapper = scratchFile('start.sh', `#!/bin/sh\n${script}\n`);
  const { folder, list, grid } = writePair();
  for (const path of [wrapper, dirname(wrapper), folder]) chmodSync(path, 0o755);

  const war = await openWarForm({ userData, wrapper });
  const { parlour } = war;
  expect((await war.dialogs.press('OK')).text).toMatch(cause);
  await war.deal(3);
  await war.expectHands(3);

  await war.choose('Game > Parlour Launcher');
  const launcher = await parlour.page('launcher');
  await launcher.evaluate('parlour.request("launcher:open", "game-night")');
  await (await parlour.page('game-night')).getByRole('button', { name: 'Card Shark' }).waitFor();
  await launcher.evaluate('parlour.request("launcher:open", "crozzle")');
  const crozzle = new CrozzleForm(parlour, await parlour.page('crozzle'));
  await crozzle.score.waitFor();
  await crozzle.openWordList(list);
  await crozzle.openCrozzle(grid);
  await crozzle.expectScore(validScore);
  expect(await parlour.dialogs.unanswered()).toEqual([]);
}

test.runIf(succeeds(`${asOrdinaryUser} test -x "${installedRuntime()}"`))(
  'a read-only data folder is reported once',
  async () => {
    const userData = scratchFolder();
    chmodSync(userData, 0o555);
    const script = `HOME="${userData}" exec ${asOrdinaryUser} "${installedRuntime()}" "$@"`;
    await expectOneReportAndPlay(userData, script, /its data folder.*no permission/s);
  },
);

test.runIf(succeeds('unshare -Urm mount -t tmpfs none /mnt'))('a full data folder is reported once', async () => {
  const userData = scratchFolder();
  const fill = `mount -t tmpfs -o size=64k none "${userData}" && head -c 65536 /dev/zero > "${userData}/filler"`;
  const script = `exec unshare -Urm sh -c '${fill} && exec "$0" "$@" --no-sandbox' "${installedRuntime()}" "$@"`;
  await expectOneReportAndPlay(userData, script, /its data folder.*disk is full/s);
});
