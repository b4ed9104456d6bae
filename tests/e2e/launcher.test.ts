import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { validScore, writePair } from '../support/crozzle-files';
import { CrozzleForm } from '../support/crozzle-form';
import { screenshot } from '../support/desktop';
import { Form } from '../support/form';
import { expectOpenForms, LauncherForm, openLauncherForm } from '../support/launcher-form';

test('with no arguments the launcher opens alone, is accessible, and fits at 200%', async () => {
  const launcher = await openLauncherForm();
  const { page } = launcher;
  await launcher.expectTitle('Parlour');
  await expectOpenForms(launcher.parlour, 'launcher');
  await expectAccessible(page);
  const overflowing = () =>
    page.locator('main, button').evaluateAll((all) => ({
      across: all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName),
      down: all.filter((box) => box.scrollHeight > box.clientHeight).map((box) => box.tagName),
    }));
  expect(await overflowing()).toEqual({ across: [], down: [] });

  await launcher.choose('Help > About Parlour');
  expect((await launcher.dialogs.press('OK')).text).toMatch(/Adrian Kennard.*CC0/);

  await (await launcher.window()).evaluate((window) => window.webContents.setZoomFactor(2));
  await expect.poll(overflowing).toEqual({ across: [], down: ['MAIN'] });
  screenshot('launcher-200');
});

test('each program opens once, beside the others, and leads back to the launcher', async () => {
  const launcher = await openLauncherForm();
  const { parlour } = launcher;
  await launcher.page.keyboard.press('Enter');
  await launcher.page.keyboard.press('Alt+w');
  await launcher.program('221 Game Night').dblclick();
  await expectOpenForms(parlour, 'launcher', 'crozzle', 'war', 'game-night');
  await launcher.choose('File > War');
  await launcher.program('Puzzle Maker').click();
  await expectOpenForms(parlour, 'launcher', 'crozzle', 'maker', 'war', 'game-night');
  const maker = new Form(parlour, await parlour.page('maker'));
  await maker.close();
  await maker.expectClosed();

  for (const name of ['crozzle', 'war', 'game-night']) {
    await new Form(parlour, await parlour.page('launcher')).close();
    await expectOpenForms(parlour, 'crozzle', 'war', 'game-night');
    const program = new Form(parlour, await parlour.page(name));
    const wayBack = (await program.menu()).find(({ path }) => path.endsWith('> Parlour Launcher'));
    await program.choose(wayBack!.path);
    await expectOpenForms(parlour, 'launcher', 'crozzle', 'war', 'game-night');
  }
});

test('the launcher says where a game stands, as it is played and after a restart', async () => {
  const launcher = await openLauncherForm();
  const { parlour } = launcher;
  const standing = (form: LauncherForm) => form.program('War').locator('.standing').textContent();
  expect(await launcher.page.getByText('Resume').count()).toBe(0);

  await launcher.program('War').click();
  const draw = (await parlour.page('war')).getByRole('button', { name: 'Draw' });
  await draw.click();
  await expect.poll(() => standing(launcher)).toMatch(/^Resume/);
  const first = await standing(launcher);
  await draw.click();
  await expect.poll(() => standing(launcher)).not.toBe(first);
  const second = await standing(launcher);
  await launcher.quit();
  await parlour.exited;

  const again = await openLauncherForm({ userData: parlour.userData });
  await expect.poll(() => standing(again)).toBe(second);
  await expectAccessible(again.page);
  screenshot('launcher');
});

test('files dropped on the launcher open in Crozzle', async () => {
  const { list, grid } = writePair();
  const launcher = await openLauncherForm();
  await launcher.drop(list, grid);
  await new CrozzleForm(launcher.parlour, await launcher.parlour.page('crozzle')).expectScore(validScore);
});
