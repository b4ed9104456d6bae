import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scoreOfFiles, validScore, writePair } from '../support/crozzle-files';
import { openCrozzleForm } from '../support/crozzle-form';
import * as desktop from '../support/desktop';

test.runIf(desktop.hasXdotool)('the real menu and file dialogs open, create, save and reopen a crozzle', async () => {
  const { folder, list, grid } = writePair();
  const [saved, log] = [join(folder, 'best.txt'), join(folder, 'best.log')];
  const form = await openCrozzleForm({ realDialogs: true });

  await desktop.expectActiveWindow(/^Crozzle$/);
  await desktop.pressKeys('alt+f', 'w');
  await desktop.openInFileDialog(/^Open Word List/, list);
  await desktop.expectActiveWindow(/^food\.csv - Crozzle$/);
  await desktop.pressKeys('alt+f', 'o');
  await desktop.openInFileDialog(/^Open Crozzle/, grid);
  await desktop.expectActiveWindow(/^lunch\.txt - Crozzle$/);
  await form.expectScore(validScore);

  await desktop.pressKeys('alt+c', 'c');
  await form.textBox('Seconds').waitFor();
  await desktop.typeText('2');
  await desktop.pressKeys('Return');
  await desktop.expectActiveWindow(/^\*Untitled - Crozzle$/);
  const created = await form.scoreShown();
  expect(created).toBeGreaterThan(validScore);

  await desktop.pressKeys('alt+f', 's');
  await desktop.saveInFileDialog(/^Save Crozzle As/, saved);
  await desktop.expectActiveWindow(/^best\.txt - Crozzle$/);
  expect(scoreOfFiles(list, saved)).toBe(created);

  // The first grid comes between, so that the score must change back. The shortcut opens it this time.
  await desktop.pressKeys('ctrl+o');
  await desktop.openInFileDialog(/^Open Crozzle/, grid);
  await desktop.expectActiveWindow(/^lunch\.txt - Crozzle$/);
  await form.expectScore(validScore);
  await desktop.pressKeys('alt+f', 'o');
  await desktop.openInFileDialog(/^Open Crozzle/, saved);
  await desktop.expectActiveWindow(/^best\.txt - Crozzle$/);
  await form.expectScore(created);

  await desktop.pressKeys('alt+f', 'l');
  await desktop.saveInFileDialog(/^Save Log As/, log);
  await expect.poll(() => existsSync(log)).toBe(true);
  expect(readFileSync(log, 'utf8')).toContain(`Crozzle: ${saved}\n`);
  expect(readFileSync(log, 'utf8')).toContain(`Score: ${created}\n`);

  await desktop.expectActiveWindow(/^best\.txt - Crozzle$/);
  await desktop.pressKeys('alt+f');
  desktop.screenshot('crozzle-file-menu');
});
