import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isRoot } from '../../scripts/setup/run.mjs';
import { installedRuntime } from '../../scripts/setup/runtime.mjs';
import { scoreOfFiles, validScore, writeLargerPair, writePair } from '../support/crozzle-files';
import { openCrozzleForm, type CrozzleForm } from '../support/crozzle-form';
import { scratchFile } from '../support/scratch';

const unsavedTitle = '*Untitled - Crozzle';

/** Root ignores permissions, so the app starts without that privilege. It still owns its data folder. */
function startThatObeysPermissions() {
  if (!isRoot) return undefined;
  const withoutOverride = 'setpriv --bounding-set=-dac_override --inh-caps=-dac_override';
  const wrapper = scratchFile('start.sh', `#!/bin/sh\nexec ${withoutOverride} "${installedRuntime()}" "$@"\n`);
  chmodSync(wrapper, 0o755);
  return wrapper;
}

test('whatever would drop unsaved work asks first, and Cancel keeps it', async () => {
  const { list, grid } = writePair();
  const form = await openCrozzleForm({ args: [list] });
  const score = await form.createUnsaved();

  const threats = [
    () => form.openWordList(list),
    () => form.openCrozzle(grid),
    () => form.drop(list, grid),
    () => form.choose('Help > Open Sample > EASY'),
    () => form.startCreating(1),
    () => form.choose('File > Close'),
    () => form.close(),
    () => form.quit(),
  ];
  for (const threat of threats) {
    await threat();
    expect((await form.dialogs.press('Cancel')).buttons).toEqual(['Save', "Don't Save", 'Cancel']);
    await form.expectTitle(unsavedTitle);
    await form.expectScore(score);
  }

  await form.close();
  await form.dialogs.press('Save');
  await form.dialogs.save();
  await form.openCrozzle(grid);
  await form.dialogs.press("Don't Save");
  await form.expectScore(validScore);
});

test.for([
  ['closing', (form: CrozzleForm) => form.close()],
  ['quitting', (form: CrozzleForm) => form.quit()],
  ['opening a file', (form: CrozzleForm) => form.openWordList(writePair().list)],
] as const)('%s during a search keeps the best grid and offers to save it', async ([action, interrupt]) => {
  const { folder, list } = writeLargerPair();
  const saved = join(folder, 'best.txt');
  const form = await openCrozzleForm({ args: [list] });
  await form.startLongSearch();
  const seen = await form.scoreShown();
  expect(seen).toBeGreaterThan(0);

  await interrupt(form);
  await form.dialogs.press('Save');
  await form.dialogs.save(saved);
  if (action === 'opening a file') await form.expectTitle('food.csv - Crozzle');
  else if (action === 'quitting') await form.parlour.exited;
  else await form.expectClosed();
  expect(scoreOfFiles(list, saved)).toBeGreaterThanOrEqual(seen);
});

test('a failed save says why, and keeps the old file and the work', async () => {
  const { folder, list, grid } = writePair();
  const contents = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  const before = contents();
  const form = await openCrozzleForm({ args: [list], wrapper: startThatObeysPermissions() });
  const score = await form.createUnsaved();
  const expectRefusal = async (path: string, reason: RegExp) => {
    await form.choose('File > Save Crozzle As…');
    await form.dialogs.save(path);
    expect((await form.dialogs.press('OK')).text).toMatch(reason);
  };

  chmodSync(grid, 0o444);
  await expectRefusal(grid, /lunch\.txt.*no permission/);
  chmodSync(grid, 0o644);
  await expectRefusal(list, /food\.csv is open/);

  // A save that fails on the way out keeps the window open.
  await form.close();
  await form.dialogs.press('Save');
  await form.dialogs.save(join(folder, 'gone', 'best.txt'));
  expect((await form.dialogs.press('OK')).text).toMatch(/best\.txt.*folder does not exist/);
  await form.expectTitle(unsavedTitle);
  expect(contents()).toEqual(before);

  await form.choose('File > Save Crozzle');
  await form.dialogs.save(grid);
  await form.expectTitle('lunch.txt - Crozzle');
  expect(scoreOfFiles(list, grid)).toBe(score);
});
