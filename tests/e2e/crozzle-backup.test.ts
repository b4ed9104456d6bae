import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { validScore, writePair } from '../support/crozzle-files';
import { CrozzleForm, openCrozzleForm } from '../support/crozzle-form';
import { screenshot } from '../support/desktop';
import { openLauncherForm } from '../support/launcher-form';

const BLANK_ROWS = Array.from({ length: 6 }, () => ' '.repeat(60));

const backupFile = ({ parlour }: CrozzleForm) => join(parlour.userData, 'unsaved.json');
const backups = (form: CrozzleForm) =>
  existsSync(backupFile(form)) ? JSON.parse(readFileSync(backupFile(form), 'utf8')).data : [];

async function kill({ parlour }: CrozzleForm) {
  process.kill(await parlour.app.evaluate(() => process.pid), 'SIGKILL');
  await parlour.exited;
}

test('a kill in the midst of typing loses no more than two seconds, and the launcher offers the rest', async () => {
  const { list, grid } = writePair({ header: '10,6,60,HARD', rows: BLANK_ROWS });
  const form = await openCrozzleForm({ args: [list, grid] });
  await form.expectTitle('lunch.txt - Crozzle');
  await form.cursorCell.focus();
  const times: number[] = [];
  while (times.length < 40) {
    await form.page.keyboard.press('q');
    times.push(Date.now());
    await sleep(100);
  }
  const due = times.filter((time) => time < Date.now() - 2000).length;
  await kill(form);
  rmSync(list);

  const launcher = await openLauncherForm({ userData: form.parlour.userData });
  const note = launcher.page.getByText('Unsaved work can be recovered');
  await note.waitFor();
  screenshot('launcher-recover');
  await launcher.program('Crozzle').click();
  expect((await launcher.dialogs.press('Recover')).text).toMatch(/lunch\.txt.*food\.csv/);
  const again = new CrozzleForm(launcher.parlour, await launcher.parlour.page('crozzle'));
  await again.expectTitle('*lunch.txt - Crozzle');
  expect(await again.textBox('Level').inputValue()).toBe('HARD');
  await note.waitFor({ state: 'hidden' });

  await again.choose('File > Save Crozzle');
  await again.expectTitle('lunch.txt - Crozzle');
  expect(due).toBeGreaterThan(0);
  expect(readFileSync(grid, 'utf8').match(/Q/g)?.length).toBeGreaterThanOrEqual(due);
  await expect.poll(() => existsSync(backupFile(again))).toBe(false);
});

test("a search's best is backed up, and outlasts Not Now and the discarding of later work", async () => {
  const { list, grid } = writePair();
  const first = await openCrozzleForm({ args: [list] });
  const { userData } = first.parlour;
  await first.startLongSearch();
  await expect.poll(() => backups(first)).toHaveLength(1);
  await kill(first);
  const left = backups(first);

  const second = await openCrozzleForm({ userData, args: [list, grid] });
  await second.dialogs.press('Not Now');
  await second.expectScore(validScore);
  await second.cursorCell.focus();
  await second.page.keyboard.press('q');
  await expect.poll(() => backups(second)).toHaveLength(2);
  await second.close();
  await second.dialogs.press("Don't Save");
  await second.parlour.exited;
  expect(backups(second)).toEqual(left);

  const third = await openCrozzleForm({ userData });
  await third.dialogs.press('Recover');
  await third.expectTitle('*Untitled - Crozzle');
  expect(await third.scoreShown()).toBeGreaterThan(0);
});
