import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { validScore, words, writeLargerPair, writePair } from '../support/crozzle-files';
import { CrozzleForm, openCrozzleForm } from '../support/crozzle-form';
import { screenshot } from '../support/desktop';
import { openLauncherForm } from '../support/launcher-form';
import { wordListForm } from '../support/word-list-form';

const BLANK_ROWS = Array.from({ length: 6 }, () => ' '.repeat(60));

const backupFile = ({ parlour }: CrozzleForm) => join(parlour.userData, 'unsaved.json');
const backups = (form: CrozzleForm) =>
  existsSync(backupFile(form)) ? JSON.parse(readFileSync(backupFile(form), 'utf8')).data : [];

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
  await form.parlour.kill();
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
  const { list, grid } = writeLargerPair();
  const first = await openCrozzleForm({ args: [list] });
  const { userData } = first.parlour;
  await first.startLongSearch();
  await expect.poll(() => backups(first)).toHaveLength(1);
  await first.parlour.kill();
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

/** Leaves a lock in Crozzle and a draft in the Word List form, and ends the app before a backup is due. */
async function endWithLockAndDraft(end: (form: CrozzleForm) => Promise<void>) {
  const pair = writePair();
  const form = await openCrozzleForm({ args: [pair.list, pair.grid] });
  await form.expectScore(validScore);
  await form.choose('File > Edit Word List…');
  const list = await wordListForm(form.parlour);
  await list.expectTitle('food.csv - Word List');
  await form.choose('Edit > Lock Words');
  await form.page.getByText('2 words locked.').first().waitFor();
  await list.words.fill([...words, 'quince'].join('\n'));
  await list.expectTitle('*food.csv - Word List');
  await end(form);
  return { ...pair, userData: form.parlour.userData };
}

async function killOnceBackedUp(form: CrozzleForm) {
  await expect.poll(() => backups(form)).toHaveLength(2);
  await form.parlour.kill();
}

/** Windows may end the process as soon as the event's listeners have returned. */
async function endSession({ parlour }: CrozzleForm) {
  await parlour.app.evaluate(({ BrowserWindow }) => {
    setImmediate(() => {
      BrowserWindow.getAllWindows()[0].emit('session-end');
      process.kill(process.pid, 'SIGKILL');
    });
  });
  await parlour.exited;
}

test.for([
  ['a kill', killOnceBackedUp],
  // Windows has no such signal.
  ...(process.platform === 'win32' ? [] : [['SIGTERM', (form: CrozzleForm) => form.parlour.kill('SIGTERM')]]),
  ['the end of a Windows session', endSession],
])('locks and a draft outlast %s', async ([, end]) => {
  const { userData, list: listPath, grid } = await endWithLockAndDraft(end);
  const form = await openCrozzleForm({ userData, args: [listPath, grid] });
  const offers = [await form.dialogs.press('Recover'), await form.dialogs.press('Recover')].map(({ text }) => text);
  expect(offers.toSorted()).toEqual([
    expect.stringContaining('without saving changes to lunch.txt'),
    expect.stringContaining('without saving the word list food.csv'),
  ]);
  await form.expectTitle('*lunch.txt - Crozzle');
  expect(await form.locks()).toEqual(['PEAR', 'PLUM']);

  const list = await wordListForm(form.parlour);
  await list.expectTitle('*food.csv - Word List');
  await list.closeBy(list.use);
  expect(readFileSync(listPath, 'utf8')).toContain('QUINCE');
  await form.close();
  await form.dialogs.press("Don't Save");
  await form.parlour.exited;
  expect(backups(form)).toEqual([]);
});

test('a backup that failed is tried again with no further change', async () => {
  const { list, grid } = writePair();
  const form = await openCrozzleForm({ args: [list, grid] });
  await form.expectScore(validScore);
  mkdirSync(backupFile(form));
  await form.cursorCell.focus();
  await form.page.keyboard.press('q');
  expect((await form.dialogs.press('OK')).text).toMatch(/cannot be backed up/);
  rmSync(backupFile(form), { recursive: true });
  await expect.poll(() => backups(form)).toHaveLength(1);
});
