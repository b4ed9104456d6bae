import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LOG_LIMIT_BYTES } from '../../src-main/files/rolling-log';
import { invalidRows, validScore, writePair } from '../support/crozzle-files';
import { openCrozzleForm } from '../support/crozzle-form';
import { scratchFolder } from '../support/scratch';

test('Open, Validate and Create are logged unasked, and Save Log As writes the last entry', async () => {
  const { folder, list, grid } = writePair({ rows: invalidRows });
  const form = await openCrozzleForm({ args: [list, grid] });
  const actions = () => form.log().match(/(?<=^\d{4}-\d\d-\d\d.* )(Open|Validate|Create)$/gm);
  await expect.poll(actions).toEqual(['Open']);
  expect(await form.page.getByRole('contentinfo').textContent()).toContain(form.logPath);
  expect(form.log()).toContain(`Word list: ${list}\nCrozzle: ${grid}\n`);
  expect(form.log()).toMatch(/row 4, column 1: error unknown-word: .*\nVerdict: .*not valid.*\nScore: 0\n/);

  await form.choose('Crozzle > Validate');
  const score = await form.createUnsaved();
  await expect.poll(actions).toEqual(['Open', 'Validate', 'Create']);

  const saved = join(folder, 'marks.log');
  await form.choose('File > Save Log As…');
  await form.dialogs.save(saved);
  await expect.poll(() => existsSync(saved)).toBe(true);
  const entry = readFileSync(saved, 'utf8');
  expect(entry).toContain(`Score: ${score}\n`);
  expect(form.log().slice(-entry.length)).toBe(entry);
});

test('a full log starts afresh', async () => {
  const userData = scratchFolder();
  mkdirSync(join(userData, 'logs'));
  writeFileSync(join(userData, 'logs', 'crozzle.log'), '.'.repeat(LOG_LIMIT_BYTES));
  const form = await openCrozzleForm({ userData, args: [writePair().list] });
  await expect.poll(() => form.log().includes('The word list is valid')).toBe(true);
  expect(form.log().length).toBeLessThan(1000);
});

test('a log that cannot be written is reported once and blocks nothing', async () => {
  const userData = scratchFolder();
  writeFileSync(join(userData, 'logs'), 'A file, where the folder should be.');
  const { list, grid } = writePair();
  const form = await openCrozzleForm({ userData, args: [list] });
  expect((await form.dialogs.press('OK')).text).toMatch(/log cannot be written.*crozzle\.log/s);

  await form.openCrozzle(grid);
  await form.expectScore(validScore);
  await form.createUnsaved();
  expect(await form.dialogs.unanswered()).toEqual([]);
});
