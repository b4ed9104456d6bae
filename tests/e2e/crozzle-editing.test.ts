import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { scoreOfFiles, validScore, writePair } from '../support/crozzle-files';
import { openCrozzleForm, type CrozzleForm } from '../support/crozzle-form';
import { expectActiveWindow, hasXdotool, pressKeys, saveInFileDialog, screenshot, typeText } from '../support/desktop';

async function press(form: CrozzleForm, ...keys: string[]) {
  for (const key of keys) await form.page.keyboard.press(key);
}

test.runIf(hasXdotool)('an entrant builds, locks, completes, undoes and saves by the real keyboard alone', async () => {
  const { list, folder } = writePair();
  const form = await openCrozzleForm({ args: [list], realDialogs: true });
  await expectActiveWindow(/food.csv - Crozzle/);
  await pressKeys('alt+g');
  await typeText('plum');
  await pressKeys('Home', 'Return');
  await typeText('pea');
  await form.expectScore(0);
  await form.page.getByText('It would score 88.').waitFor();
  await typeText('r');
  await form.expectScore(106);

  await pressKeys('ctrl+a', 'ctrl+k', 'Escape', 'ctrl+r');
  await form.textBox('Seconds').waitFor();
  await typeText('1');
  await pressKeys('Return');
  await form.page.getByText(/^Created in|^Completed in/).waitFor();
  const completed = await form.scoreShown();
  expect(completed).toBeGreaterThan(106);
  screenshot('crozzle-completed');
  await pressKeys('ctrl+z');
  await form.expectScore(106);
  await pressKeys('ctrl+y');
  await form.expectScore(completed);

  await pressKeys('ctrl+a', 'ctrl+x');
  await form.expectScore(0);
  await pressKeys('ctrl+v');
  await form.expectScore(completed);

  const saved = join(folder, 'entry.txt');
  await pressKeys('ctrl+s');
  await saveInFileDialog(/Save Crozzle/, saved);
  await expectActiveWindow(/^entry.txt - Crozzle/);
  expect(scoreOfFiles(list, saved)).toBe(completed);
  expect(readFileSync(saved, 'utf8')).toMatch(/^PLUM .*\r\nE.*\r\nA.*\r\nR/);
});

test('problems follow each keystroke without a log entry, and an invalid grid can be saved', async () => {
  const { list, grid } = writePair();
  const form = await openCrozzleForm({ args: [list, grid] });
  await form.expectScore(validScore);
  await expect.poll(() => form.log()).toContain('Score');
  const log = form.log();
  await form.cursorCell.focus();
  expect(await form.cursorCell.textContent()).toBe('Row 1, column 1, P, PLUM across, PEAR down, typing across');

  await press(form, 'ArrowRight', 'x', 'ArrowLeft');
  expect(await form.errorCodes()).toEqual(['unknown-word']);
  expect(await form.cursorCell.textContent()).toBe('Row 1, column 2, X, PXUM across, has a problem, typing across');
  await form.expectTitle('*lunch.txt - Crozzle');
  await expectAccessible(form.page);
  screenshot('crozzle-editing');
  await form.choose('Edit > Undo');
  await form.expectTitle('lunch.txt - Crozzle');

  await press(form, 'Alt+ArrowDown', 'Alt+ArrowRight');
  await form.parlour.app.evaluate(({ clipboard }) => clipboard.writeText('z\t\tq\r\n'));
  await press(form, 'End', 'ArrowLeft', 'ArrowLeft');
  await (await form.window()).evaluate((window) => window.webContents.paste());
  await expect.poll(() => form.problems.count()).toBeGreaterThan(0);
  await form.choose('File > Save Crozzle');
  await form.expectTitle('lunch.txt - Crozzle');
  expect(readFileSync(grid, 'utf8').split('\r\n')).toEqual([
    '    Z Q',
    ' PLUM  ',
    ' E     ',
    ' A     ',
    ' RICE  ',
    '       ',
  ]);
  expect(form.log()).toBe(log);
});

test('dragging selects a region, and all that lies outside it can be locked', async () => {
  const { list, grid } = writePair();
  const form = await openCrozzleForm({ args: [list, grid] });
  await form.expectScore(validScore);
  const box = (await form.page.locator('.grid-view .sunken > :last-child').boundingBox())!;
  await form.page.mouse.move(box.x + box.width * 0.3, box.y + box.height * 0.45);
  await form.page.mouse.down();
  await form.page.mouse.move(box.x + box.width * 0.95, box.y + box.height * 0.95);
  await form.page.mouse.up();
  expect(await form.cursorCell.textContent()).toBe('Row 6, column 7, empty, 4 by 6 selected');
  await form.choose('Edit > Lock All Outside Selection');
  await form.page.getByText('2 words locked.').waitFor();
  screenshot('crozzle-locks');
});
